import { describe, expect, it } from 'vitest';
import { Position, type World } from '../core';
import { arena, record, room, run } from './arena.fixture';
import { Body, Platform } from './components';
import { Dashed, Jumped, Landed, Platformer } from './platformer-fields';

function spawnHero(world: World, x: number, feet: number, fields: Partial<typeof Platformer.defaults> = {}) {
  const entity = world.spawn(Position({ x, y: feet - 11 }), Body({ width: 10, height: 22 }), Platformer(fields));
  run(world, 2);
  const [at, body, hero] = [world.get(entity, Position), world.get(entity, Body), world.get(entity, Platformer)];
  return { world, at, body, hero };
}

const inRoom = (fields: Partial<typeof Platformer.defaults> = {}) => spawnHero(arena(room(40, 20)), 100, 304, fields);

/** Jumps with the button held for some ticks, and returns the height reached and the ticks spent near the top. */
function leap({ world, at, hero }: ReturnType<typeof spawnHero>, held: number) {
  const start = at.y;
  const heights: number[] = [];
  Object.assign(hero, { jumpPressed: true, jump: true });
  run(world, 60, (tick) => {
    hero.jump = tick < held;
    heights.push(start - at.y);
  });
  const height = Math.max(...heights);
  return { height, nearTop: heights.filter((each) => each > height - 2).length };
}

describe('running', () => {
  it('reaches 10 tiles a second in 0.09 s', () => {
    const { world, body, hero } = inRoom();
    hero.move = 1;
    run(world, 5);
    expect(body.vx).toBe(150);
    run(world, 1);
    expect(body.vx).toBe(160);
  });

  it('slides much farther on ice', () => {
    const [rock, ice] = ['#', 'I'].map((floor) => {
      const { world, at, body } = spawnHero(arena(room(40, 5, floor)), 100, 64);
      body.vx = 160;
      run(world, 90);
      return at.x - 100;
    });
    expect(rock).toBeLessThan(6);
    expect(ice).toBeGreaterThan(32);
  });

  it('has neither control nor friction while stunned', () => {
    const { world, body, hero } = inRoom();
    Object.assign(hero, { stunTicks: 10, move: 1, jumpPressed: true });
    body.vx = -100;
    run(world, 10);
    expect([body.vx, body.grounded, hero.stunTicks]).toEqual([-100, true, 0]);
  });
});

describe('jumping', () => {
  it('rises one tile when tapped and three and a half when held', () => {
    expect(leap(inRoom(), 1).height / 16).toBeCloseTo(1, 1);
    expect(Math.abs(leap(inRoom(), 60).height / 16 - 3.5)).toBeLessThan(0.1);
  });

  it('lingers at the apex', () => {
    expect(leap(inRoom(), 60).nearTop).toBeGreaterThan(leap(inRoom({ apexGravityScale: 1 }), 60).nearTop + 2);
  });

  it.each([
    [6, 1],
    [7, 0],
  ])('pressed %d ticks after leaving a ledge, jumps %d times', (late, count) => {
    const { world, body, hero } = spawnHero(arena(['.', '.', '###']), 20, 32);
    const jumps = record(world, Jumped);
    hero.move = 1;
    while (body.grounded) world.step();
    run(world, late - 1);
    hero.jumpPressed = true;
    run(world, 10);
    expect(jumps).toHaveLength(count);
  });

  it.each([
    [5, 1],
    [6, 0],
  ])('pressed %d ticks before landing, jumps %d times', (early, count) => {
    const { world, body, hero } = spawnHero(arena(room(10, 20)), 60, 200);
    const start = world.snapshot();
    let ticks = 0;
    for (; !body.grounded; ticks++) world.step();
    world.restore(start);
    const jumps = record(world, Jumped);
    run(world, ticks - early);
    hero.jumpPressed = true;
    run(world, 20);
    expect(jumps).toHaveLength(count);
  });

  it('slips round a corner that it clips by 4 px, but not by 5', () => {
    const rows = ['.', '.', '##', '.', '.', '######'];
    expect(leap(spawnHero(arena(rows), 33, 80), 60).height).toBeGreaterThan(50);
    expect(leap(spawnHero(arena(rows), 32, 80), 60).height).toBe(10);
  });

  it('keeps the momentum of a moving platform, and lands where it left it', () => {
    const world = arena(['.']);
    const platform = world.spawn(Position({ x: 0, y: 104 }), Platform({ width: 48, vx: 80 }));
    const rider = spawnHero(world, 0, 100);
    leap(rider, 60);
    expect(rider.body.ground).toBe(platform);
    expect(Math.abs(rider.at.x - world.get(platform, Position).x)).toBeLessThan(4);
  });

  it('does not cut a bounce that the game gives it', () => {
    const { world, body, hero } = inRoom();
    Object.assign(hero, { jumpPressed: true, jump: true });
    run(world, 10);
    hero.jump = false;
    body.vy = -280;
    run(world, 3);
    expect(body.vy).toBeCloseTo(-240);
  });

  it('reports one jump and one landing', () => {
    const player = inRoom();
    const [jumps, landings] = [record(player.world, Jumped), record(player.world, Landed)];
    leap(player, 60);
    expect(jumps).toMatchObject([{ x: 100, y: 304, wall: 0 }]);
    expect(landings).toMatchObject([{ x: 100, y: 304 }]);
    expect(landings[0].speed).toBeGreaterThan(300);
  });

  it('drops through one thin platform with down held, and jumps from solid ground', () => {
    const player = spawnHero(arena(['.', '.', '===', '===', '.', '.', '###']), 24, 32, { drop: true });
    expect([leap(player, 1).height < 0, player.at.y]).toEqual([true, 37]);
    leap(player, 1);
    expect(leap(player, 1).height).toBeGreaterThan(15);
  });

  it('hangs with no gravity', () => {
    const { world, at, hero } = spawnHero(arena(room(10, 20)), 60, 100);
    const { y } = at;
    hero.gravityScale = 0;
    run(world, 30);
    expect(at.y).toBe(y);
  });
});

describe('dash and walls', () => {
  it('dashes four tiles on the level, once an airtime, and only if allowed', () => {
    const { world, at, hero } = spawnHero(arena(room(40, 60)), 100, 100, { dashPressed: true });
    const dashes = record(world, Dashed);
    const { y } = at;
    Object.assign(hero, { canDash: true, dashPressed: true });
    run(world, 10);
    expect([at.x, at.y]).toEqual([expect.closeTo(164), y]);
    run(world, 60, () => Object.assign(hero, { dashPressed: true }));
    expect(dashes).toHaveLength(1);
  });

  it('slides down a wall only if it can wall jump', () => {
    const speeds = [true, false].map((canWallJump) => {
      const { world, body } = spawnHero(arena(room(10, 40)), 21, 100, { canWallJump, move: -1 });
      run(world, 40);
      return body.vy;
    });
    expect(speeds).toEqual([70, 380]);
  });

  it('climbs a shaft much faster than a single wall', () => {
    const [shaft, single] = [true, false].map((alternate) => {
      const fields = { canWallJump: true, move: -1, jump: true };
      const { world, at, body, hero } = spawnHero(arena(room(5 + (alternate ? 0 : 9), 80)), 21, 1200, fields);
      run(world, 240, () => {
        hero.jumpPressed = body.wall !== 0;
        if (alternate && body.wall) hero.move = -body.wall;
      });
      return 1189 - at.y;
    });
    expect(single).toBeGreaterThan(0);
    expect(shaft).toBeGreaterThan(2 * single);
  });
});
