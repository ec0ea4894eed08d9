// The mouse, a pen or the first finger on the picture: where it is, and which of its buttons are down.
import { MOUSE } from './bindings';

/** A point of the page, as pointer events give it. */
export interface ClientPoint {
  readonly clientX: number;
  readonly clientY: number;
}

/** Where the pointer reports to. */
export interface PointerSink {
  /** Whether a finger on the picture counts as the left button. */
  readonly takesFingers: boolean;
  /** Whether a press on this element, or on one inside it, is for something other than the picture. */
  excludes(target: EventTarget): boolean;
  /** Returns the bits of the actions pressed, or undefined if the game has no use for the press. */
  down(control: string): number | undefined;
  up(control: string): void;
  /** The system has taken the pointer away. */
  interrupt(): void;
}

/** In the order of their bits in `PointerEvent.buttons`. */
const BUTTONS = /* @__PURE__ */ (() => [MOUSE.left, MOUSE.right, MOUSE.middle])();

const PAGE_CONTROLS =
  'button, a, input, select, textarea, label, summary, [role=button], [role=slider], [data-own-keys]';

export class Pointer {
  private point: ClientPoint | undefined;
  /** The pointer whose buttons are down. Others are ignored meanwhile. */
  private owner: number | undefined;
  /** The bits of the actions that each button holds. */
  private readonly held = new Map<string, number>();
  /** Where actions were pressed and released, for the ticks that will show it. */
  private edges: { readonly bits: number; readonly point: ClientPoint }[] = [];
  private lastMask = 0;
  private lastPressUsed = false;

  constructor(
    host: Window,
    private readonly area: HTMLElement | undefined,
    private readonly sink: PointerSink,
    signal: AbortSignal,
  ) {
    const options = { capture: true, signal };
    const cancel = (event: PointerEvent): void => {
      if (event.pointerId !== this.owner) return;
      this.releaseAll();
      sink.interrupt();
    };
    const leave = (event: PointerEvent): void => {
      if (!event.relatedTarget && event.pointerType !== 'touch') this.hide();
    };
    const keepFromPage = (event: Event): void => {
      if (this.held.size > 0) event.preventDefault();
    };
    const keepMenuShut = (event: Event): void => {
      // Windows opens the menu after the button has come up.
      if (this.lastPressUsed) event.preventDefault();
      this.lastPressUsed = false;
    };
    for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
      host.addEventListener(type, (event) => this.update(event), options);
    }
    host.addEventListener('pointercancel', cancel, options);
    host.addEventListener('pointerout', leave, options);
    host.addEventListener('contextmenu', keepMenuShut, options);
    // A drag in the game must not select text, drag an image or scroll the page.
    for (const type of ['selectstart', 'dragstart', ...(sink.takesFingers ? ['touchmove'] : [])]) {
      host.addEventListener(type, keepFromPage, { ...options, passive: false });
    }
  }

  /** Points at nothing until the next move, unless a button is down. */
  hide(): void {
    if (this.held.size === 0) this.point = undefined;
  }

  releaseAll(): void {
    for (const control of this.held.keys()) this.sink.up(control);
    this.held.clear();
    this.owner = undefined;
    this.point = undefined;
    this.edges = [];
  }

  /** The point for a tick with this mask. A tick that shows a press or a release has the point where it was made. */
  sample(mask: number): ClientPoint | undefined {
    const changed = mask ^ this.lastMask;
    this.lastMask = mask;
    const index = this.edges.findIndex(({ bits }) => bits & changed);
    const point = this.edges[index]?.point ?? this.point;
    this.edges = index < 0 ? [] : this.edges.slice(index + 1);
    return point;
  }

  private isOnPicture(event: Event): boolean {
    const path = event.composedPath();
    if (this.area && !path.includes(this.area)) return false;
    return !path.some((node) => this.sink.excludes(node) || (node as Partial<Element>).matches?.(PAGE_CONTROLS));
  }

  private update(event: PointerEvent): void {
    const isFinger = event.pointerType === 'touch';
    if ((isFinger && !this.sink.takesFingers) || (this.owner ?? event.pointerId) !== event.pointerId) return;
    const point = { clientX: event.clientX, clientY: event.clientY };
    // A second button comes as a move. `button` says which one changed, and is -1 in a plain move.
    const changed = `Mouse${event.button}`;
    for (const [index, control] of BUTTONS.entries()) {
      const bits = this.held.get(control);
      if (event.buttons & (1 << index)) {
        if (control === changed && bits === undefined) this.press(event, control, point);
      } else if (bits !== undefined) {
        this.held.delete(control);
        this.sink.up(control);
        this.edges.push({ bits, point });
      }
    }
    this.owner = this.held.size > 0 ? event.pointerId : undefined;
    this.point = isFinger && this.owner === undefined ? undefined : point;
  }

  private press(event: PointerEvent, control: string, point: ClientPoint): void {
    const bits = this.isOnPicture(event) ? this.sink.down(control) : undefined;
    this.lastPressUsed = bits !== undefined;
    if (bits === undefined) return;
    this.held.set(control, bits);
    this.edges.push({ bits, point });
  }
}
