// Which controls can be reached, and moving among them. Whatever lies under a dialog or another screen is inert,
// so "reachable" needs no stack of scopes.
import { type Direction, neighbour } from './neighbour';

export function isReachable(target: Element): boolean {
  return target.isConnected && !target.closest('[inert], [hidden]');
}

export function controlsIn(root: Element): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>('[data-control]')].filter(isReachable);
}

export function focusedIn(root: Element): HTMLElement | undefined {
  return controlsIn(root).find((control) => control === root.ownerDocument.activeElement);
}

/** Scrolls only the control's own list: `scrollIntoView` would also move the page that embeds the game. */
function reveal(control: HTMLElement): void {
  const list = control.closest('.ui-scroll');
  if (!list) return;
  const box = control.getBoundingClientRect();
  const view = list.getBoundingClientRect();
  const margin = Math.min(box.height, (view.height - box.height) / 2);
  list.scrollTop += Math.min(0, box.top - margin - view.top) + Math.max(0, box.bottom + margin - view.bottom);
}

/** Focuses `preferred` if it can be reached, else the control marked as the default, else the first. */
export function focusDefault(root: Element, preferred?: Element | null): void {
  const controls = controlsIn(root);
  const target =
    controls.find((control) => control === preferred) ??
    controls.find((control) => control.hasAttribute('data-default')) ??
    controls[0];
  target?.focus({ preventScroll: true });
}

function pick(from: HTMLElement, among: readonly HTMLElement[], direction: Direction): HTMLElement | undefined {
  const boxes = among.map((control) => control.getBoundingClientRect());
  return among[neighbour(from.getBoundingClientRect(), boxes, direction)];
}

function isScrolledAway(control: HTMLElement): boolean {
  const view = control.closest('.ui-scroll')?.getBoundingClientRect();
  const box = control.getBoundingClientRect();
  return view !== undefined && (box.bottom <= view.top + 1 || box.top >= view.bottom - 1);
}

/** Moves the focus from `from`, and says whether it went anywhere. A scrolling list is walked to its end first. */
export function moveFocus(root: Element, from: HTMLElement, direction: Direction): boolean {
  const others = controlsIn(root).filter((control) => control !== from);
  const list = from.closest('.ui-scroll');
  const { top, bottom } = from.getBoundingClientRect();
  const further = others.filter((control) => {
    if (!list?.contains(control)) return false;
    const box = control.getBoundingClientRect();
    return (direction === 'down' && box.top >= bottom - 1) || (direction === 'up' && box.bottom <= top + 1);
  });
  const target = pick(from, further.length > 0 ? further : others.filter((one) => !isScrolledAway(one)), direction);
  if (!target) return false;
  target.focus({ preventScroll: true });
  reveal(target);
  return true;
}
