// The new game's promises that its own tests cannot hold, since its owner will replace the level.
import { fileURLToPath } from 'node:url';
import { Body, Position, Terrain } from '@lostgame/engine';
import { loadTiledMap } from '@lostgame/engine/tiled';
import { expect, test } from 'vitest';
import { prepareLevel } from '../../templates/platformer/src/level';
import { Controls, createGame, Hero, Score } from '../../templates/platformer/src/rules';

test('the starter level needs no guesses, and is won by running right and jumping at gaps', async () => {
  const level = prepareLevel(
    await loadTiledMap(fileURLToPath(new URL('../../templates/platformer/public/level.tmx', import.meta.url))),
  );
  const world = createGame(level);
  const [hero, terrain] = [world.first(Hero), world.resource(Terrain)];
  let jumping = 0;
  while (world.tick < 1500 && !world.resource(Score).won) {
    const [{ x, y }, { grounded, wall }] = [world.get(hero, Position), world.get(hero, Body)];
    const gap = terrain.floorBelow(x + 4, y - 8, 34) === undefined;
    jumping = grounded && jumping <= 0 && (gap || wall !== 0) ? 30 : jumping - 1;
    world.step(Controls.pack('right', jumping > 0 ? 'jump' : 'right'));
  }
  expect(level.notes).toEqual([]);
  expect(world.resource(Score).won).toBe(true);
});

const tiles = (name: string, rows: string) => ({
  type: 'tilelayer',
  name,
  data: [...rows.replaceAll('/', '')].map(Number),
});
const objects = (name: string, ...list: object[]) => ({ type: 'objectgroup', name, objects: list });
const BACKDROP = tiles('Background', '1111/1111/1111/1111');

test.each([
  ['a ground layer', [BACKDROP, tiles('Ground', '0000/0000/0000/0110')], 48, 96],
  ['unnamed layers', [BACKDROP, tiles('Tile Layer 2', '0000/0000/0011/0011')], 80, 64],
  [
    'a player',
    [tiles('a', '0000/0000/0000/1111'), objects('b', { name: 'Player', x: 70, y: 9 }, { type: 'door' })],
    70,
    96,
  ],
  ['a hero over a pit', [tiles('a', '0000/0000/0000/1100'), objects('b', { type: 'hero', x: 110, y: 9 })], 16, 96],
  ['collision boxes', [BACKDROP, objects('Collisions', { x: 0, y: 100, width: 64, height: 9 })], 16, 100],
  ['nothing to stand on', [BACKDROP], 16, 128],
])('on a map with %s the hero comes to rest', async (_, layers, x, feet) => {
  const map = { orientation: 'orthogonal', width: 4, height: 4, tilewidth: 32, tileheight: 32, tilesets: [{}], layers };
  const world = createGame(prepareLevel(await loadTiledMap('own.tmj', { read: () => JSON.stringify(map) })));
  while (world.tick < 120) world.step();
  const hero = world.first(Hero);
  expect(world.get(hero, Body).grounded).toBe(true);
  expect({
    x: world.get(hero, Position).x,
    feet: world.get(hero, Position).y + world.get(hero, Body).height / 2,
  }).toEqual({ x, feet: expect.closeTo(feet, 1) });
});
