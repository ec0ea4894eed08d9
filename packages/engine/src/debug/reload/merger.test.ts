import { expect, test } from 'vitest';
import { placesOf } from '../../assets/map-objects';
import { parseTextMap } from '../../assets/text-map';
import { createWorld, defineComponent, defineResource, NO_ENTITY, Position, type World } from '../../core';
import { Body, createTerrain, Platformer, platformer, RigidBody, removeTile, setTile, Terrain } from '../../physics';
import { run } from '../../physics/arena.fixture';
import { Joint, rigidBodies, spawnBridge } from '../../physics/rigid';
import { blueprintOf } from './blueprint';
import { Merger } from './merger';

const Coin = defineComponent('Coin');
const Life = defineComponent('Life', { points: 0, most: 0 });
const Pet = defineComponent('Pet', { owner: NO_ENTITY, legs: 4 }, { entities: ['owner'] });
const Tally = defineResource('Tally', () => ({ score: 0, total: 0, hero: NO_ENTITY }), { entities: ['hero'] });
const FLOOR = '####################';

function make(top: string, floor = FLOOR, health = 3): World {
  const objects = { H: 'hero', o: 'coin', p: 'pet', X: 'crate', b: 'bridge' };
  const map = parseTextMap([top.padEnd(20, '.'), floor, FLOOR].join('\n'), {
    tileSize: 16,
    tiles: { '#': 'solid' },
    objects,
  });
  const world = createWorld({ plugins: [platformer, rigidBodies] });
  world.share(Terrain, createTerrain(map));
  for (const place of placesOf(map, 'coin')) world.spawn(Position(place), Coin());
  for (const place of placesOf(map, 'crate')) world.spawn(Position(place), RigidBody({ width: 12, height: 12 }));
  for (const { x } of placesOf(map, 'bridge')) spawnBridge(world, { x0: x, y0: -80, x1: x + 48, y1: -80, planks: 4 });
  const hero = world.spawn(
    Position(placesOf(map, 'hero')[0]),
    Body({ width: 8, height: 8 }),
    Platformer(),
    Life({ points: health, most: health }),
  );
  for (const place of placesOf(map, 'pet')) world.spawn(Position(place), Pet({ owner: hero }));
  Object.assign(world.resource(Tally), { total: world.rows(Coin).length, hero });
  return world;
}

function start(top: string) {
  const world = make(top);
  const merger = new Merger(
    world,
    blueprintOf(() => make(top)),
  );
  const merge = (next: () => World, respawnMoved = true, check?: () => void) =>
    merger.merge(blueprintOf(next), { keep: [Platformer], shared: [], respawnMoved }, check);
  const coins = () =>
    world
      .rows(Coin)
      .map((row) => Math.floor(world.columns(Position).x[row] / 16))
      .sort((a, b) => a - b);
  return { world, merge, coins, hero: world.first(Platformer) };
}

test('a save that changes nothing leaves the hash alone', () => {
  const { world, merge } = start('H.o.o.X.b...p');
  run(world, 50);
  const hash = world.hash();
  expect(merge(() => make('H.o.o.X.b...p'))).toEqual({ added: 0, removed: 0, updated: 0, changed: false });
  expect(world.hash()).toBe(hash);
});

test('things are added, moved and removed over several saves, while what was taken stays taken', () => {
  const { world, merge, coins } = start('H.o.o.o');
  world.despawn(world.first(Coin));
  world.resource(Tally).score = 10;
  expect(merge(() => make('Hoo.o.o'))).toMatchObject({ added: 1, removed: 0, updated: 0 });
  expect(coins()).toEqual([1, 4, 6]);
  expect(merge(() => make('Hoo.o....o'))).toMatchObject({ added: 0, removed: 0, updated: 1 });
  expect(coins()).toEqual([1, 4, 9]);
  expect(merge(() => make('H.o......o'))).toMatchObject({ removed: 2 });
  expect(coins()).toEqual([9]);
  expect(world.resource(Tally)).toMatchObject({ score: 10, total: 2 });
});

