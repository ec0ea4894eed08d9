import { expect, test } from 'vitest';
import { parseTextMap } from '../assets/text-map';
import { load, tmj } from '../assets/tiled/maps.fixture';
import { createWorld, Position } from '../core';
import { createMapNavGrid, createNavGrid, findPath } from '../navigation';
import { run } from './arena.fixture';
import { balls } from './balls';
import { Ball, Body, RigidBody } from './components';
import { createTerrain } from './create-terrain';
import { raycast } from './queries';
import { rigidBodies } from './rigid/rigid-bodies';
import { removeTile, setTile } from './set-tile';
import { Terrain } from './terrain';
import { traceBall } from './trace-ball';

const [FEET, SHOTS] = [1, 2];

function worldOf(text: string, collisionMask: number | string = FEET) {
  const tiles = { '#': 'solid', '~': { kind: 'water', properties: { collisionMask } } };
  const world = createWorld({ plugins: [balls, rigidBodies] });
  world.share(Terrain, createTerrain(parseTextMap(text, { tileSize: 16, tiles })));
  return world;
}

const SHAFT = '...\n...\n~~~\n...\n###';
const FALLERS = {
  body: (layer) => Body({ width: 8, height: 8, layer }),
  ball: (layer) => Ball({ radius: 4, gravity: 900, restitution: 0, layer }),
  rigid: (layer) => RigidBody({ width: 8, height: 8, layer }),
};

test.each(Object.entries(FALLERS))('a masked tile stops a %s on its layers only, and rock stops all', (_, make) => {
  const world = worldOf(SHAFT);
  const things = [FEET, SHOTS, FEET | SHOTS].map((layer, i) =>
    world.spawn(Position({ x: 8 + 16 * i, y: 8 }), make(layer)),
  );
  const heights = () => things.map((thing) => Math.round(world.get(thing, Position).y));
  run(world, 90);
  expect(heights()).toEqual([28, 60, 28]);
  // By now a rigid body is asleep.
  Object.assign(world.get(things[0], make(0).component), { layer: SHOTS });
  removeTile(world, { column: 2, row: 2 });
  run(world, 60);
  expect(heights()).toEqual([60, 60, 60]);
});

test('a ray passes a masked tile unless it has its layer, and a trace follows its ball', () => {
  const world = worldOf('..~.#');
  const reach = (layer?: number) => raycast(world, 0, 8, 100, 8, { mask: 0, layer })?.x;
  expect([reach(), reach(SHOTS), reach(FEET)]).toEqual([64, 64, 32]);
  const bounce = (layer) => {
    const ball = world.spawn(Position({ x: 8, y: 8 }), Ball({ radius: 4, layer, mask: 0 }));
    return traceBall(world, ball, 300, 0, { maxBounces: 1 }).bounces[0].x;
  };
  expect(bounce(SHOTS) - bounce(FEET)).toBeCloseTo(32);
});

test('a nav grid follows the first masked tile to be placed, and a restore', () => {
  const world = worldOf('...#');
  const grids = [undefined, SHOTS].map((layer) => createNavGrid(world.resource(Terrain), { layer }));
  const open = () => grids.map((grid) => findPath(grid, { x: 8, y: 8 }, { x: 40, y: 8 }) !== undefined);
  const dry = world.snapshot();
  expect(open()).toEqual([true, true]);
  setTile(world, { column: 1, row: 0 }, '~');
  expect(open()).toEqual([false, true]);
  world.restore(dry);
  expect(open()).toEqual([true, true]);
});

test('a nav grid made from a map heeds its walker’s layer', () => {
  const map = parseTextMap('.~.', {
    tileSize: 16,
    tiles: { '~': { kind: 'water', properties: { collisionMask: FEET } } },
  });
  const paths = [undefined, SHOTS].map((layer) =>
    findPath(createMapNavGrid(map, { layer }), { x: 8, y: 8 }, { x: 40, y: 8 }),
  );
  expect(paths.map((path) => path?.length)).toEqual([undefined, 3]);
});

test('a masked tile that is placed lifts out only what it stops', () => {
  const world = worldOf('...\n...');
  const things = [FEET, SHOTS].map((layer) => world.spawn(Position({ x: 24, y: 24 }), Ball({ radius: 4, layer })));
  setTile(world, { column: 1, row: 1 }, 'water');
  expect(things.map((thing) => world.get(thing, Position).y)).toEqual([12, 24]);
});

test('in Tiled, a tile, a layer and an object take a mask, as a number or as text', async () => {
  const mask = (value) => [{ name: 'Collision Mask', type: typeof value === 'string' ? 'string' : 'int', value }];
  const objects = [1, 4].map((bits, i) => ({ x: 48 + 16 * i, y: 0, width: 16, height: 16, properties: mask(bits) }));
  const layers = [
    { type: 'tilelayer', data: [1, 0, 0, 0, 0] },
    { type: 'tilelayer', data: [0, 2, 1, 0, 0], properties: mask('2') },
    { type: 'objectgroup', objects },
  ];
  const tilesets = [{ firstgid: 1, tilewidth: 16, tileheight: 16, tiles: [{ id: 0, properties: mask(1) }, { id: 1 }] }];
  const terrain = createTerrain(
    await load(tmj(layers, { width: 5, height: 1, tilewidth: 16, tileheight: 16, tilesets })),
  );
  const solid = (layer) => [8, 24, 40, 56, 72].map((x) => +terrain.forLayer(layer).isSolidAt(x, 8)).join('');
  expect([0, 1, 2, 4].map(solid)).toEqual(['00000', '10110', '01000', '00001']);
});

test.each([1.5, 2 ** 32, 'feet'])('a mask of %s is refused, naming the tile', (mask) => {
  expect(() => worldOf('~', mask)).toThrow(/tile 1.*"collisionMask" must be a/);
});
