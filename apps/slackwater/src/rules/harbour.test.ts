import { readFileSync } from 'node:fs';
import {
  createRandom,
  decodeReplay,
  NO_ENTITY,
  Position,
  RigidBody,
  runReplay,
  Terrain,
  type World,
} from '@lostgame/engine';
import { describe, expect, it } from 'vitest';
import { Berth, Cargo, Hoisted } from './cargo';
import { createHarbourWorld, loadHarbour, starsFor } from './harbour';
import { LEVELS, type LevelId } from './levels';
import { Mine } from './obstacles';
import { Controls, Run } from './run';
import { lineOf, TowLine } from './tow-line';
import { Mate, Tug } from './tug';
import { Whirlpool } from './water';

const open = async (id: LevelId) => createHarbourWorld(await loadHarbour('public/maps', id));
const status = (world: World) => world.resource(Run).status;

function hold(world: World, ticks: number, ...actions: typeof Controls.names) {
  for (let tick = 0; tick < ticks; tick++) world.step(Controls.pack(...actions));
}

describe.each(LEVELS)('%s', (id) => {
  it('is won with three stars by its replay (after a change, run `pnpm record`)', async () => {
    const harbour = await loadHarbour('public/maps', id);
    const replay = decodeReplay(readFileSync(`replays/${id}.replay`, 'utf8'), id);
    const world = createHarbourWorld(harbour);
    runReplay(world, replay);
    expect(status(world)).toBe('won');
    expect(starsFor(harbour, world.resource(Run).ticks)).toBe(3);
    expect(world.resource(Run).ticks).toBe(replay.inputs.length);
  });

  it('neither wins nor wrecks itself while the player takes it in', async () => {
    const world = await open(id);
    hold(world, 900);
    expect(status(world)).toBe('sailing');
    expect(world.rows(Hoisted)).toEqual([]);
  });

  it('has calm water for a second tug', async () => {
    const world = createHarbourWorld(await loadHarbour('public/maps', id), 2);
    const { x, y } = world.get(world.first(Mate), Position);
    expect(world.resource(Terrain).isSolidAt(x, y)).toBe(false);
    hold(world, 300);
    expect(status(world)).toBe('sailing');
  });

  it('keeps everything on the water under random play', async () => {
    const world = await open(id);
    const random = createRandom(7);
    for (let move = 0; move < 24; move++) {
      const input = status(world) === 'sailing' ? Math.floor(random.next() * 32) : Controls.bit('rewind');
      hold(world, 30, ...Controls.unpack(input));
      world.each([Position, RigidBody], ({ x, y }) => {
        expect(x > 0 && x < 640 && y > 0 && y < 360 && !world.resource(Terrain).isSolidAt(x, y)).toBe(true);
      });
    }
  });
});

it('tows a load in reach, and leaves it behind when let go', async () => {
  const world = await open('first-light');
  const load = world.get(world.first(Cargo), Position);
  hold(world, 1, 'hook');
  expect(world.first(TowLine)).toBe(NO_ENTITY);
  hold(world, 55, 'right');
  hold(world, 1, 'hook');
  hold(world, 130, 'left');
  expect(load.x).toBeLessThan(200);
  hold(world, 1, 'hook');
  expect(world.first(TowLine)).toBe(NO_ENTITY);
});

it('gives two players a tug and a line each, and lets either rewind', async () => {
  const world = createHarbourWorld(await loadHarbour('public/maps', 'first-light'), 2);
  const [first, second] = [world.first(Tug), world.first(Mate)];
  const both = (ticks, ...actions) => {
    for (let tick = 0; tick < ticks; tick++) world.step(actions.map((action) => (action ? Controls.bit(action) : 0)));
  };
  const towing = () => [first, second].map((boat) => lineOf(world, boat) !== NO_ENTITY);
  const startX = world.get(first, Position).x;
  both(60, undefined, 'right');
  expect(world.get(first, Position).x).toBeCloseTo(startX, 0);
  both(1, undefined, 'hook');
  expect(towing()).toEqual([false, true]);
  both(60, 'right');
  both(1, 'hook');
  expect(towing()).toEqual([true, true]);
  both(1, undefined, 'hook');
  expect(towing()).toEqual([true, false]);
  both(200, undefined, 'rewind');
  expect(world.get(first, Position).x).toBeCloseTo(startX, 0);
});

it('lands a load only in a berth of its own kind', async () => {
  const world = await open('smugglers-cove');
  const container = world.first(Cargo);
  const landed = new Map<string, boolean>();
  const start = world.snapshot();
  for (const berth of world.rows(Berth).map((row) => world.entityAt(row))) {
    const { x, y } = world.get(berth, Position);
    world.add(container, Position({ x, y }));
    hold(world, 1);
    landed.set(world.get(berth, Berth).takes, world.has(container, Hoisted));
    world.restore(start);
  }
  expect(Object.fromEntries(landed)).toEqual({ container: true, barrel: false });
});

it.each([
  ['mined', Mine],
  ['swallowed', Whirlpool],
] as const)('can be %s, and waits however long for a rewind', async (outcome, danger) => {
  const world = await open('festival-night');
  const { x, y } = world.get(world.first(danger), Position);
  world.add(world.first(Tug), Position({ x: x + 50, y }));
  hold(world, 120, 'left');
  expect(status(world)).toBe(outcome);
  hold(world, 3000);
  hold(world, 60, 'rewind');
  expect(status(world)).toBe('sailing');
  expect(world.get(world.first(Tug), Position).x).toBeCloseTo(x + 50, 0);
  expect(world.rows(Mine)).toHaveLength(5);
});

it('is lost on the tick that the tide runs out', async () => {
  const world = await open('first-light');
  hold(world, world.resource(Run).tide - 1);
  expect(status(world)).toBe('sailing');
  hold(world, 1);
  expect(status(world)).toBe('late');
});

it.each([
  ['tug', 'a harbour needs exactly one tug'],
  ['container', 'a harbour needs some cargo'],
  ['berth', 'no berth takes the container'],
])('refuses a map with no %s', async (missing, cause) => {
  const harbour = await loadHarbour('public/maps', 'first-light');
  const layers = harbour.map.layers.map((layer) =>
    layer.type === 'objects' ? { ...layer, objects: layer.objects.filter(({ kind }) => kind !== missing) } : layer,
  );
  expect(() => createHarbourWorld({ ...harbour, map: { ...harbour.map, layers } })).toThrow(
    `first-light.tmj: ${cause}`,
  );
});
