// A stick under a finger: its tilt is the drag from where the finger landed.

/** What `bindStick` drives. */
export interface StickOptions<Action extends string = string, Axis extends string = string> {
  readonly x: Axis;
  readonly y: Axis;
  /** Held while the element is touched. The tick that sees it released still has the last tilt. */
  readonly action?: Action;
  /** CSS pixels of drag for a full tilt. 60 by default. */
  readonly radius?: number;
}

export class TouchStick<Action extends string> {
  /** By axis name, or undefined at rest. */
  private tilt: Record<string, number> | undefined;
  private origin: PointerEvent | undefined;

  constructor(
    private readonly options: StickOptions<Action>,
    private readonly actionBit: number,
  ) {}

  /** The tilt for a tick with this mask. It lasts up to and including the tick that sees the finger gone. */
  sample(isTouched: boolean, mask: number): Record<string, number> | undefined {
    const { tilt } = this;
    if (!isTouched && !(mask & this.actionBit)) this.tilt = undefined;
    return tilt;
  }

  /** Follows the finger that landed last, and gives the actions that it holds. */
  readonly follow = (_: DOMRect, point: PointerEvent): Action[] => {
    const { x, y, action, radius = 60 } = this.options;
    if (point.type === 'pointerdown') this.origin = point;
    if (point.pointerId === this.origin?.pointerId) {
      const [dx, dy] = [point.clientX - this.origin.clientX, point.clientY - this.origin.clientY];
      const full = Math.max(radius, Math.hypot(dx, dy));
      this.tilt = { [x]: dx / full, [y]: dy / full };
    }
    return action ? [action] : [];
  };
}
