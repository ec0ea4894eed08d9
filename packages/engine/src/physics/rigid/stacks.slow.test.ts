import { describe, expect, it } from 'vitest';
import { createRandom, hypot, Position } from '../../core';
import { arena, room, run } from '../arena.fixture';
import { RigidBody } from '../components';

const FLOOR = 16 * 44;
const MINUTE = 3600;
const upTo = (count: number) => Array.from({ length: count }, (_, i) => i);

/** Default crates, each given as how many crates it is to the right, and how many are under it. */
function build(places: number[][]) {
  const world = arena(room(70, 45));
  const crates = places.map(([across, up]) => {
    const start = { x: 300 + 20 * across, y: FLOOR - 10 - 20 * up };
    const entity = world.spawn(Position(start), RigidBody());
    return { start, at: world.get(entity, Position), rigid: world.get(entity, RigidBody) };
  });
  const drift = () => Math.max(...crates.map(({ start, at }) => hypot(at.x - start.x, at.y - start.y)));
  return { world, crates, drift };
}

const column = upTo(30).map((up) => [(up % 3) / 40, up]);
const wall = upTo(100).map((i) => [i % 10, Math.floor(i / 10)]);
const pyramid = upTo(20).flatMap((up) => upTo(20 - up).map((across) => [across + up / 2, up]));

describe.each([
  ['a column of 30', column],
  ['a wall of 10 by 10', wall],
  ['a pyramid of 20 rows', pyramid],
])('%s', (_, places) => {
  it.each([
    ['up', places],
    ['down', [...places].reverse()],
  ])('that is built %s falls asleep where it is', (_, order) => {
    const { world, crates, drift } = build(order);
    run(world, 60);
    expect(crates.every(({ rigid }) => rigid.asleep)).toBe(true);
    expect(drift()).toBeLessThan(0.5);
  });

  it('stands for a minute while it is kept awake and nudged', { timeout: 120_000 }, () => {
    const { world, crates, drift } = build(places);
    const random = createRandom(1);
    run(world, MINUTE, (tick) => {
      for (const { rigid } of crates) rigid.restTicks = 0;
      if (tick % 120 === 60) crates[Math.floor(random.next() * crates.length)].rigid.vx += random.range(-40, 40);
    });
    expect(crates.some(({ rigid }) => rigid.asleep)).toBe(false);
    expect(drift()).toBeLessThan(3);
  });
});

describe('a stack', () => {
  // The middle of the top n crates is 0.11 × (n + 1) crates from that of the one under them, whose edge is at 0.5.
  const stairs = (count: number) => upTo(count).map((up) => [0.22 * up, up]);

  it.each([
    [4, false],
    [6, true],
    [12, true],
  ])('that leans topples only if its weight is past an edge (%d crates)', (count, topples) => {
    const { world, drift } = build(stairs(count));
    run(world, 240);
    expect(topples ? drift() > 40 : drift() < 0.5).toBe(true);
  });

  it('that is tall falls when a boulder hits it', () => {
    const { world, crates } = build(column);
    world.spawn(Position({ x: 240, y: FLOOR - 120 }), RigidBody({ shape: 'circle', radius: 20, density: 4, vx: 500 }));
    run(world, 300);
    expect(Math.min(...crates.map(({ at }) => at.y))).toBeGreaterThan(FLOOR - 200);
  });

  it('bears a crate a hundred times as heavy without being squashed', () => {
    const { world, crates, drift } = build(upTo(5).map((up) => [0, up]));
    crates[4].rigid.density = 100;
    run(world, 120);
    expect([drift() < 0.5, crates[4].rigid.asleep]).toEqual([true, true]);
  });

  it('holds its bottom crate by the friction of its whole weight', () => {
    const slide = (count: number) => {
      const { world, crates } = build(upTo(count).map((up) => [0, up]));
      run(world, 10);
      crates[0].rigid.vx = 60;
      run(world, 60);
      return crates[0].at.x - 300;
    };
    expect(slide(1)).toBeCloseTo(3.5, 0);
    expect(slide(4)).toBeLessThan(slide(1) / 3);
  });
});
