import { Ball, Body, Bumper, Platform, Position } from '@lostgame/engine';
import { describe, expect, test } from 'vitest';
import { Enemy } from '../enemies/enemy';
import { BallPlayed } from '../enemies/fair-play';
import { Aim } from '../hero/aim-steering';
import { Taken } from '../state/ball-play';
import { Flight } from '../state/flight';
import { Health, harm } from '../state/health';
import { Pip, pipOf } from '../state/pip';
import { Run } from '../state/run';
import { traceShot } from '../things/destination';
import { Formation, FormationLost } from '../things/formation-state';
import { fire } from '../things/projectiles';
import { aim, strand } from './ball-play.fixture';
import { yard } from './yard.fixture';

const NEAR = { kind: 'formation', at: [12, 10] };
const AFAR = { kind: 'formation', at: [30, 4] };

/** One enemy that stays in its place, too far off to notice the hero. */
function facing(kind, at, things = [], options = {}) {
  const { side = -1, ...rest } = options;
  const made = yard([{ kind, at, range: 0, facing: side }, ...things], rest);
  const { world } = made;
  const enemy = world.first(Enemy);
  const plays = made.heard(BallPlayed);
  return {
    ...made,
    enemy,
    pip: pipOf(world),
    formation: world.first(Formation),
    moves: () => plays.map(({ move }) => move),
    state: () => world.get(enemy, Enemy).state,
    lostHealth: () => world.get(enemy, Health).max - world.get(enemy, Health).points,
  };
}

function line({ world, hero }) {
  const { target, direction, power } = world.get(hero, Aim);
  return traceShot(world, target, direction, power, Infinity);
}

/** Lets go, and gives the ball's place after each of that many ticks of flight. */
function flown({ world, hero, hold }, ticks) {
  const { target } = world.get(hero, Aim);
  const points = [];
  while (points.length < 2 * ticks) {
    const { time } = world;
    hold(1);
    if (world.time > time) points.push(world.get(target, Position).x, world.get(target, Position).y);
  }
  return points;
}

describe('the crawler', () => {
  test('is hit by a shot quicker than its curl', () => {
    const made = facing('crawler', [19, 11]);
    aim(made, 5, 15);
    expect(made.state()).toBe('watch');
    made.hold(40);
    expect([made.lostHealth(), made.moves()]).toEqual([15, []]);
  });

  test('takes no notice of an aim that is not at it', () => {
    const made = facing('crawler', [19, 11]);
    aim(made, -30, 60);
    expect(made.state()).toBe('patrol');
  });

  test('curled, kicks a straight shot unhurt along the aim line, and uncurls afterwards', () => {
    const made = facing('crawler', [19, 11]);
    aim(made, 4, 40);
    const { points, bounces } = line(made);
    expect(bounces[0].other).toBe(made.enemy);
    expect(flown(made, points.length / 2)).toEqual(points);
    expect([made.lostHealth(), made.moves()]).toEqual([0, ['curl', 'rebound']]);
    made.until(() => made.state() === 'patrol');
    expect(made.world.has(made.enemy, Bumper)).toBe(false);
  });

  test('curled, is cracked by a bank, and the line ends there', () => {
    const made = facing('crawler', [19, 11]);
    aim(made, 4, 40);
    aim(made, 11, 1);
    expect(line(made)).toMatchObject({ end: 'obstacle', other: made.enemy, bounces: { length: 1 } });
    made.hold(30);
    expect([made.state(), made.world.has(made.enemy, Bumper)]).toEqual(['dying', false]);
  });
});