test('the hero stays where play took her when the start moves, and new references lead to her', () => {
  const { world, merge, hero } = start('H');
  world.get(hero, Position).x = 200;
  merge(() => make('ooo.H.p'));
  expect(world.rows(Platformer)).toHaveLength(1);
  expect(world.get(hero, Position).x).toBe(200);
  expect({ ...world.resource(Tally) }.hero).toBe(hero);
  expect(world.get(world.first(Pet), Pet)).toMatchObject({ owner: hero, legs: 4 });
});

test('only declared fields are taken for references, whatever numbers the others hold', () => {
  const withLegs = () => {
    const world = make('o.o.H.p');
    world.get(world.first(Pet), Pet).legs = world.first(Platformer);
    return world;
  };
  const { world, merge, hero } = start('....H.p');
  merge(withLegs);
  expect([hero, world.get(world.first(Pet), Pet)]).toEqual([1, { owner: 1, legs: 3 }]);
});

test('a tuning value reaches the fields that it was copied to, except those that play has changed', () => {
  const { world, merge, hero } = start('H');
  world.get(hero, Life).points = 1;
  merge(() => make('H', FLOOR, 9), false);
  expect(world.get(hero, Life)).toMatchObject({ points: 1, most: 9 });
});

test('a sleeping crate falls into a hole that is dug under it', () => {
  const { world, merge } = start('H....X');
  const crate = world.first(RigidBody);
  run(world, 120);
  expect(world.get(crate, RigidBody).asleep).toBe(true);
  expect(merge(() => make('H....X', '####...#############')).changed).toBe(true);
  run(world, 60);
  expect(world.get(crate, Position).y).toBeCloseTo(26, 0);
});

test.each(['H.b.......b', 'H....b', 'H'])('joints hold the right planks after the bridges become %s', (top) => {
  const { world, merge } = start('H.........b');
  const links = (of: World) => {
    const found: string[] = [];
    of.each([Joint], ({ a, b }) => found.push([a, b].map((end) => end && of.get(end, Position).x).join()));
    return found.sort();
  };
  merge(() => make(top));
  expect(links(world)).toEqual(links(make(top)));
  expect(world.entities()).toHaveLength(make(top).entities().length);
});

test('tiles that play has changed stay changed, unless the saved map has no room for them', () => {
  const { world, merge } = start('H'.padEnd(30, '.'));
  removeTile(world, { column: 5, row: 1 });
  setTile(world, { column: 25, row: 1 }, '#');
  merge(() => make('Ho'));
  const terrain = world.resource(Terrain);
  expect([terrain.isSolidAt(88, 24), terrain.changedCells()]).toEqual([false, [{ column: 5, row: 1, layer: 'tiles' }]]);
});

test('a rewind cannot undo a save', () => {
  const { world, merge } = start('H');
  world.allowRewind({ ticks: 60, every: 1, when: () => false });
  run(world, 20);
  merge(() => make('Ho'));
  expect(world.rewindableTicks).toBe(0);
});

test('a merge that fails its check is undone, and the next one starts from the old level', () => {
  const { world, merge, coins } = start('H.o');
  const [hash, terrain] = [world.hash(), world.resource(Terrain)];
  const refuse = () => {
    throw new Error('cannot be drawn');
  };
  expect(() => merge(() => make('Hooo'), true, refuse)).toThrow('cannot be drawn');
  expect(world.hash()).toBe(hash);
  expect(world.resource(Terrain).grid).toBe(terrain.grid);
  merge(() => make('H.oo'));
  expect(coins()).toEqual([2, 3]);
});

test('a level that fails to spawn leaves later worlds with ordinary handles', () => {
  expect(() => blueprintOf(() => make('H?'))).toThrow();
  expect(createWorld().spawn()).toBe(1);
});
