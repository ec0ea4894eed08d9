import { wrap } from './chance';
import type { Site } from './decoration';
import { TILE } from './terrain-grid';

/** The rift's picture repeats after this many cells. */
export const RIFT_PIECES = 6;

const RIFT_LIGHT = 0xff3cc0;

/** The way out of a cell for each quarter turn of a rift piece, which is drawn facing up. */
const FACINGS = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
] as const;

/** Draws the edge of space along every side of a `~` region that faces open space. */
export function addRift(site: Site): void {
  const { grid } = site;
  const isOpen = (x: number, y: number): boolean => grid.at(x, y) !== '~' && !grid.isSolid(x, y);
  grid.each((x, y) => {
    if (grid.at(x, y) !== '~') return;
    FACINGS.forEach((out, quarterTurns) => {
      if (!isOpen(x + out.x, y + out.y)) return;
      const piece = wrap(y * out.x - x * out.y, RIFT_PIECES);
      const [centreX, centreY] = [x * TILE + 8 + out.x * 8, y * TILE + 8 + out.y * 8];
      site.add(`rift/${piece}`, 'glow', centreX, centreY, { quarterTurns, phase: 0 });
      if (piece % 3 === 1)
        site.lights.push({ x: centreX, y: centreY, radius: 64, colour: RIFT_LIGHT, intensity: 0.7, haze: 0 });

      // A spark hides the join where the rift turns a corner or meets rock.
      for (const end of [-1, 1]) {
        const [nextX, nextY] = [x - out.y * end, y + out.x * end];
        if (grid.at(nextX, nextY) === '~' && isOpen(nextX + out.x, nextY + out.y)) continue;
        site.add('rift/end', 'glow', centreX - out.y * end * 8, centreY + out.x * end * 8);
      }
    });
    if (site.roll(x, y, 50) < 0.1) site.scatter('twinkle', 'glow', x * TILE + 8, y * TILE + 8);
  }, 1);
}
