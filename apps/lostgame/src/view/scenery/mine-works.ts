// What the miners left behind: whatever holds up the thin platforms, pit props, lamps, track and stores.
// All of it stands behind the playfield and is drawn dim, so that none of it looks solid.
import { patches } from './chance';
import type { Site } from './decoration';
import { anyNear, TILE } from './terrain-grid';

/** The lengths of supports, in cells. */
const SHORT_POST = 7;
const LONG_SUPPORT = 14;

/** Pixels from a lantern's hook down to its flame. */
const FLAME_DROP = 15;

export function addMineWorks(site: Site): void {
  const { grid } = site;
  grid.each((x, y) => {
    if (grid.at(x, y) === '=' && (x === 0 || grid.at(x - 1, y) !== '=')) supportPlatform(site, x, y);
  });
  // Largest first, as each thing claims the floor that it stands on.
  for (const rule of [propCeiling, layTrack, placeLandmark, raiseLampPost, hangFromCeiling, fixSconce, leaveStores]) {
    grid.each((x, y) => rule(site, x, y));
  }
}

function hangLantern(site: Site, x: number, y: number, chainCells = 0): void {
  const hook = y + chainCells * TILE;
  if (!site.tryLamp(x, hook + FLAME_DROP)) return;
  site.reserve(Math.floor(x / TILE), Math.floor(y / TILE) - 1, 1);
  for (let link = y; link < hook; link += TILE) site.add('chain/0', 'back', x, link);
  site.add('lantern', 'back', x, hook, { phase: site.roll(x, y, 10) * 9 });
}

function supportPlatform(site: Site, left: number, y: number): void {
  const { grid } = site;
  let right = left;
  while (right + 1 < grid.width && grid.at(right + 1, y) === '=') right++;
  const spans = Math.max(1, Math.round((right - left) / 5));
  const columns = new Set(
    Array.from({ length: spans + 1 }, (_, at) => left + Math.round(((right - left) * at) / spans)),
  );
  for (const x of columns) supportAt(site, x, y, x === left, x === right);

  const middle = Math.floor((left + right) / 2);
  if (right - left >= 2 && grid.airRun(middle, y + 1, 1, 3) === 3)
    hangLantern(site, (left + right + 1) * 8, y * TILE + 6);
}

function supportAt(site: Site, x: number, y: number, isLeft: boolean, isRight: boolean): void {
  const { grid } = site;
  const [centre, top] = [x * TILE + 8, y * TILE];
  if (grid.isSolid(x - 1, y + 1) && isLeft) {
    site.add('brace', 'back', x * TILE, top + 5);
    return;
  }
  if (grid.isSolid(x + 1, y + 1) && isRight) {
    site.add('brace', 'back', centre + 8, top + 5, { flipX: true });
    return;
  }

  const below = grid.airRun(x, y + 1, 1, LONG_SUPPORT);
  const above = grid.airRun(x, y - 1, -1, LONG_SUPPORT);
  const footing = grid.at(x, y + 1 + below);
  const stands = below < LONG_SUPPORT && footing !== '~';
  const hangs = above < LONG_SUPPORT && grid.isSolid(x, y - 1 - above);
  if (hangs && !(stands && below <= SHORT_POST)) {
    site.column('rope', centre, y - 1 - above, y);
    site.add('knot', 'surface', centre, top);
    return;
  }
  if (stands) site.column('post', centre, y, y + 1 + below + (footing === '=' ? 0 : 1));
  else site.add('post/stub', 'back', centre, top);
  if (below === 0) return;
  if (!isRight) site.add('brace', 'back', centre, top + 5);
  if (!isLeft) site.add('brace', 'back', centre, top + 5, { flipX: true });
}

/** Two posts and a beam, wherever a level ceiling lies over a level floor. */
function propCeiling(site: Site, x: number, y: number): void {
  const { grid } = site;
  if (!grid.isFloor(x, y) || site.roll(x, y, 11) > 0.35) return;
  const width = 4 + Math.floor(site.roll(x, y, 12) * 3);
  const height = grid.airRun(x, y - 1, -1, 12);
  if (height < 4 || height > 11 || !site.hasRoom(x, y, width, height) || !site.isFree(x - 3, y, width + 6)) return;
  const top = y - height;
  const right = x + width - 1;
  if (!grid.isSolid(x, top - 1) || !grid.isSolid(right, top - 1)) return;

  for (const column of [x, right]) {
    site.column('post', column * TILE + 8, top, y + 1);
    site.add('brace', 'back', column * TILE + 8, top * TILE + 9, { flipX: column === right });
    site.reserve(column, y, 1);
    site.reserve(column, top - 1, 1);
  }
  for (let column = x; column <= right; column++) {
    site.add(site.variant('beam', 2, column, top), 'back', column * TILE, top * TILE);
  }
  hangLantern(site, (x + right + 1) * 8, top * TILE + 9, Math.max(0, height - 5));
}

