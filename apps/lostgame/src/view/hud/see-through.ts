// The panels thin out while they would hide the hero, or the aim line or a star as she aims.
import { Position, type WorldReader } from '@lostgame/engine';
import { heroOf } from '../../rules/state/hero';
import { Star } from '../../rules/things/star-state';

interface Panel {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Where the screen's corner is in the world, and the screen's pixels to one of the world's. */
interface Corner {
  readonly left: number;
  readonly top: number;
  readonly zoom?: number;
}

/** Pixels from its middle to the edge of what must be seen. */
const REACH = { hero: 8, star: 16 };

function covers(panels: readonly Panel[], x: number, y: number, reach: number): boolean {
  for (let index = 0; index < panels.length; index++) {
    const panel = panels[index];
    const inLine = x + reach > panel.x && x - reach < panel.x + panel.width;
    if (inLine && y + reach > panel.y && y - reach < panel.y + panel.height) return true;
  }
  return false;
}

/** `path` holds the aim line's points while she aims. */
export function hidesPlay(
  world: WorldReader,
  panels: readonly Panel[],
  { left, top, zoom = 1 }: Corner,
  path: readonly number[] | undefined,
): boolean {
  const hero = world.get(heroOf(world), Position);
  if (covers(panels, (hero.x - left) * zoom, (hero.y - top) * zoom, REACH.hero)) return true;
  if (!path) return false;
  for (let at = 0; at < path.length; at += 2)
    if (covers(panels, (path[at] - left) * zoom, (path[at + 1] - top) * zoom, 0)) return true;
  const { x, y } = world.columns(Position);
  return world.rows(Star).some((row) => covers(panels, (x[row] - left) * zoom, (y[row] - top) * zoom, REACH.star));
}
