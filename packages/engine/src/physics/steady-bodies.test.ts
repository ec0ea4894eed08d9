import { expect, test } from 'vitest';
import { parseTextMap } from '../assets/text-map';
import { createRandom, createWorld, Position } from '../core';
import { arena, room, run } from './arena.fixture';
import { Body, Platform } from './components';
import { createTerrain } from './create-terrain';
import { Obstacles } from './obstacles';
import { physics } from './physics';
import { advanceSteadyBodies } from './steady-bodies';
import { Terrain } from './terrain';

const ice = { kind: 'solid', properties: { grip: 0.15 } };
const tiles = { '#': 'solid', I: ice, '=': 'thin', '/': 'slope-up', L: 'slope-down' };

function crowd(seed: number, sweepAll: boolean) {
  const random = createRandom(seed);
  const tileSize = random.pick([8, 10, 16, 24]);
  const row = (cells: string) => Array.from({ length: 20 }, () => random.pick([...cells])).join('');
  const rows = Array.from({ length: 12 }, (_, y) => row(y % 4 === 3 ? '#####III=.' : `${'.'.repeat(30)}#=/L`));
  const world = createWorld({ plugins: [physics] });
  world.share(Terrain, createTerrain(parseTextMap(rows.join('\n'), { tileSize, tiles })));
  const place = () => Position({ x: random.int(0, 20 * tileSize), y: random.int(0, 11 * tileSize) });
  // It holds nothing, since its top is far overhead. But every body is near it, so none skips a sweep.
  const veil = world.spawn(Position());
  if (sweepAll) world.add(veil, Platform({ width: 1e5, height: 1e5, thin: true }));
  for (let i = 0; i < seed % 3; i++) world.spawn(place(), Platform({ vx: random.range(-30, 30), vy: 20, thin: i > 0 }));
  const size = () => random.pick([4, 12, 16, random.range(1, 30)]);
  const bodies = Array.from({ length: 30 }, () => {
    const vx = random.pick([0, 60, -60, random.range(-300, 300)]);
    return world.spawn(
      place(),
      Body({
        width: size(),
        height: size(),
        vx,
        bounce: 1,
        gravity: random.pick([900, 900, 900, 0]),
        vy: random.range(-200, 200),
      }),
    );
  });
  return { world, state: () => bodies.map((body) => ({ ...world.get(body, Position), ...world.get(body, Body) })) };
}

test.each([1, 2, 3, 4, 5, 6])('skipping sweeps, on a floor or in the air, changes nothing (seed %i)', (seed) => {
  const [skipping, sweeping] = [crowd(seed, false), crowd(seed, true)];
  for (let tick = 0; tick < 120; tick++) {
    skipping.world.step();
    sweeping.world.step();
    expect(JSON.stringify(skipping.state())).toBe(JSON.stringify(sweeping.state()));
  }
});

test('a body on an open floor is steady, and one in the air or at a wall is not', () => {
  const world = arena(room(10, 5));
  world.spawn(Position({ x: 80, y: 56 }), Body({ vx: 60 }));
  world.spawn(Position({ x: 80, y: 30 }), Body());
  world.spawn(Position({ x: 135, y: 56 }), Body({ vx: 60 }));
  run(world, 1);
  const obstacles = new Obstacles(world);
  obstacles.refresh();
  const rows = world.rows(Body);
  const others: number[] = [];
  const terrain = world.resource(Terrain) as NonNullable<Obstacles['terrain']>;
  const count = advanceSteadyBodies(world.columns(Position), world.columns(Body), terrain, obstacles, rows, others);
  expect(others.slice(0, count)).toEqual(rows.slice(1));
});

const FIELDS = ['width', 'height', 'maxFall', 'bounce', 'cornerCorrection', 'mass', 'pushSpeed'] as const;
const INVALID = [
  ...FIELDS.flatMap((field) => [NaN, -1].map((value) => [field, value] as const)),
  ...(['vx', 'vy', 'gravity', 'width', 'height', 'mass', 'bounce', 'cornerCorrection'] as const).flatMap((field) =>
    [NaN, Infinity].map((value) => [field, value] as const),
  ),
];

test('an invalid value in a steady body is reported', () => {
  for (const [field, value] of INVALID) {
    const world = arena(room(10, 5));
    world.spawn(Position({ x: 80, y: 56 }), Body({ vx: 60 }));
    run(world, 2);
    world.columns(Body)[field][world.rows(Body)[0]] = value;
    expect(() => world.step()).toThrow(`Body.${field} of entity`);
  }
});
