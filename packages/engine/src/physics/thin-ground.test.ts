// Thin ground of any shape and speed holds feet that were above it, and lets go on down and jump.

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { load, tmx } from '../assets/tiled/maps.fixture';
import { createWorld, Position, type World } from '../core';
import { arena, run } from './arena.fixture';
import { Body, Platform, RigidBody } from './components';
import { createTerrain } from './create-terrain';
import { platformer } from './platformer';
import { Platformer } from './platformer-fields';
import { spawnBridge } from './rigid/assemblies';
import { RigidGravity } from './rigid/components';
import { Terrain } from './terrain';

const between = (min: number, max: number) =>
  fc.integer({ min: Math.round(min * 97), max: Math.round(max * 97) }).map((n) => n / 97);
const direction = fc.constantFrom(-1, 0, 1);
/** What is held, for five ticks each. */
const play = fc.array(fc.record({ move: direction, jump: fc.boolean(), dashPressed: fc.boolean() }), {
  minLength: 12,
  maxLength: 12,
});

function spawnHero(world: World, x: number, feet: number) {
  const entity = world.spawn(
    Position({ x, y: feet - 7 }),
    Body({ width: 10, height: 14 }),
    Platformer({ canDash: true }),
  );
  const at = world.get(entity, Position);
  return { at, body: world.get(entity, Body), self: world.get(entity, Platformer), feet: () => at.y + 7 };
}

/** A world with one surface, and the height of its highest point under a hero at x. */
interface Scene {
  world: World;
  top(x: number): number;
}

function lift(vx: number, vy: number): Scene {
  const world = createWorld({ plugins: [platformer] });
  const at = world.get(world.spawn(Position({ y: 4 }), Platform({ width: 9000, thin: true, vx, vy })), Position);
  return { world, top: () => at.y - 4 };
}

/** A weightless plank that is too heavy for the hero to move. */
function plank(vx: number, vy: number, angle: number): Scene {
  const world = arena(['.']);
  world.resource(RigidGravity).y = 0;
  const fields = { width: 9000, height: 6, thin: true, density: 1e9, vx, vy, angle };
  const at = world.get(world.spawn(Position({ y: 3 / Math.cos(angle) }), RigidBody(fields)), Position);
  const slope = Math.tan(angle);
  return { world, top: (x) => at.y - 3 / Math.cos(angle) + (x - at.x) * slope - 5 * Math.abs(slope) };
}

/** Thin terrain from a shape drawn in Tiled, which the grid cuts into pieces. */
async function drawn(shape: string): Promise<World> {
  const world = createWorld({ plugins: [platformer] });
  world.share(Terrain, createTerrain(await load(tmx(`<objectgroup class="thin">${shape}</objectgroup>`))));
  return world;
}

/** A straight slope through the origin: a line, or the top of a polygon of some thickness. */
async function ramp(slope: number, thickness: number): Promise<Scene> {
  const [left, right] = [-401 * slope, 401 * slope];
  const line = `-401,${left} 401,${right}`;
  const shape = thickness
    ? `<polygon points="${line} 401,${right + thickness} -401,${left + thickness}"/>`
    : `<polyline points="${line}"/>`;
  return { world: await drawn(`<object>${shape}</object>`), top: (x) => x * slope - 5 * Math.abs(slope) };
}

const SURFACES: Record<string, fc.Arbitrary<() => Scene | Promise<Scene>>> = {
  'a lift': fc.tuple(between(-600, 600), between(-600, 600)).map((speeds) => () => lift(...speeds)),
  'a very fast lift': fc.tuple(between(-3000, 3000), between(-5000, 5000)).map((speeds) => () => lift(...speeds)),
  'a plank': fc.tuple(between(-300, 300), between(-600, 600), between(-0.8, 0.8)).map((pose) => () => plank(...pose)),
  'a slope': fc.tuple(between(-1.3, 1.3), fc.constantFrom(0, 4, 40)).map((shape) => () => ramp(...shape)),
};
/** In pixels. Corners of drawn shapes are rounded to a fine grid. */
const EPSILON = 0.01;

