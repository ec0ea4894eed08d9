// The launch page's replays: the player's best run or an imported one, to watch or to race as a ghost.
import { decodeText } from '@lostgame/engine';
import { button, type DialogAction, element, type Label, openDialog } from '@lostgame/ui';
import { stageOf } from '../../campaign';
import type { LevelId } from '../../rules/level/level-id';
import { showLoadFailure } from '../parts/load-failure';
import { levelName, stageName } from '../parts/results';
import { filePicker, offerFile } from '../shell/files';
import type { Menus } from '../shell/menus';

/** As for a save. */
const MOST_BYTES = 5 * 1024 * 1024;

/** A replay's text, and the file it came from unless it is the player's own. */
interface Run {
  readonly text: string;
  readonly file?: string;
}

export function replaysButton(menus: Menus, level: LevelId): HTMLElement {
  const { ui, flow, save, audio, t } = menus;
  const back: DialogAction = { label: () => t('button.back'), isBack: true };
  const pick: DialogAction = { label: () => t('replay.import'), onPress: () => picker.click() };
  const isShowing = (): boolean => made.isConnected && !made.closest('[inert]');

  function show(body: readonly Label[], actions: readonly DialogAction[]): void {
    if (isShowing()) openDialog(ui, { className: 'replays', title: () => t('replay.title'), body, actions });
  }

  function refuse(reason: Label): void {
    audio.play('ui-denied');
    show([reason], [pick, back]);
  }

  async function offer({ text, file }: Run): Promise<void> {
    const found = await (await import('../run')).inspectReplay(text);
    const named = { file: file ?? t('replay.title') };
    if (!found.ok) {
      const { cause } = found;
      refuse(() => t(cause === 'foreign' ? 'replay.foreign' : `import.${cause}`, named));
      return;
    }
    if (found.level !== level) {
      const other = (): string => `${levelName(menus, found.level)} (${stageName(menus, stageOf(found.level))})`;
      refuse(() => t('replay.otherLevel', { ...named, level: other() }));
      return;
    }
    const body: Label[] = [file ?? (() => t('replay.best'))];
    const actions: DialogAction[] = [];
    const action = (name: 'watch' | 'race' | 'export', onPress: () => void): number =>
      actions.push({ label: () => t(`replay.${name}`), onPress });
    if (found.watchable) action('watch', () => flow.play(level, 'iris', { watch: text }));
    else body.push(() => (found.hasGhost ? t('replay.outdated') : t('import.damaged', named)));
    if (found.hasGhost) action('race', () => flow.play(level, 'iris', { ghost: text }));
    if (!file) action('export', () => offerFile(`lost-stars-${level}.json`, text));
    show(body, [...actions, pick, back]);
  }

  function attempt(work: () => Promise<void>): void {
    work().catch((error) => isShowing() && showLoadFailure(menus, error, () => attempt(work), back));
  }

  async function read(file: File): Promise<void> {
    if (file.size > MOST_BYTES) return refuse(() => t('import.oversized', { file: file.name }));
    const bytes = new Uint8Array(await file.arrayBuffer());
    let text: string;
    try {
      text = decodeText(bytes);
    } catch {
      return refuse(() => t('import.encoding', { file: file.name }));
    }
    await offer({ text, file: file.name });
  }

  function open(): void {
    const text = save.bestReplay(level);
    if (text === undefined) show([() => t('replay.none')], [pick, back]);
    else attempt(() => offer({ text }));
  }

  const picker = filePicker((file) => attempt(() => read(file)));
  const made = element('div', {}, button(ui, { label: () => t('replay.title'), onPress: open }), picker);
  return made;
}
