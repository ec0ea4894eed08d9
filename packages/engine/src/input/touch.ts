// On-screen controls are the game's own DOM elements. Each finger is followed on the window from the moment it lands
// on one, so its actions end wherever it lifts and also when the system takes the touch away.

import type { Holds } from './holds';

/** The actions of a direction pad. */
export interface Directions<Action extends string = string> {
  readonly left: Action;
  readonly right: Action;
  readonly up?: Action;
  readonly down?: Action;
}

/** The middle of a direction pad that presses nothing, as a share of its radius. */
const DEAD_ZONE = 0.2;

/** An axis counts when it is this share of the other: straight directions get 60 degrees and diagonals 30. */
const DIAGONAL_SHARE = 0.58;

/** The directions that a finger at this point presses. It may be outside the pad. */
export function directionsAt<Action extends string>(
  box: DOMRect,
  point: PointerEvent,
  directions: Directions<Action>,
): Action[] {
  const x = (2 * (point.clientX - box.left)) / box.width - 1;
  const y = (2 * (point.clientY - box.top)) / box.height - 1;
  if (Math.hypot(x, y) < DEAD_ZONE) return [];
  const across = Math.abs(x) > Math.abs(y) * DIAGONAL_SHARE ? directions[x < 0 ? 'left' : 'right'] : undefined;
  const along = Math.abs(y) > Math.abs(x) * DIAGONAL_SHARE ? directions[y < 0 ? 'up' : 'down'] : undefined;
  return [across, along].filter((action) => action !== undefined);
}

function preventDefault(event: Event): void {
  event.preventDefault();
}

/** One element that holds actions while it is touched. */
export class TouchSurface<Action extends string> {
  private readonly fingers = new Map<number, readonly Action[]>();
  private readonly listening = new AbortController();
  /** Where the element was when last touched; it may be hidden by the time a finger moves. */
  private box: DOMRect | undefined;

  constructor(
    host: Window,
    readonly element: HTMLElement,
    private readonly holds: Holds<Action>,
    private readonly actionsAt: (box: DOMRect, point: PointerEvent) => readonly Action[],
  ) {
    const { signal } = this.listening;
    element.style.touchAction = 'none';
    element.addEventListener('pointerdown', (event) => this.land(event), { signal });
    element.addEventListener('contextmenu', preventDefault, { signal });
    // Without this a long press brings up iOS's magnifier, and a tap ends in a click.
    element.addEventListener('touchstart', preventDefault, { signal, passive: false });
    host.addEventListener('pointermove', (event) => this.move(event), { capture: true, signal });
    host.addEventListener('pointerup', (event) => this.lift(event.pointerId), { capture: true, signal });
    host.addEventListener('pointercancel', (event) => this.cancel(event.pointerId), { capture: true, signal });
  }

  get isTouched(): boolean {
    return this.fingers.size > 0;
  }

  releaseAll(): void {
    for (const finger of [...this.fingers.keys()]) this.cancel(finger);
  }

  dispose(): void {
    this.releaseAll();
    this.listening.abort();
  }

  private land(event: PointerEvent): void {
    event.preventDefault();
    // The press may unbind the element before its touch event comes. A tap on Pause must still not click the menu.
    if (event.pointerType === 'touch') {
      this.element.addEventListener('touchstart', preventDefault, { capture: true, once: true, passive: false });
    }
    this.lift(event.pointerId);
    this.box = this.element.getBoundingClientRect();
    this.fingers.set(event.pointerId, []);
    this.move(event);
  }

  private move(event: PointerEvent): void {
    const before = this.fingers.get(event.pointerId);
    if (!before || !this.box) return;
    const now = this.actionsAt(this.box, event);
    const holder = `touch ${event.pointerId}`;
    this.fingers.set(event.pointerId, now);
    this.show();
    for (const action of before) if (!now.includes(action)) this.holds.release(holder, action);
    for (const action of now) if (!before.includes(action)) this.holds.press(holder, action);
  }

  private cancel(finger: number): void {
    if (this.fingers.has(finger)) this.holds.interrupt();
    this.lift(finger);
  }

  private lift(finger: number): void {
    if (!this.fingers.delete(finger)) return;
    this.holds.release(`touch ${finger}`);
    this.show();
  }

  private show(): void {
    const held = [...new Set([...this.fingers.values()].flat())].join(' ');
    if (!held) delete this.element.dataset.held;
    else if (this.element.dataset.held !== held) this.element.dataset.held = held;
  }
}
