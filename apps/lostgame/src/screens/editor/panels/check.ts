// The solver's progress, and then what it found.
import { button, type Child, element } from '@lostgame/ui';
import { withSetting } from '../../../editor/settings';
import { writeRunReplay } from '../../../rules/run/run-replay';
import type { CheckResult } from '../../../worker';
import { playLevel } from '../context/actions';
import { currentCheck, type Editor } from '../context/editor';
import { swapping } from './widgets';

function running(editor: Editor, cancel: () => void): Child[] {
  const { text, menus } = editor;
  const percent = (): number =>
    editor.check?.state === 'running' ? Math.round(100 * editor.check.progress.share) : 100;
  const bar = { class: 'ui-track', role: 'progressbar', 'aria-label': () => text.t('check'), 'aria-valuenow': percent };
  return [
    element('p', {}, () => text.t('check.running')),
    element(
      'div',
      bar,
      element('div', { class: 'ui-track-fill', style: () => `--ui-fraction: ${(8 + 0.92 * percent()) / 100}` }),
    ),
    button(menus.ui, { label: () => menus.t('button.cancel'), onPress: cancel }),
  ];
}

function won(editor: Editor, { strokes, outcome, replay }: CheckResult & { won: true }): Child[] {
  const { bench, text, menus } = editor;
  const { t } = text;
  const par = Math.max(1, strokes);
  const adopt = (): void => bench.apply({ ...bench.edit, plan: withSetting(bench.plan, 'par', par) });
  const isPar = (): boolean => bench.survey().level.par === par;
  const suggestion = swapping('editor-fields', isPar, () => [
    isPar()
      ? element('p', 'detail', () => t('check.isPar', { par }))
      : button(menus.ui, { label: () => t('check.adopt', { par }), onPress: adopt }),
  ]);
  return [
    element('p', 'editor-good', () => t('check.won', { strokes })),
    outcome.counted === outcome.total ? suggestion : element('p', 'detail', () => t('check.partial')),
    button(menus.ui, {
      label: () => menus.t('replay.watch'),
      onPress: () => playLevel(editor, writeRunReplay(replay)),
    }),
  ];
}

function contents(editor: Editor): Child[] {
  const check = currentCheck(editor);
  if (check?.state === 'running') return running(editor, check.cancel);
  if (check?.state === 'done' && check.result.won) return won(editor, check.result);
  return [check && element('p', {}, () => editor.text.t(check.state === 'failed' ? 'check.failed' : 'check.gaveUp'))];
}

export function checkPanel(editor: Editor): HTMLElement[] {
  const panel = swapping(
    'editor-fields',
    () => currentCheck(editor)?.state,
    () => [element('h2', {}, () => editor.text.t('check')), ...contents(editor)],
  );
  panel.setAttribute('aria-live', 'polite');
  return [panel];
}
