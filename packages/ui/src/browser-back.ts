// The browser's Back button, and a phone's back gesture. While the menus have somewhere to go back to, the history
// holds a few entries of this page for Back to use up. Otherwise it holds none, so Back leaves the page at once.

import { onLayerChange } from './core/layer-change';
import type { Ui } from './core/ui';
import { controlsIn } from './focus/focus';

/** Where the browser's Back leads. Both default to the button marked `isBack`. */
export interface BrowserBackOptions {
  /** Asked whenever another screen or dialog comes to the top. */
  readonly canGoBack?: () => boolean;
  readonly goBack?: () => void;
}

/** They are added ahead of need, because browsers skip over a page that adds entries in answer to Back. */
const SPARE_ENTRIES = 5;

/** How many entries of the menus' own lie at or behind the current one. */
function depth(): number {
  return history.state?.menuDepth ?? 0;
}

/**
 * Makes the browser's Back go back in the menus. It does nothing in a frame, whose history belongs to the page round
 * it. Returns a function that stops it.
 */
export function followBrowserBack(ui: Ui, options: BrowserBackOptions = {}): () => void {
  const hasBackButton = (): boolean => controlsIn(ui.root).some((control) => control.hasAttribute('data-back'));
  const { canGoBack = hasBackButton, goBack = (): void => ui.command('back') } = options;
  const listening = new AbortController();
  const { signal } = listening;
  let lastDepth = depth();
  /** The spare entries' fragment. Following a link to another also leaves those entries, but is not Back. */
  let fragment = location.hash;
  let unwinding = false;
  /** True from a Back until the player next presses something. */
  let backing = false;

  function addEntries(): void {
    try {
      for (let next = depth() + 1; next <= SPARE_ENTRIES; next++) history.pushState({ menuDepth: next }, '');
    } catch {
      // Safari limits how often a page may add entries. The next press tries again.
    }
    lastDepth = depth();
    fragment = location.hash;
  }

  function update(): void {
    if (unwinding) return;
    if (canGoBack()) {
      if (!backing) addEntries();
      return;
    }
    backing = false;
    unwinding = depth() > 0;
    if (unwinding) history.go(-depth());
  }

  function onPopState(): void {
    const wentBack = !unwinding && depth() < lastDepth && location.hash === fragment;
    lastDepth = depth();
    unwinding = false;
    backing ||= wentBack;
    if (wentBack && canGoBack()) goBack();
    else update();
  }

  function onPress(event: Event): void {
    // Back itself can be Alt with an arrow, or a mouse's side button.
    if (
      !backing ||
      (event instanceof KeyboardEvent ? event.altKey || event.metaKey : (event as PointerEvent).button > 0)
    )
      return;
    backing = false;
    if (!unwinding && canGoBack()) addEntries();
  }

  if (window.parent === window) {
    addEventListener('popstate', onPopState, { signal });
    for (const type of ['pointerup', 'keydown']) addEventListener(type, onPress, { capture: true, signal });
    // Later, because a dialog that closes may open another, or lead to another screen.
    onLayerChange(ui.root, () => queueMicrotask(update), signal);
  }
  return () => listening.abort();
}
