// Down and jump on thin ground. Thin ground only holds feet that are above it, so a drop starts by putting them just
// below it. A slope or a plank could still get back under them, and is ignored until they are well through.

import { rowOf, TICK_SECONDS } from '../core';
import type { Surface } from './footing';
import type { Character } from './platformer-fields';
import { RIGID_TOLERANCE } from './swept-box';

/** How far below the surface a drop puts the feet, in pixels. */
const SINK = 0.01;
/** The longest that a slope or a plank is ignored. */
const MAX_DROP_TICKS = 40;
/** How far a character who runs downhill can get above the slope before falling through it, in pixels. */
const MAX_CLEARANCE = 24;

/** Feet this many pixels below a surface are through it. A plank that springs back can lift feet that are less deep. */
const THROUGH_DEPTH = 15;

/** The surfaces that the feet are not yet through, down to `reach` below them. */
function surfacesUnder({ footing, at, body }: Character, reach: number): Surface[] {
  return footing.surfaces(at, body.width, body.height, THROUGH_DEPTH, reach);
}

function isUneven({ shape }: Surface): boolean {
  return shape.thin && (shape.role === 'rigid' || !shape.isRectangle);
}

/** Starts a drop if the character stands on thin ground alone, and returns whether it did. */
export function startDrop(character: Character): boolean {
  const { at, body, self } = character;
  const underfoot = surfacesUnder(character, 1);
  if (underfoot.some(({ shape, gap }) => !shape.thin && gap >= -RIGID_TOLERANCE)) return false;
  // The fall starts at the speed of sinking ground, which would otherwise stay under the feet.
  self.carryY = Math.max(0, underfoot.find(({ shape }) => shape.row === rowOf(body.ground))?.sinking ?? 0);
  body.vy = self.carryY;
  at.y += SINK;
  self.dropLeft = underfoot.some(isUneven) && isPassingThrough(character) ? MAX_DROP_TICKS : 0;
  return true;
}

/** Counts a drop down, and ends it early once the feet are through. */
export function continueDrop(character: Character): void {
  const { body, self } = character;
  self.dropLeft = !body.grounded && isPassingThrough(character) ? self.dropLeft - 1 : 0;
}

/** Whether a slope or a plank could still catch the feet, and they are not about to reach a level thin floor. */
function isPassingThrough(character: Character): boolean {
  const { body, self } = character;
  const nextFall = (body.vy + self.fallGravity * self.gravityScale * TICK_SECONDS) * TICK_SECONDS;
  const surfaces = surfacesUnder(character, Math.max(MAX_CLEARANCE, nextFall));
  const isFloorNext = (surface: Surface): boolean =>
    surface.shape.thin && !isUneven(surface) && surface.gap >= 0 && surface.gap <= nextFall;
  return surfaces.some(isUneven) && !surfaces.some(isFloorNext);
}
