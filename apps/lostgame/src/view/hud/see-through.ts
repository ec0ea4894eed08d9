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

/** Where the screen's corner is in the world. */
interface Corner {
  readonly left: number;
  readonly top: number;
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
  { left, top }: Corner,
  path: readonly number[] | undefined,
): boolean {
  const hero = world.get(heroOf(world), Position);
  if (covers(panels, hero.x - left, hero.y - top, REACH.hero)) return true;
  if (!path) return false;
  for (let at = 0; at < path.length; at += 2) if (covers(panels, path[at] - left, path[at + 1] - top, 0)) return true;
  const { x, y } = world.columns(Position);
  return world.rows(Star).some((row) => covers(panels, x[row] - left, y[row] - top, REACH.star));
}
