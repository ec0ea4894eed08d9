// Whatever scrolling a frame does not use, the browser hands to the page round it.
import { isInTextField } from '../text-field';

const SCROLLING_KEYS = /^(Arrow\w+|Space|Page(Up|Down)|Home|End)$/;

/** Whether a list under the pointer has anything to scroll. Lists contain their own overscroll. */
function isOverList(event: Event): boolean {
  return event
    .composedPath()
    .some(
      (node) =>
        node instanceof Element && node.scrollHeight > node.clientHeight && getComputedStyle(node).overflowY === 'auto',
    );
}

/** In a frame, keeps keys, the wheel and swipes from scrolling the page that embeds the game. */
export function holdOuterPageStill(): void {
  if (window.parent === window) return;
  // On the window, which hears a key last: the menus pass over one that is already marked as handled.
  addEventListener('keydown', (event): void => {
    if (SCROLLING_KEYS.test(event.code) && !event.altKey && !event.metaKey && !isInTextField(event))
      event.preventDefault();
  });
  for (const type of ['wheel', 'touchmove'] as const) {
    const hold = (event: WheelEvent | TouchEvent): void => {
      if (event.cancelable && !event.ctrlKey && !isOverList(event)) event.preventDefault();
    };
    addEventListener(type, hold, { passive: false });
  }
}
