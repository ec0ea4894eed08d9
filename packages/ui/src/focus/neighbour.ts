// Focus moves by geometry, so a screen needs no list of what lies beside what, at any window size.

/** A way to move the focus. */
export type Direction = 'up' | 'down' | 'left' | 'right';

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A box turned so that the direction of travel is toward greater `near` and `far`. */
interface Turned {
  readonly near: number;
  readonly far: number;
  readonly low: number;
  readonly high: number;
}

/** A pixel out of line costs as much as this many straight ahead. */
const SIDEWAYS_COST = 4;

function turn({ left, top, right, bottom }: Box, direction: Direction): Turned {
  if (direction === 'right') return { near: left, far: right, low: top, high: bottom };
  if (direction === 'left') return { near: -right, far: -left, low: top, high: bottom };
  if (direction === 'down') return { near: top, far: bottom, low: left, high: right };
  return { near: -bottom, far: -top, low: left, high: right };
}

function cheapestAhead(from: Turned, boxes: readonly Turned[]): number {
  let best = -1;
  let bestCost = Number.POSITIVE_INFINITY;
  boxes.forEach((to, index) => {
    if ((to.near + to.far) / 2 <= from.far || to.near <= (from.near + from.far) / 2) return;
    const gap = Math.max(0, to.low - from.high, from.low - to.high);
    const offCentre = Math.abs(to.low + to.high - from.low - from.high) / 2;
    const cost = to.near - from.far + gap * SIDEWAYS_COST + offCentre / 100;
    if (cost < bestCost) [best, bestCost] = [index, cost];
  });
  return best;
}

/** The index of the box to move to, or -1. Past the top or bottom, focus comes in again from the other end. */
export function neighbour(from: Box, others: readonly Box[], direction: Direction): number {
  const start = turn(from, direction);
  const boxes = others.map((box) => turn(box, direction));
  const ahead = cheapestAhead(start, boxes);
  if (ahead >= 0 || direction === 'left' || direction === 'right') return ahead;
  const edge = Math.min(...boxes.map((box) => box.near)) - 1;
  return edge < start.near - 1 ? cheapestAhead({ ...start, near: edge, far: edge }, boxes) : -1;
}