describe('the hopper', () => {
  test('does not gape at iron, which it could not swallow', () => {
    const made = facing('hopper', [20, 11], [{ kind: 'iron', at: [12, 11] }]);
    aim(made, 0, 60);
    expect([made.state(), made.moves()]).toEqual(['patrol', []]);
  });

  /** A hopper turns about when it has no room to hop, so its side is set as it begins to gape. */
  function gaping(side, things, options) {
    const made = facing('hopper', [20, 11], things, options);
    aim(made, 5, 12);
    made.world.get(made.enemy, Enemy).facing = side;
    made.until(() => made.state() === 'play', 'attack');
    return made;
  }

  test.each([-1, 1])('swallows a formation where the line ends, and spits it toward side %i for no stroke', (side) => {
    const made = gaping(side, [NEAR]);
    const { world, formation } = made;
    expect(line(made)).toMatchObject({ end: 'obstacle', other: made.enemy });
    made.until(() => world.has(formation, Taken));
    made.until(() => !world.has(formation, Taken));
    expect([Math.sign(world.get(formation, Ball).vx), world.get(formation, Ball).vy]).toEqual([side, 0]);
    expect([made.moves(), made.lostHealth(), world.resource(Run).strokes]).toEqual([['gape', 'gulp', 'spit'], 0, 1]);
  });

  test('is hurt by the Pip that it spits, and a formation that he then hits is no stroke', () => {
    const made = gaping(1, [{ kind: 'formation', at: [26, 10] }]);
    made.until(() => made.world.get(made.formation, Ball).vx > 0);
    expect([made.lostHealth(), made.world.resource(Run).strokes]).toEqual([15, 0]);
  });

  test('cannot swallow a Pip who has banked', () => {
    const made = gaping(-1, []);
    aim(made, 10, 1);
    made.hold(40);
    expect([made.moves(), made.lostHealth()]).toEqual([['gape'], 30]);
  });

  test('gives a formation up when it is hit', () => {
    const made = gaping(1, [NEAR]);
    made.until(() => made.world.has(made.formation, Taken));
    harm(made.world, made.enemy, { amount: 1, cause: 'pickaxe', push: 1 });
    made.hold(1);
    expect(made.world.get(made.formation, Ball)).toMatchObject({ ghost: false, vx: 0 });
  });

  test('sends home a formation that it spits where it would be lost', () => {
    const made = gaping(1, [NEAR, { kind: 'star', at: [29, 9] }], { path: 'insane', rule: 'edge' });
    const losses = made.heard(FormationLost);
    made.until(() => made.world.get(made.formation, Formation).state !== 'loose');
    expect([made.world.get(made.formation, Formation).state, losses]).toEqual(['homing', []]);
    expect(made.world.get(made.formation, Position).x).toBeGreaterThan(27 * 16);
  });
});

describe('the charger', () => {
  test.each([
    ['Pip', []],
    ['a formation', [NEAR]],
  ])('returns %s faster from the front, where the line ends', (_, things) => {
    const made = facing('charger', [22, 11], things);
    aim(made, 1, 30);
    expect([made.state(), line(made).other]).toEqual(['play', made.enemy]);
    const ball = made.world.get(made.world.get(made.hero, Aim).target, Ball);
    made.hold(1);
    let before = 0;
    made.until(() => {
      before = ball.vx > 0 ? ball.vx : before;
      return ball.vx < 0;
    });
    expect(-ball.vx).toBeGreaterThan(before + 80);
    expect(made.lostHealth()).toBe(0);
  });

  test('is hurt from behind, and the line goes on through it', () => {
    const made = facing('charger', [22, 11], [], { side: 1 });
    aim(made, 1, 30);
    expect(line(made).end).toBe('rest');
    made.hold(50);
    expect([made.moves(), made.lostHealth()]).toEqual([[], 15]);
  });

  test('that steps into a line after the shot does not turn it', () => {
    const made = facing('charger', [52, 11], [NEAR]);
    aim(made, 0, 1);
    const { points } = line(made);
    const start = flown(made, 1);
    made.world.get(made.enemy, Position).x = 24 * 16;
    expect([...start, ...flown(made, points.length / 2 - 1)]).toEqual(points);
    expect(made.lostHealth()).toBe(40);
  });

  test('does not rally for ever with another', () => {
    const made = facing('charger', [28, 11], [AFAR, { kind: 'charger', at: [23, 11], range: 0, facing: 1 }]);
    strand(made, made.formation, 25, 10);
    made.world.get(made.formation, Ball).vx = 200;
    made.hold(300);
    expect(made.moves()).toEqual(['return', 'return', 'return']);
  });
});

