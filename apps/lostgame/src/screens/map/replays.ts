// The launch page's replays: the player's best run or an imported one, to watch or to race as a ghost.
import { decodeText } from '@lostgame/engine';
import { button, type Child, type DialogAction, element, type Label, openDialog } from '@lostgame/ui';
import { bestRunOf, isBetterRun, stageOf } from '../../campaign';
import { levelName, stageName } from '../../campaign/names';
import { LEVELS, type LevelId } from '../../campaign/stages';
import { showLoadFailure } from '../parts/load-failure';
import { replayResult } from '../parts/race';
import type { ReplayResult } from '../run/contract';
import type { ReplayInspection } from '../run/inspect-replay';
import { exportFile, filePicker } from '../shell/files';
import type { Menus } from '../shell/menus';

/** As for a save. */
const MAX_BYTES = 5 * 1024 * 1024;
/** A check that is over sooner than this shows no progress. */
const PROGRESS_DELAY_MS = 400;

/** A replay's text, and the file it came from unless it is the player's own. */
interface Run {
  readonly text: string;
  readonly file?: string;
}

export function replaysButton(menus: Menus, level: LevelId): HTMLElement {
  const { ui, flow, save, audio, t } = menus;
  const back: DialogAction = { label: () => t('button.back'), isBack: true };
  const pick: DialogAction = { label: () => t('replay.import'), onPress: () => picker.click() };
  const inspections = new Map<string, ReplayInspection>();
  let checking: AbortController | undefined;
  const isShowing = (): boolean => made.isConnected && !made.closest('[inert]');

  function show(body: readonly Child[], actions: readonly DialogAction[]): (() => void) | undefined {
    if (!isShowing()) return undefined;
    return openDialog(ui, { className: 'replays', title: () => t('replay.title'), body, actions });
  }

  function ownRun(): Run | undefined {
    const text = save.bestReplay(level);
    return text === undefined ? undefined : { text };
  }

  /** The buttons that end each dialog. They lead to the level's other replay, if it has one. */
  function footerActions({ file }: Pick<Run, 'file'>): DialogAction[] {
    const other = file === undefined ? save.importedReplay(level) : ownRun();
    if (!other) return [pick, back];
    const label = (): string => t(file === undefined ? 'replay.imported' : 'replay.own');
    return [{ label, onPress: () => attempt(() => offer(other)) }, pick, back];
  }

  function refuse(run: Pick<Run, 'file'>, reason: Label): void {
    audio.play('ui-denied');
    show([reason], footerActions(run));
  }

  /** Gives `undefined` if the player does not wait for it. */
  async function inspect(run: Run): Promise<ReplayInspection | undefined> {
    checking?.abort();
    const check = new AbortController();
    checking = check;
    const { signal } = check;
    const percent = element('span', {}, '0');
    let close: (() => void) | undefined;
    const cancelDialog = ui.clock.after(PROGRESS_DELAY_MS, (): void => {
      const stopping = ({ onPress, ...action }: DialogAction): DialogAction => ({
        ...action,
        isDefault: action.isBack,
        onPress(): void {
          check.abort();
          onPress?.();
        },
      });
      const line = element(
        'p',
        {},
        element('span', {}, () => `${t('replay.checking')}: `),
        percent,
        '%',
      );
      if (!signal.aborted) close = show([line], footerActions(run).map(stopping));
    });
    function onProgress(share: number): void {
      percent.textContent = String(Math.floor(share * 100));
      if (!made.isConnected) check.abort();
    }
    try {
      const found = await (await import('../run')).inspectReplay(run.text, level, { signal, onProgress });
      inspections.set(run.text, found);
      return signal.aborted ? undefined : found;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      cancelDialog();
      close?.();
    }
  }

  function reasonFor(found: Extract<ReplayInspection, { ok: false }>, file = t('replay.title')): string {
    if (found.cause === 'otherLevel') {
      const other = `${levelName(menus, found.level)} (${stageName(menus, stageOf(found.level))})`;
      return t('replay.otherLevel', { file, level: other });
    }
    const { cause } = found;
    return t(
      cause === 'foreign' || cause === 'ownLevel' || cause === 'noTrack' ? `replay.${cause}` : `import.${cause}`,
      { file },
    );
  }

  function ownTitle(result: ReplayResult): string {
    const record = save.progress.levels[level];
    return t(record && isBetterRun(bestRunOf(record), result) ? 'replay.kept' : 'replay.best');
  }

  /** `onAccepted` runs if the replay can be used. */
  async function offer(run: Run, onAccepted?: () => void): Promise<void> {
    const { text, file } = run;
    const found = inspections.get(text) ?? (await inspect(run));
    if (!found) return;
    if (!found.ok) return refuse(run, () => reasonFor(found, file));
    onAccepted?.();
    const { result, repeats, hasTrack } = found;
    const actions: DialogAction[] = [];
    const action = (name: 'watch' | 'race' | 'export', onPress: () => void): number =>
      actions.push({ label: () => t(`replay.${name}`), onPress });
    action('watch', () => flow.play(level, 'iris', { watch: text, asTrack: !repeats }));
    if (hasTrack) action('race', () => flow.play(level, 'iris', { ghost: text, rival: result }));
    action('export', () => exportFile(menus, file ?? `lost-stars-${level}.json`, text));
    show(
      [
        file ?? (() => ownTitle(result)),
        replayResult(menus, LEVELS[level].total, result),
        !repeats && (() => t('replay.outdated')),
      ],
      [...actions, ...footerActions(run)],
    );
  }

  function attempt(work: () => Promise<void>): void {
    work().catch((error) => isShowing() && showLoadFailure(menus, error, () => attempt(work), back));
  }

  async function read(chosen: File): Promise<void> {
    const file = chosen.name;
    if (chosen.size > MAX_BYTES) return refuse({ file }, () => t('import.oversized', { file }));
    const bytes = new Uint8Array(await chosen.arrayBuffer());
    let text: string;
    try {
      text = decodeText(bytes);
    } catch {
      return refuse({ file }, () => t('import.encoding', { file }));
    }
    await offer({ file, text }, () => save.keepImportedReplay(level, { file, text }));
  }

  function open(): void {
    const run = ownRun() ?? save.importedReplay(level);
    if (run) attempt(() => offer(run));
    else show([() => t('replay.none')], [pick, back]);
  }

  const picker = filePicker((file) => attempt(() => read(file)));
  const made = element('div', {}, button(ui, { label: () => t('replay.title'), onPress: open }), picker);
  return made;
}
