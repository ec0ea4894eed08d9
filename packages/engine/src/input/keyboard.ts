// Keys, by physical position. Listening in the capture phase lets the game see a key before the page's menus do, so
// the press that opens a menu is already marked as handled when the menu gets it.

/** What becomes of a key's event: left alone, kept from the browser, or kept from the page's listeners as well. */
export type KeyUse = 'ignored' | 'used' | 'hidden';

/** Where the keyboard reports to. */
export interface KeySink {
  isBound(code: string): boolean;
  down(code: string): KeyUse;
  /** The system's auto-repeat of a key that is still down. */
  repeat(code: string): KeyUse;
  up(code: string): void;
}

const TEXTLESS_INPUTS = ['button', 'checkbox', 'color', 'file', 'radio', 'range', 'reset', 'submit'];

function isTyping(event: KeyboardEvent): boolean {
  const target = (event.composedPath()[0] ?? {}) as Partial<HTMLInputElement>;
  if (target.tagName === 'INPUT') return !TEXTLESS_INPUTS.includes(target.type ?? '');
  return target.tagName === 'TEXTAREA' || target.isContentEditable === true;
}

/** Keys pressed inside an element marked `data-own-keys`, such as a tool's panel, are not the game's. */
function isClaimed(event: KeyboardEvent): boolean {
  return event.composedPath().some((node) => (node as Partial<Element>).hasAttribute?.('data-own-keys'));
}

/** A chord belongs to the browser, unless the player has made its modifier a game key. */
function isShortcut(event: KeyboardEvent, sink: KeySink): boolean {
  const isFree = (modifier: string): boolean =>
    !event.code.startsWith(modifier) && !sink.isBound(`${modifier}Left`) && !sink.isBound(`${modifier}Right`);
  return event.metaKey || (event.ctrlKey && isFree('Control')) || (event.altKey && isFree('Alt'));
}

function apply(use: KeyUse, event: KeyboardEvent): void {
  if (use !== 'ignored') event.preventDefault();
  if (use === 'hidden') event.stopImmediatePropagation();
}

/** Reports keys to `sink` until `signal` aborts. Returns a function that lets go of every key. */
export function watchKeyboard(host: Window, sink: KeySink, signal: AbortSignal): () => void {
  // A key keeps its use until it is let go: a jump still held when a menu opens must not press that menu's button.
  const held = new Map<string, KeyUse>();

  function release(code: string): void {
    if (held.delete(code)) sink.up(code);
  }

  function releaseAll(): void {
    for (const code of [...held.keys()]) release(code);
  }

  function keyDown(event: KeyboardEvent): void {
    const { code } = event;
    if (!code || code === 'Unidentified' || isTyping(event) || isClaimed(event) || isShortcut(event, sink)) return;
    let use = held.get(code) ?? 'ignored';
    if (!event.repeat) {
      release(code);
      use = sink.down(code);
    } else if (use === 'ignored') use = sink.repeat(code);
    held.set(code, use);
    apply(use, event);
  }

  function keyUp(event: KeyboardEvent): void {
    const { code = '' } = event;
    apply(held.get(code) ?? 'ignored', event);
    release(code);
    // macOS drops the releases of keys let go under Command, and Windows sends one release for two Shift keys.
    if (code.startsWith('Meta')) releaseAll();
    if (code.startsWith('Shift') && !event.shiftKey) for (const side of ['ShiftLeft', 'ShiftRight']) release(side);
  }

  host.addEventListener('keydown', keyDown, { capture: true, signal });
  host.addEventListener('keyup', keyUp, { capture: true, signal });
  return releaseAll;
}
