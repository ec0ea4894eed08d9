// A box that moves in any direction among barriers, and finds the way along them. No direction is special: a tie between
// two ways is settled by left and right, as seen from the move.

import { hypot } from '../../core';
import { SKIN } from '../shape';
import { AXES, Barrier, PARALLEL, type Side } from './barrier';

/** A side that the box is touching and moving into. */
export interface Contact {
  readonly barrier: Barrier;
  readonly side: Side;
  /** True if it touches the barrier only at a corner, which may be no more than a join between two tiles. */
  readonly isCorner: boolean;
}

export interface Move {
  readonly dx: number;
  readonly dy: number;
}

/** How far past a corner there must be room, in pixels, for the box to slip round it. */
const ROOM_AHEAD = 1;

/** Higher for a side that a move meets more squarely. Of two that it meets alike, the one that turns it left is higher. */
function rankOf(side: Side, dx: number, dy: number): number {
  return side.closing(dx, dy) + SKIN * side.closing(-dy, dx);
}

export class SlidingBox {
  x = 0;
  y = 0;
  readonly barriers: Barrier[] = [];
  count = 0;

  /** The next pooled barrier, for the caller to place. */
  add(role: Barrier['role'], row: number): Barrier {
    this.barriers[this.count] ??= new Barrier();
    const barrier = this.barriers[this.count++];
    barrier.role = role;
    barrier.row = row;
    return barrier;
  }

  /** Moves until something is in the way, and returns the fraction of the move that is left. */
  advance(dx: number, dy: number): number {
    const time = this.cast(this.x, this.y, dx, dy);
    this.x += dx * time;
    this.y += dy * time;
    return 1 - time;
  }

  /** What keeps the box from starting on a move, the most squarely met first. */
  contactsOf(dx: number, dy: number): Contact[] {
    const { x, y } = this;
    const contacts: Contact[] = [];
    for (let i = 0; i < this.count; i++) {
      const barrier = this.barriers[i];
      if (barrier.depthAt(x, y) < -SKIN || barrier.timeOfHit(x, y, dx, dy) === Infinity) continue;
      const touched = barrier.sides.filter((side, index) => index < barrier.count && side.gap(x, y) >= -SKIN);
      for (const side of touched) {
        if (side.closing(dx, dy) > PARALLEL) contacts.push({ barrier, side, isCorner: touched.length > 1 });
      }
    }
    // The order in which barriers were found runs from the top left, and must not show.
    return contacts.sort((a, b) => rankOf(b.side, dx, dy) - rankOf(a.side, dx, dy) || a.barrier.row - b.barrier.row);
  }

  /** The longest open part of a move along one of its contacts, and that side. In a corner there is none. */
  slideAlong(contacts: readonly Contact[], dx: number, dy: number): (Move & { side: Side }) | undefined {
    for (const { side } of contacts.toReversed()) {
      const closing = side.closing(dx, dy);
      const slide = { dx: dx + side.normalX * closing, dy: dy + side.normalY * closing, side };
      if (this.contactsOf(slide.dx, slide.dy).length === 0) return slide;
    }
    return undefined;
  }

  /** The sideways move, of up to `reach`, that takes the box past the corner of an upright face, if there is one. */
  slipRound(contacts: readonly Contact[], face: Side, { dx, dy }: Move, reach: number): Move | undefined {
    const { x, y } = this;
    const facing = AXES.findIndex(([x, y]) => x === face.normalX && y === face.normalY);
    if (facing < 0) return undefined;
    let best: Move | undefined;
    let limit = reach + SKIN;
    for (const way of [(facing + 3) % 4, (facing + 1) % 4]) {
      const [wayX, wayY] = AXES[way];
      // A move that leans the other way, or that runs mostly along the face, is left to slide.
      const lean = dx * wayX + dy * wayY;
      if (lean < -PARALLEL || lean > face.closing(dx, dy) - PARALLEL) continue;
      const offset = Math.max(...contacts.map(({ barrier }) => -barrier.sides[way].gap(x, y)));
      if (offset > limit || offset <= SKIN) continue;
      const slip = { dx: wayX * offset, dy: wayY * offset };
      if (this.cast(x, y, slip.dx, slip.dy) < 1) continue;
      if (this.cast(x + slip.dx, y + slip.dy, -face.normalX * ROOM_AHEAD, -face.normalY * ROOM_AHEAD) < 1) continue;
      best = slip;
      limit = offset - SKIN;
    }
    return best;
  }

  private cast(x: number, y: number, dx: number, dy: number): number {
    if (hypot(dx, dy) <= PARALLEL) return 1;
    let time = 1;
    for (let i = 0; i < this.count; i++) time = Math.min(time, this.barriers[i].timeOfHit(x, y, dx, dy));
    return time;
  }
}
