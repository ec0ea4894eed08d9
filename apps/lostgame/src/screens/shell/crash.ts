// An uncaught error stops the level and is shown in words, with the run's replay on offer as a bug report.
import { type DialogAction, element, openDialog } from '@lostgame/ui';
import { offerFile } from './files';
import type { LevelHost } from './level-host';
import type { Menus } from './menus';

/** Jump is also the menus' confirm, and the player is still pressing it when the level stops. */
const IGNORE_INPUT_MS = 800;

function replayOf(host: LevelHost): string | undefined {
  try {
    return host.run?.replay();
  } catch {
    // The run is what broke. The message is still worth showing.
    return undefined;
  }
}

export function showCrash(menus: Menus, host: LevelHost, error: unknown): void {
  const { ui, flow, input, audio, t } = menus;
  if (ui.root.querySelector('.crash')) return;
  const replay = replayOf(host);
  host.loop.freeze();
  const hearAgain = input.enabled ? ui.suspend() : undefined;
  if (hearAgain) ui.clock.after(IGNORE_INPUT_MS, hearAgain);
  input.setEnabled(false);
  audio.stopEffects();

  function leave(): void {
    hearAgain?.();
    void flow.go({ screen: 'title' }, 'cut');
    host.loop.resume();
  }

  function report(text: string): void {
    hearAgain?.();
    offerFile('lost-stars-bug-report.json', text);
    showCrash(menus, host, error);
  }

  const actions: DialogAction[] = [{ label: () => t('button.title'), onPress: leave }];
  if (replay !== undefined) actions.push({ label: () => t('crash.report'), onPress: () => report(replay) });
  openDialog(ui, {
    className: 'crash',
    title: () => t('crash.title'),
    body: [() => t('crash.advice'), element('p', 'detail', error instanceof Error ? error.message : String(error))],
    actions,
  });
}
