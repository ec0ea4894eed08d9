import { clamp } from '@lostgame/engine';
import { ALWAYS_SEEN } from '../../rules/tuning';

export const SCREEN = { width: 640, height: 360 };

/** The camera's centre is this far above the hero, which puts her on the lower third line. */
const REST_Y = -SCREEN.height / 6;
const LOOK_AHEAD = 44;
/** Pixels kept between what the camera leans toward and each side of the screen. The HUD is at the top. */
const MARGIN = { x: 90, top: 116, bottom: 76 };

export interface Offset {
  x: number;
  y: number;
}

/** What a camera shows: its centre in the world, and its zoom. */
export interface Framed extends Offset {
  zoom: number;
}

/** Cuts back an offset of the camera from the hero, so that all that can attack her stays on screen. */
export function keepInSight(offset: Offset): void {
  const side = SCREEN.width / 2 - ALWAYS_SEEN.side;
  offset.x = clamp(offset.x, -side, side);
  offset.y = clamp(offset.y, ALWAYS_SEEN.below - SCREEN.height / 2, SCREEN.height / 2 - ALWAYS_SEEN.above);
}

function include(offset: Offset, { x, y }: Offset): void {
  const reachX = SCREEN.width / 2 - MARGIN.x;
  offset.x = clamp(offset.x, x - reachX, x + reachX);
  offset.y = clamp(offset.y, y - SCREEN.height / 2 + MARGIN.bottom, y + SCREEN.height / 2 - MARGIN.top);
}

/**
 * Where the camera wants to be, from the hero, written to `wanted`. `interest`, also from the hero, is a shot that it
 * should show, and `star` what it should show too if there is room.
 */
export function framing(facing: number, interest?: Offset, star?: Offset, wanted: Offset = { x: 0, y: 0 }): Offset {
  wanted.x = interest ? interest.x * 0.4 : facing * LOOK_AHEAD;
  wanted.y = interest ? REST_Y + interest.y * 0.2 : REST_Y;
  if (star) include(wanted, star);
  if (interest) include(wanted, interest);
  keepInSight(wanted);
  return wanted;
}
