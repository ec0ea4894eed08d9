import { clamp } from '@lostgame/engine';
import { ALWAYS_SEEN } from '../../tuning';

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

/** An offset of the camera from the hero, cut back so that all that can attack her stays on screen. */
export function keepInSight({ x, y }: Offset): Offset {
  const side = SCREEN.width / 2 - ALWAYS_SEEN.side;
  return {
    x: clamp(x, -side, side),
    y: clamp(y, ALWAYS_SEEN.below - SCREEN.height / 2, SCREEN.height / 2 - ALWAYS_SEEN.above),
  };
}

/** Where the camera wants to be, from the hero. `interest`, also from the hero, is a shot that it should show. */
export function framing(facing: number, interest: Offset | undefined): Offset {
  if (!interest) return { x: facing * LOOK_AHEAD, y: REST_Y };
  const reachX = SCREEN.width / 2 - MARGIN.x;
  const reachUp = SCREEN.height / 2 - MARGIN.top;
  const reachDown = SCREEN.height / 2 - MARGIN.bottom;
  return keepInSight({
    x: clamp(interest.x * 0.4, interest.x - reachX, interest.x + reachX),
    y: clamp(REST_Y + interest.y * 0.2, interest.y - reachDown, interest.y + reachUp),
  });
}
