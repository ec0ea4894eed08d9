// The camera of a chamber or a boss. One screen stands still; a larger chamber is shown whole for each shot.
import { approach, Ball, NO_ENTITY, type WorldReader } from '@lostgame/engine';
import { ballInReach } from '../../rules/hero/aim';
import type { Level } from '../../rules/level/level';
import { Flight } from '../../rules/state/flight';
import { Hero, heroOf } from '../../rules/state/hero';
import { TILE } from '../../rules/tuning';
import type { ViewContext } from '../context/view-context';
import { type Framed, SCREEN } from './framing';

/** Pixels of the roof that may be cut off, under the HUD. The screen is half a tile short of 23 rows. */
const ROOF = TILE / 2;
/** A room that needs a smaller zoom than this would be unreadable, and is followed as a gallery is. */
const MIN_ZOOM = 0.5;
/** Seconds to zoom out, to stay out after the last reason to, and to zoom in again. */
const SECONDS = { out: 0.35, linger: 1.4, in: 0.8 };

/** The view that shows all of a level, with its floor at the bottom of the screen. A gallery has none. */
export function wholeRoom({ kind, map }: Level): Framed | undefined {
  const [width, height] = [map.width * TILE, map.height * TILE];
  const zoom = Math.min(1, SCREEN.width / width, SCREEN.height / (height - ROOF));
  if (kind === 'gallery' || zoom < MIN_ZOOM) return undefined;
  return { x: width / 2, y: Math.max(height / 2, height - SCREEN.height / zoom / 2), zoom };
}

/** A ball in reach counts too, so that the picture has settled before a pointer aims across it. */
function isShooting(world: WorldReader): boolean {
  const hero = heroOf(world);
  if (world.get(hero, Hero).action === 'aim' || ballInReach(world, hero) !== NO_ENTITY) return true;
  const { vx, vy, ghost } = world.columns(Ball);
  for (const row of world.rows(Flight)) if (!ghost[row] && (vx[row] !== 0 || vy[row] !== 0)) return true;
  return false;
}

/** Returns what says, once a frame, how far the camera has gone from following her (0) to the whole room (1). */
export function watchWideness({ view, world, level, comfort }: ViewContext, whole: Framed): () => number {
  // It begins wide, to show the puzzle.
  let wideness = 1;
  let wideUntil = SECONDS.linger;
  return () => {
    if (whole.zoom === 1 || level.kind === 'boss' || comfort().reducedMotion) return 1;
    if (isShooting(world)) wideUntil = view.elapsed + SECONDS.linger;
    const isWide = view.elapsed < wideUntil;
    wideness = approach(wideness, Number(isWide), view.seconds / (isWide ? SECONDS.out : SECONDS.in));
    return wideness;
  };
}