describe('the bat', () => {
  function robbed(which) {
    const made = facing('bat', [24, 6], [AFAR]);
    strand(made, made[which], 21, 9);
    made.hold(2);
    expect(made.state()).toBe('watch');
    made.until(() => made.world.has(made[which], Taken));
    return made;
  }

  test('carries a stray formation a short way, once, and then it goes home', () => {
    const made = robbed('formation');
    const { world, formation } = made;
    made.until(() => !world.has(formation, Taken));
    const tiles = world.get(formation, Position).x / 16 - 21.5;
    expect(tiles).toBeGreaterThan(3);
    expect(tiles).toBeLessThan(5);
    made.until(() => world.get(formation, Position).x === 30.5 * 16);
    expect([made.moves(), world.resource(Run).strokes]).toEqual([['snatch', 'drop'], 0]);
  });

  test('drops it when killed', () => {
    const made = robbed('formation');
    harm(made.world, made.enemy, { amount: 99, cause: 'bolt', push: 1 });
    made.hold(1);
    expect(made.world.get(made.formation, Ball).ghost).toBe(false);
  });

  test('loses Pip to a tap at once, and otherwise within two seconds', () => {
    const ticksKept = (tap) => {
      const made = robbed('pip');
      if (tap) made.hold(2, 'attack');
      const ticks = made.until(() => made.world.get(made.pip, Pip).state === 'returning');
      expect(made.world.has(made.pip, Taken)).toBe(false);
      return ticks;
    };
    expect(ticksKept(true)).toBe(1);
    expect(ticksKept(false)).toBeGreaterThan(60);
    expect(ticksKept(false)).toBeLessThan(120);
  });
});

describe('the spitter', () => {
  function frozen(which) {
    const made = facing('spitter', [27, 11], [AFAR]);
    strand(made, made[which], 20, 9);
    made.until(() => made.world.has(made[which], Taken));
    return made;
  }

  test.each(['pip', 'formation'])('freezes a stray %s into a platform, which thaws', (which) => {
    const made = frozen(which);
    const { world, hero } = made;
    world.get(hero, Health).immune = true;
    world.add(hero, Position({ x: 20.5 * 16, y: 6 * 16 }));
    made.hold(40);
    expect(world.get(hero, Body).ground).toBe(made[which]);
    made.until(() => !world.has(made[which], Platform));
    made.hold(40);
    expect(world.get(hero, Position).y).toBeCloseTo(12 * 16 - 11, 1);
  });

  test('has its ice broken by a swing', () => {
    const made = frozen('formation');
    made.world.add(made.hero, Position({ x: 19 * 16, y: 10 * 16 }));
    made.hold(1, 'attack');
    made.hold(8);
    expect([made.moves(), made.world.get(made.formation, Ball).ghost]).toEqual([['freeze', 'thaw'], false]);
  });
});

test.each(['pip', 'formation'])("the lobber's bomb knocks a stray %s away, for no stroke", (which) => {
  const made = facing('lobber', [28, 11], [AFAR]);
  strand(made, made[which], 21, 9);
  made.until(() => made.moves().includes('blast'));
  expect(made.world.get(made[which], Ball).vx).toBeLessThan(-50);
  expect([made.world.get(made[which], Flight).plays, made.world.resource(Run).strokes]).toEqual([1, 0]);
});

test.each(['bat', 'spitter', 'lobber'])(
  "the %s and its shots leave a formation at home or at the hero's side",
  (kind) => {
    const made = facing(kind, [17, kind === 'bat' ? 7 : 11], [AFAR, { kind: 'formation', at: [20, 9] }]);
    made.world.get(made.hero, Health).immune = true;
    strand(made, made.formation, 12, 9);
    for (const column of [12, 20])
      fire(made.world, kind === 'lobber' ? 'fire' : 'ice', (column + 0.5) * 16, 7 * 16, 0, 90, 1);
    made.hold(200);
    expect(made.moves()).toEqual([]);
  },
);