function layTrack(site: Site, x: number, y: number): void {
  const { grid } = site;
  const onTrack = (column: number): boolean =>
    grid.isFloor(column, y) && patches(column / 11, y, site.seed + 20) > 0.62;
  if (!onTrack(x) || onTrack(x - 1)) return;
  let length = 0;
  while (x + length < grid.width && onTrack(x + length)) length++;
  if (length < 6) return;
  for (let column = x; column < x + length; column++) site.add('rail', 'back', column * TILE, y * TILE);
  const stop = x + 1 + Math.floor(site.roll(x, y, 13) * (length - 4));
  if (!site.hasRoom(stop, y, 2, 3)) return;
  site.scatter('cart', 'back', (stop + 1) * TILE, y * TILE - 4);
  site.reserve(stop - 1, y, 4);
}

/** A boarded-up tunnel in a cave, or a tree under the sky. */
function placeLandmark(site: Site, x: number, y: number): void {
  if (!site.grid.isFloor(x, y) || !site.hasRoom(x, y, 3, 5)) return;
  const walled = site.isWalled(x, y - 3) && site.isWalled(x + 2, y - 3);
  if (site.roll(x, y, 14) > (walled ? 0.09 : 0.1) || !site.isFree(x - 4, y, 11)) return;
  site.scatter(walled ? 'adit' : site.variant('tree', 3, x, y), 'back', x * TILE + 24, y * TILE + 1);
  site.reserve(x, y, 3);
}

function raiseLampPost(site: Site, x: number, y: number): void {
  if (site.roll(x, y, 15) > 0.1 || !site.hasRoom(x, y, 2, 5) || site.grid.airRun(x, y - 1, -1, 8) < 8) return;
  const [foot, hook] = [x * TILE + 8, y * TILE - 54];
  if (!site.tryLamp(foot + 15, hook + FLAME_DROP)) return;
  site.add(site.variant('lamp-post', 2, x, y), 'back', foot, y * TILE + 1);
  site.add('lantern', 'back', foot + 15, hook, { phase: site.roll(x, y, 10) * 9 });
  site.reserve(x, y, 2);
}

function hangFromCeiling(site: Site, x: number, y: number): void {
  const { grid } = site;
  if (grid.at(x, y - 1) !== '#' || !grid.isAir(x, y) || !site.isFree(x - 1, y - 1, 3)) return;
  const room = grid.airRun(x, y, 1, 9);
  const luck = site.roll(x, y, 16);
  if (room < 4) return;
  if (luck < 0.2) hangLantern(site, x * TILE + 8, y * TILE, Math.floor((room - 4) * site.roll(x, y, 17) * 0.8));
  else if (luck < 0.24 && room >= 6) {
    const length = 1 + Math.floor(site.roll(x, y, 17) * (room - 5));
    site.column('chain', x * TILE + 8, y, y + length);
    site.add('hook', 'back', x * TILE + 8, (y + length) * TILE);
  }
}

/** Shafts and great caverns, where nothing else would give light. */
function fixSconce(site: Site, x: number, y: number): void {
  if (site.roll(x, y, 18) > 0.02) return;
  if (anyNear(x, y, 1, (column, row) => !site.grid.isAir(column, row) || !site.isWalled(column, row))) return;
  if (site.tryLamp(x * TILE + 8, y * TILE + 8)) site.add('sconce', 'back', x * TILE + 8, y * TILE + 8);
}

function leaveStores(site: Site, x: number, y: number): void {
  const luck = site.roll(x, y, 19);
  if (luck > 0.11 || !site.hasRoom(x, y, 2, 2)) return;
  const outdoors = !site.isWalled(x, y - 1);
  const tag = luck < 0.04 ? 'barrel' : luck < 0.06 || !outdoors ? site.variant('stores', 2, x, y) : 'fence';
  site.scatter(tag, 'back', (x + 1) * TILE, y * TILE + 1);
  site.reserve(x - 1, y, 4);
}
