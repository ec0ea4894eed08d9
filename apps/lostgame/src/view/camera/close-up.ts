import { approach } from '@lostgame/engine';
import { Hero, heroOf } from '../../rules/state/hero';
import type { ViewContext } from '../context/view-context';
import type { Framed } from './framing';

/** A whole number, so that every pixel of the art stays square and sharp. */
const ZOOM = 2;
/** Seconds of the world's time, which is slowed while the camera closes in. */
const SECONDS = { in: 0.1, out: 0.3 };

/** Returns what says, once a frame, how far the camera has closed in on a finale, from 0 to 1. It writes `focus`. */
export function watchCloseness({ view, world, comfort, finale }: ViewContext, focus: Framed): () => number {
  let closeness = 0;
  return () => {
    // A picture that moved under the pointer would turn her aim.
    const isAiming = world.get(heroOf(world), Hero).action === 'aim';
    const shot = comfort().reducedMotion || isAiming ? undefined : finale();
    if (shot) {
      focus.x = (view.x(shot.ball) + 2 * shot.x) / 3;
      focus.y = (view.y(shot.ball) + 2 * shot.y) / 3;
      focus.zoom = ZOOM;
    }
    closeness = approach(closeness, shot ? 1 : 0, view.seconds / (shot ? SECONDS.in : SECONDS.out));
    return closeness;
  };
}
