import { approach } from '@lostgame/engine';
import { Hero, heroOf } from '../../rules/state/hero';
import type { ViewContext } from '../context/view-context';

/** A whole number, so that every pixel of the art stays square and sharp. */
const ZOOM = 2;
/** Seconds of the world's time, which is slowed while the camera closes in. */
const SECONDS = { in: 0.1, out: 0.3 };

/** Returns what wraps a frame's camera work: that is done as ever, and a finale's close-up is laid over the result. */
export function createCloseUp({ view, world, stage, comfort, finale }: ViewContext): (follow: () => void) => void {
  const { camera } = stage;
  const wide = { x: 0, y: 0 };
  const focus = { x: 0, y: 0 };
  let closeness = 0;
  return (follow) => {
    if (closeness > 0) {
      camera.zoom = 1;
      camera.moveTo(wide.x, wide.y);
    }
    follow();
    // A picture that moved under the pointer would turn her aim.
    const isAiming = world.get(heroOf(world), Hero).action === 'aim';
    const shot = comfort().reducedMotion || isAiming ? undefined : finale();
    if (shot) {
      focus.x = (view.x(shot.ball) + 2 * shot.x) / 3;
      focus.y = (view.y(shot.ball) + 2 * shot.y) / 3;
    }
    closeness = approach(closeness, shot ? 1 : 0, view.seconds / (shot ? SECONDS.in : SECONDS.out));
    if (closeness === 0) return;
    const eased = closeness * closeness * (3 - 2 * closeness);
    wide.x = camera.x;
    wide.y = camera.y;
    // The view's width changes evenly with its centre, so that nothing slides out of the picture and back.
    camera.zoom = 1 / (1 + (1 / ZOOM - 1) * eased);
    camera.moveTo(wide.x + (focus.x - wide.x) * eased, wide.y + (focus.y - wide.y) * eased);
  };
}
