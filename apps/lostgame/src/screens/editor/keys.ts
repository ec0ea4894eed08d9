// The editor's keys, and the dialog that lists them.
import { element, openDialog } from '@lostgame/ui';
import type { Cell } from '../../editor/cells';
import { TOOLS, type Tool } from '../../editor/workbench';
import { PLAY_KEY } from './context/actions';
import type { Editor } from './context/editor';
import type { EditorMap } from './map';

export const TOOL_KEYS: Readonly<Record<Tool, string>> = {
  brush: 'B',
  rectangle: 'R',
  fill: 'F',
  erase: 'E',
  select: 'V',
  pan: 'H',
};

const ARROWS: Readonly<Record<string, Cell | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const PANS: Readonly<Record<string, Cell | undefined>> = { KeyA: [-1, 0], KeyD: [1, 0], KeyW: [0, -1], KeyS: [0, 1] };
const PRESSES = ['Space', 'Enter', 'NumpadEnter'];
/** Cells that the cursor goes with Shift held, and the share of the view that one pan goes. */
const STRIDE = 5;
const PAN_SHARE = 0.08;

interface Commands {
  play(): void;
  check(): void;
}

/** A letter is the one on the key, as Z is for undoing. On a keyboard without Latin letters it goes by the key's place. */
function letterOf({ key, code }: KeyboardEvent): string {
  return /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace(/^Key/, '');
}

export function showShortcuts({ menus, text: { t } }: Editor): void {
  const rows = (): string[][] => [
    ['P', t('keys.play')],
    ['C', t('check')],
    ...TOOLS.slice(0, 3).map((tool) => [TOOL_KEYS[tool], t(`tool.${tool}`)]),
    [`E, ${t('keys.right')}`, t('tool.erase')],
    ['V', t('tool.select')],
    [`H, WASD, ${t('keys.middle')}`, t('tool.pan')],
    [`+ - 0, ${t('keys.wheel')}`, t('keys.zoom')],
    [t('keys.arrows'), t('keys.cursor')],
    [`${menus.t('controls.space')}, Enter`, t('keys.use')],
    [', .', t('keys.item')],
    ['I', t('keys.pick')],
    ['Ctrl+Z, Y', `${t('undo')}, ${t('redo')}`],
    ['Ctrl+C, X, V', `${t('copy')}, ${t('cut')}, ${t('paste')}`],
    ['Ctrl+A', t('keys.all')],
    ['Delete', t('delete')],
    ['Tab', `${t('tools')}, ${t('panel.palette')}`],
  ];
  const list = rows().map((_, index) =>
    element(
      'div',
      {},
      element('dt', {}, () => rows()[index][0]),
      element('dd', {}, () => rows()[index][1]),
    ),
  );
  openDialog(menus.ui, {
    className: 'editor-shortcuts',
    title: () => t('keys.title'),
    body: [element('dl', {}, ...list)],
    actions: [{ label: () => menus.t('button.ok'), isBack: true }],
  });
}

/** `holder` is the map's element. The arrows and Enter are the map's while it has the focus, and else the menus'. */
export function listenToKeys(
  editor: Editor,
  map: EditorMap,
  holder: HTMLElement,
  commands: Commands,
  signal: AbortSignal,
): void {
  const { bench } = editor;
  const chords: Readonly<Record<string, (() => void) | undefined>> = {
    Z: () => bench.undo(),
    Y: () => bench.redo(),
    C: () => bench.copy(),
    V: () => bench.paste(),
    A: () => bench.selectAll(),
    X(): void {
      bench.copy();
      bench.delete();
    },
  };
  const plain: Readonly<Record<string, (() => void) | undefined>> = {
    ...Object.fromEntries(TOOLS.map((tool) => [TOOL_KEYS[tool], () => bench.takeTool(tool)])),
    C: commands.check,
    I: () => bench.takeAtCursor(),
    ',': () => bench.takeNext(-1),
    '.': () => bench.takeNext(1),
    '+': () => map.zoomBy(Math.SQRT2),
    '=': () => map.zoomBy(Math.SQRT2),
    '-': () => map.zoomBy(Math.SQRT1_2),
    0: map.fit,
    '?': () => showShortcuts(editor),
    Delete: () => bench.delete(),
    Backspace: () => bench.delete(),
  };

  /** Esc first lets go of what is held, then of the selection, and only then leaves. */
  function letGo(): (() => void) | undefined {
    if (bench.isDragging) return map.cancel;
    if (!bench.selection && !bench.aim) return undefined;
    return (): void => {
      bench.aim = undefined;
      if (editor.panel === 'selection') editor.panel = 'palette';
      bench.apply({ plan: bench.plan });
    };
  }

  function actionFor(event: KeyboardEvent): (() => void) | undefined {
    const { code, key, shiftKey, repeat } = event;
    const isOnMap = event.target === holder || event.target === document.body;
    const [arrow, pan, letter] = [ARROWS[code], PANS[code], letterOf(event)];
    if (event.ctrlKey || event.metaKey)
      return bench.isDragging ? undefined : chords[letter === 'Z' && shiftKey ? 'Y' : letter];
    if (code === 'Escape') return letGo();
    if (arrow)
      return isOnMap ? () => map.moveCursor(shiftKey ? [arrow[0] * STRIDE, arrow[1] * STRIDE] : arrow) : undefined;
    if (PRESSES.includes(code)) return isOnMap ? () => repeat || map.press() : undefined;
    if (pan) return () => map.pan(pan[0] * PAN_SHARE, pan[1] * PAN_SHARE);
    if (bench.isDragging) return undefined;
    if (code === PLAY_KEY) return repeat ? undefined : commands.play;
    return plain[key] ?? plain[letter];
  }

  function keyDown(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.altKey || event.isComposing || holder.closest('[inert]')) return;
    const isTyping = event.target instanceof Element && event.target.matches('input, select');
    const leavesField = event.key === 'Escape' || (event.key === 'Enter' && event.target instanceof HTMLInputElement);
    const action = isTyping ? leavesField && ((): void => holder.focus()) : actionFor(event);
    if (!action) return;
    event.preventDefault();
    editor.tip = undefined;
    action();
  }

  // Captured, to come before the menus, which pass over a key that has been taken.
  document.addEventListener('keydown', keyDown, { signal, capture: true });
  document.addEventListener('keyup', ({ code }) => PRESSES.includes(code) && map.release(), { signal });
}
