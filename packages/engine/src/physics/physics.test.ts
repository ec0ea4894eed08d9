import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createWorld, Position, type World } from '../core';
import { arena, record, room, run } from './arena.fixture';
import { Body, Crushed, Platform } from './components';
import { physics } from './physics';
import { Terrain } from './terrain';

function spawnBody(world: World, x: number, y: number, fields: Partial<typeof Body.defaults> = {}) {
  const entity = world.spawn(Position({ x, y }), Body({ width: 10, height: 22, ...fields }));
  return { entity, at: world.get(entity, Position), body: world.get(entity, Body) };
}

const between = (min: number, max: number) => fc.integer({ min: min * 97, max: max * 97 }).map((n) => n / 97);

describe('a body on tiles', () => {
  it('runs across 200 tiles either way, from any start, without losing speed or ground', () => {
    for (const [start, vx] of [
      [24.37, 160],
      [24.999, 161.7],
      [3270.01, -160],
    ]) {
      const world = arena(room(206, 4));
      const { at, body } = spawnBody(world, start, 37, { vx });
      let steady = true;
      run(world, 1200, () => {
        steady &&= body.grounded && body.vx === vx && at.y === 37;
      });
      expect(steady).toBe(true);
      expect(at.x).toBeCloseTo(start + vx * 20);
    }
  });

  it('falls as fast while pushing into a wall as in the open', () => {
    const world = arena(room(10, 40));
    const pusher = spawnBody(world, 21, 40);
    const free = spawnBody(world, 80, 40);
    run(world, 120, () => {
      pusher.body.vx = -160;
      expect(pusher.at.y).toBe(free.at.y);
    });
    expect([pusher.body.wall, pusher.body.grounded]).toEqual([-1, true]);
  });

  it('crosses no wall, thin floor or platform at any speed, even aimed at a join', () => {
    const world = arena(['....#', '....#', '....#', '==..#']);
    world.spawn(Position({ x: 48, y: -100 }), Platform({ height: 1 }));
    const across = spawnBody(world, 8, 16, { vx: 1e6, gravity: 0 });
    const down = spawnBody(world, 16, -500, { vy: 1e6, gravity: 0 });
    const up = spawnBody(world, 48, 30, { vy: -1e6, gravity: 0 });
    world.step();
    expect([across.at.x, down.at.y, up.at.y]).toEqual([59, 37, -88.5]);
  });

  it('climbs and descends slopes at full speed with its feet down', () => {
    const world = arena(['.', '.', '....../##L', '...../####L', '..../######L', '#'.repeat(20)]);
    const { at, body } = spawnBody(world, 20.3, 69, { vx: 160 });
    let highest = at.y;
    run(world, 90, () => {
      highest = Math.min(highest, at.y);
      expect([body.grounded, body.vx]).toEqual([true, 160]);
      expect(at.y + 11 + body.footGap).toBeCloseTo(world.resource(Terrain).floorBelow(at.x, at.y, 99) ?? 0);
    });
    expect([highest, at.x, at.y]).toEqual([expect.closeTo(21), expect.closeTo(260.3), expect.closeTo(69)]);
  });

  it('jumps up through a thin tile, lands on it, and drops through on request', () => {
    const world = arena(['.', '.', '===', '.', '.', '###']);
    const { at, body } = spawnBody(world, 24, 69, { vy: -330 });
    run(world, 60);
    expect(at.y).toBe(21);
    body.dropThrough = true;
    run(world, 60);
    expect(at.y).toBe(69);
  });

  it('turns at walls when it bounces, and takes the grip of the tile under its middle', () => {
    const world = arena(['.', '.....#', '##III#']);
    const { at, body } = spawnBody(world, 8.5, 21, { vx: 60, bounce: 1 });
    run(world, 70, () => expect(body.grip).toBe(at.x < 32 ? 1 : 0.15));
    expect(body.vx).toBe(-60);
  });

  it('comes out of a floor that it was put in', () => {
    const world = arena(room(8, 5));
    const { at, body } = spawnBody(world, 50, 60);
    run(world, 5);
    expect([at.x, at.y, body.grounded]).toEqual([50, 53, true]);
  });

  it('needs no terrain', () => {
    const world = createWorld({ plugins: [physics] });
    world.spawn(Position({ x: 0, y: 100 }), Platform());
    const { at } = spawnBody(world, 0, 0);
    run(world, 60);
    expect(at.y).toBe(85);
  });

  it('meets whole tiles exactly as it meets platforms of the same shape', () => {
    const rows = ['##########', '#........#', '#..==..#.#', '#........#', '#.#...II.#', '#...#....#', '##########'];
    const kicks = fc.array(fc.tuple(between(-400, 400), between(-900, 900)), { minLength: 12, maxLength: 12 });
    const property = fc.property(kicks, fc.constantFrom(0, 4), (velocities, cornerCorrection) => {
      const [tiled, built] = [arena(rows), arena(['.'])];
      for (const [row, line] of rows.entries()) {
        for (const [column, tile] of [...line].entries()) {
          const platform = Platform({ height: 16, thin: tile === '=', grip: tile === 'I' ? 0.15 : 1 });
          if (tile !== '.') built.spawn(Position({ x: 16 * column + 8, y: 16 * row + 8 }), platform);
        }
      }
      const both = [tiled, built].map((world) => spawnBody(world, 24, 30, { height: 12, cornerCorrection }));
      for (const [vx, vy] of velocities) {
        for (const { body } of both) Object.assign(body, { vx, vy });
        run(tiled, 10, () => built.step());
        const [a, b] = both.map(({ at, body }) => [at.x, at.y, body.grounded, body.wall, body.ceiling, body.grip]);
        expect(a).toEqual(b);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });
});

describe('a body among platforms', () => {
  it.each([
    [false, 90, -120],
    [false, -90, 300],
    [true, 90, -120],
    [true, -90, 300],
  ])('rides one (thin: %s) moving at %d, %d', (thin, vx, vy) => {
    const world = arena(['.']);
    const platform = world.spawn(Position({ x: 0, y: 100 }), Platform({ width: 48, thin }));
    const { at, body } = spawnBody(world, 5, 85);
    world.step();
    Object.assign(world.get(platform, Platform), { vx, vy });
    run(world, 60, () => expect(body.ground).toBe(platform));
    expect([at.x, at.y]).toEqual([expect.closeTo(5 + vx), expect.closeTo(85 + vy)]);
  });

  it('stops riding when the game moves it away', () => {
    const world = arena(['.']);
    world.spawn(Position({ x: 0, y: 100 }), Platform({ vx: 60 }));
    const { at } = spawnBody(world, 0, 85);
    run(world, 3);
    at.x = 500;
    world.step();
    expect(at.x).toBe(500);
  });

  it('is picked up by a thin platform that rises through the floor', () => {
    const world = arena(room(8, 12));
    const platform = world.spawn(Position({ x: 60, y: 200 }), Platform({ width: 48, thin: true, vy: -100 }));
    const { body } = spawnBody(world, 60, 165);
    run(world, 40);
    expect(body.ground).toBe(platform);
  });

  it('is pushed along, and then crushed once, but never into the wall', () => {
    const world = arena(room(10, 5));
    const crushes = record(world, Crushed);
    const platform = world.spawn(Position({ x: 40, y: 40 }), Platform({ width: 32, height: 48, vx: 60 }));
    const { entity, at } = spawnBody(world, 70, 53);
    run(world, 40);
    expect([at.x, crushes]).toEqual([expect.closeTo(101), []]);
    run(world, 50);
    expect([at.x, crushes]).toEqual([expect.closeTo(139), [{ entity, platform }]]);
  });

  it('is put outside a gate that closes round it', () => {
    const world = arena(room(10, 5));
    const { at } = spawnBody(world, 70, 53);
    world.spawn(Position({ x: 72, y: 40 }), Platform({ height: 48 }));
    world.step();
    expect(at.x).toBe(59);
  });
});
