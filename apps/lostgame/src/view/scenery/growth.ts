// What grows on the rock, hangs from it or lies buried in it. Growth comes in patches, as even scatter looks made.
import { patches } from './chance';
import type { Site } from './decoration';
import { anyNear, TILE } from './terrain-grid';

export function addGrowth(site: Site): void {
  const { grid } = site;
  grid.each((x, y) => {
    const lushness = patches(x / 5, y / 5, site.seed + 30);
    if (grid.isAir(x, y)) growOnBackWall(site, x, y, lushness);
    if (grid.isSlope(x, y) && grid.isAir(x, y - 1) && site.roll(x, y, 30) < lushness) {
      site.add(site.variant('tuft', 2, x, y), 'back', x * TILE + 8, y * TILE + 11);
    }
    if (grid.at(x, y) !== '#') return;
    if (grid.isAir(x, y - 1)) growOnFloor(site, x, y, lushness);
    if (grid.isAir(x, y + 1) && site.isFree(x, y, 1)) hangFromCeiling(site, x, y, lushness);
    growOnSides(site, x, y, lushness);
    bury(site, x, y);
  });
}

function growOnFloor(site: Site, x: number, y: number, lushness: number): void {
  const [left, top] = [x * TILE, y * TILE];
  const at = left + 5 + Math.floor(site.roll(x, y, 31) * 7);
  if (site.roll(x, y, 32) < 0.25 + lushness) site.add(site.variant('tuft', 5, x, y), 'back', at, top + 1);

  const inland = site.grid.isFloor(x - 1, y) && site.grid.isFloor(x + 1, y);
  const inCorner = site.grid.isSolid(x - 1, y - 1) || site.grid.isSolid(x + 1, y - 1);
  if (!site.hasRoom(x, y, 1, 2)) return;
  const luck = site.roll(x, y, 33);
  if (luck < (inCorner ? 0.3 : 0.025)) {
    site.scatter(site.variant('mushroom', 3, x, y), 'back', left + 8, top + 1);
    site.lights.push({ x: left + 8, y: top - 7, radius: 40, colour: site.look.growth, intensity: 0.4, haze: 0.26 });
    site.reserve(x - 1, y, 3);
  } else if (inland && luck > 1 - lushness * 0.4) {
    site.add(site.variant('bush', 3, x, y), 'back', at, top + 1, { flipX: site.roll(x, y, 34) < 0.5 });
  }
}

function hangFromCeiling(site: Site, x: number, y: number, lushness: number): void {
  const { grid } = site;
  const room = grid.airRun(x, y + 1, 1, 8);
  const [at, top] = [x * TILE + 3 + Math.floor(site.roll(x, y, 35) * 10), (y + 1) * TILE - 4];
  const inland = grid.isRock(x - 1, y) && grid.isRock(x + 1, y);
  if (room >= 4 && inland && site.roll(x, y, 36) < 0.6) {
    site.scatter(site.variant('crag', 4, x, y), 'back', x * TILE + 8, top);
  }
  if (room < 2) return;
  const luck = site.roll(x, y, 37);
  if (luck < lushness * 1.3 - 0.15) {
    const length = Math.min(3, room - 2, Math.floor(site.roll(x, y, 38) * lushness * 5.5));
    site.add(`hanging/${length}-${site.roll(x, y, 39) < 0.5 ? 0 : 1}`, 'surface', at, top);
  } else if (luck > 0.86 && x % 2 === 0) site.scatter(site.variant('root', 2, x, y), 'back', at, top);
  else if (luck > 0.78 && room >= 4) site.scatter('drip', 'back', at, top + 6);
}

function growOnSides(site: Site, x: number, y: number, lushness: number): void {
  const { grid } = site;
  for (const side of [-1, 1]) {
    if (!grid.isAir(x + side, y) || !grid.isAir(x + side, y + 1) || !grid.isRock(x, y + 1)) continue;
    if (site.roll(x, y, 40 + side) > (grid.isFloor(x, y) ? 0.8 : lushness * 0.6)) continue;
    site.add(site.variant('creeper', 3, x, y), 'surface', x * TILE + 8 + side * 7, y * TILE + 3, { flipX: side < 0 });
  }
}

function growOnBackWall(site: Site, x: number, y: number, lushness: number): void {
  if ((x + y) % 3 !== 0 || site.roll(x, y, 42) > (lushness - 0.4) * 0.5 || site.grid.airRun(x, y, 1, 4) < 4) return;
  if (anyNear(x, y + 1, 1, (column, row) => !site.isWalled(column, row))) return;
  site.scatter(site.variant('ivy', 3, x, y), 'back', x * TILE + 8, y * TILE);
}

function bury(site: Site, x: number, y: number): void {
  const luck = site.roll(x, y, 43);
  const isOpen = (column: number, row: number): boolean => site.grid.at(column, row) !== '#';
  if (luck > 0.04 || anyNear(x, y, 1, isOpen)) return;
  if (anyNear(x, y, 2, isOpen)) site.scatter(site.variant('ore', 3, x, y), 'surface', x * TILE + 8, y * TILE + 8);
  else if (luck < 0.007 && site.isFree(x - 8, y, 17)) {
    site.scatter(site.variant('fossil', 3, x, y), 'surface', x * TILE + 8, y * TILE + 8);
    for (let row = y; row <= y + 4; row++) if (site.grid.isRock(x, row - 1)) site.reserve(x, row, 1);
  }
}
