// What is done with the level as a whole: playing it and checking it.
import { PLAN_FILE } from '../../../editor/plan';
import type { RunOutcome } from '../../../rules/run/outcome';
import { readRunReplay } from '../../../rules/run/run-replay';
import { type CheckProgress, runInWorker } from '../../../worker';
import { type Check, currentCheck, type Editor } from './editor';

/** The same key starts a test and ends it. */
export const PLAY_KEY = 'KeyP';

export function nameOf({ bench, text }: Editor): string {
  return bench.plan.file.name ?? text.t('untitled');
}

/** Given the text of a replay, it shows that. */
export function playLevel(editor: Editor, watch?: string): void {
  const { level, menus } = editor;
  const { key, document } = level;
  function onResult(outcome: RunOutcome, replay: string | undefined): void {
    if (outcome.won && replay) level.recordWin(key, 'author', readRunReplay(replay, PLAN_FILE), outcome);
  }
  const name = (): string => nameOf(editor);
  void menus.flow.visit(
    { level: document, back: { screen: 'editor' }, name, isTest: true, returnKey: PLAY_KEY, watch, onResult },
    'cut',
  );
}

/** Stops the solver, if it is at work. */
export function cancelCheck({ check }: Editor): void {
  if (check?.state === 'running') check.cancel();
}

/** A level that the solver has won is not checked again: its route is shown. */
export async function checkLevel(editor: Editor): Promise<void> {
  const { level, menus } = editor;
  const { key, document } = level;
  const stopping = new AbortController();
  function show(check: Check | undefined): void {
    editor.check = check;
    if (!check && editor.panel === 'check') editor.panel = 'palette';
    menus.ui.refresh();
  }
  function cancel(): void {
    stopping.abort();
    show(undefined);
  }
  const onProgress = (progress: CheckProgress): void => show({ key, state: 'running', progress, cancel });

  const known = currentCheck(editor);
  editor.panel = 'check';
  if (known?.state === 'running' || (known?.state === 'done' && known.result.won)) {
    show(known);
    return;
  }
  onProgress({ share: 0 });
  try {
    const result = await runInWorker('check', document, { signal: stopping.signal, onProgress });
    if (result.won) level.recordWin(key, 'solver', result.replay, result.outcome);
    menus.audio.play(result.won ? 'star-3' : 'ui-denied');
    editor.panel = 'check';
    show({ key, state: 'done', result });
  } catch {
    if (!stopping.signal.aborted) show({ key, state: 'failed' });
  }
}