describe.each(Object.entries(SURFACES))('%s', (_, surface) => {
  it('holds feet that were above it', async () => {
    const property = fc.asyncProperty(
      surface,
      between(-30, 50),
      between(-400, 400),
      play,
      async (make, height, vy, inputs) => {
        const { world, top } = await make();
        const { at, body, self, feet } = spawnHero(world, 0, top(0) - height);
        body.vy = vy;
        let wasAbove = height > 0;
        let depth = 0;
        for (const input of inputs) {
          Object.assign(self, input, { jumpPressed: input.jump });
          run(world, 5, () => {
            if (wasAbove) depth = Math.max(depth, feet() - top(at.x));
            wasAbove ||= feet() < top(at.x) - EPSILON;
          });
        }
        expect(depth).toBeLessThan(EPSILON);
      },
    );
    await fc.assert(property, { seed: 34, numRuns: 40, endOnFailure: true });
  });

  it('lets go on down and jump, standing or running', async () => {
    const property = fc.asyncProperty(surface, direction, direction, async (make, before, after) => {
      const { world, top } = await make();
      const { at, body, self, feet } = spawnHero(world, 0, top(0) - 0.1);
      // The surface may be sinking faster than the hero can fall.
      Object.assign(body, { gravity: 0, vy: 6000 });
      Object.assign(self, { maxFall: 6000 });
      world.step();
      Object.assign(self, { maxFall: 380, move: before });
      run(world, 10);
      expect(body.grounded).toBe(true);
      Object.assign(self, { drop: true, jumpPressed: true, move: after });
      run(world, 50, () => expect(body.grounded).toBe(false));
      expect(feet() - top(at.x)).toBeGreaterThan(14);
    });
    await fc.assert(property, { seed: 34, numRuns: 30, endOnFailure: true });
  });
});

describe('a drop', () => {
  it.each([2, 8, 40])('from a sinking lift stops at a thin floor %d px below', (clearance) => {
    const world = arena(['.', '.', '.', '.', '.', '.', '===']);
    const start = 96 - clearance - 5 * 3;
    const platform = world.spawn(Position({ x: 24, y: start + 4 }), Platform({ width: 48, thin: true }));
    const { self, feet } = spawnHero(world, 24, start);
    world.step();
    world.get(platform, Platform).vy = 300;
    run(world, 2);
    Object.assign(self, { drop: true, jumpPressed: true });
    run(world, 40);
    expect(feet()).toBe(96);
  });

  it('is refused with one foot on solid ground, but not under a low roof', () => {
    const world = arena(['.', '.', '#===']);
    world.spawn(Position({ x: 48, y: 17.5 }), Platform({ height: 1 }));
    const heroes = [spawnHero(world, 18, 32), spawnHero(world, 48, 32)];
    world.step();
    for (const { self } of heroes) Object.assign(self, { drop: true, jumpPressed: true });
    run(world, 40);
    expect(heroes.map(({ feet }) => feet() > 32)).toEqual([false, true]);
  });

  it('goes through a bridge that springs back up', () => {
    for (let x = 110; x < 215; x += 13) {
      const world = arena([...Array(6).fill('.'), '######........######']);
      spawnBridge(world, { x0: 96, y0: 96, x1: 224, y1: 96, planks: 8 });
      const { self, body, feet } = spawnHero(world, x, 60);
      while (!body.grounded) world.step();
      Object.assign(self, { drop: true, jumpPressed: true });
      run(world, 30);
      expect(feet()).toBeGreaterThan(150);
    }
  });

  it('goes right through a round shape', async () => {
    for (let x = 14; x < 50; x += 3) {
      const world = await drawn('<object width="64" height="64"><ellipse/></object>');
      const { self, body, feet } = spawnHero(world, x, -1);
      run(world, 15);
      expect(body.grounded).toBe(true);
      Object.assign(self, { drop: true, jumpPressed: true });
      run(world, 40);
      expect(feet()).toBeGreaterThan(100);
    }
  });
});

it('a jump that does not clear a thin slope catches on none of its joins', async () => {
  for (let x = 0; x < 16; x += 1.5) {
    const { world, top } = await ramp(-0.9, 4);
    const { body } = spawnHero(world, x, top(x) + 2);
    run(world, 20, () => expect(body.grounded).toBe(false));
  }
});

it('thin stairs that turn back on themselves can be walked to the top of each flight', async () => {
  const world = await drawn('<object><polyline points="0,64 64,0 0,-64"/></object>');
  const { at, body, self, feet } = spawnHero(world, 10, 48);
  run(world, 5);
  self.move = 1;
  while (at.x < 62) run(world, 1, () => expect(body.grounded).toBe(true));
  expect(feet()).toBeCloseTo(0);
});

it.each([100, 300, 600])('a lift rising at %d px/s picks up a crate that lies above it', (speed) => {
  for (let start = 60; start < 70; start += 2) {
    const world = arena(['.', '.', '===']);
    const platform = world.spawn(Position({ x: 24, y: start }), Platform({ width: 48, thin: true, vy: -speed }));
    const crate = world.spawn(Position({ x: 24, y: 22 }), RigidBody({ asleep: true }));
    run(world, 60);
    expect(world.get(crate, Position).y).toBeLessThan(world.get(platform, Position).y - 12);
  }
});
