import { readFileSync } from 'node:fs';
import { Ball, Body, Position } from '@lostgame/engine';
import { describe, expect, test } from 'vitest';
import { fightOf, woundBoss } from '../bosses/fight';
import { Gulped, Sun } from '../bosses/sun/body';
import { CHAIN_TICKS, Chain, LINK_REACH, Link } from '../bosses/sun/chain';
import { PATTERNS } from '../bosses/sun/patterns';
import { Ride } from '../bosses/sun/ride';
import { outerStars } from '../bosses/sun/stars';
import { StrikeBegan } from '../bosses/sun/strikes';
import { WARNING_TICKS, Warned } from '../bosses/warning';
import { Aim, wrapped } from '../hero/aim-steering';
import { DIFFICULTIES } from '../level/level';
import { Boss, BossPart, bossOf } from '../state/boss';
import { Flight } from '../state/flight';
import { Damaged, Health } from '../state/health';
import { Hero, heroOf } from '../state/hero';
import { Skills } from '../state/mana';
import { Pip, pipOf } from '../state/pip';
import { Run } from '../state/run';
import { traceShot } from '../things/destination';
import { countLit, Shut, Star } from '../things/star-state';
import { driveFight } from './boss-fight.fixture';
import { compileLevel, createRun } from './create-run';

const SOURCE = readFileSync(new URL('../../../levels/3-boss.toml', import.meta.url), 'utf8');
/** Shots are tried 2° apart. */
const TRIES = Array.from({ length: 180 }, (_, index) => index);

function arena(difficulty = 'serene', source = SOURCE) {
  const world = createRun(compileLevel(source, { file: '3-boss.toml', difficulty }));
  const [hero, pip, entity] = [heroOf(world), pipOf(world), bossOf(world)];
  const [boss, sun, ride, chain, at] = [Boss, Sun, Ride, Chain, Position].map((part) => world.get(entity, part));
  const her = world.get(hero, Position);
  const { hold, until, heard, endPhase } = driveFight(world);
  const openStars = () =>
    world
      .rows(Star)
      .map((row) => world.entityAt(row))
      .filter((star) => !world.has(star, Shut));
  const sink = () => {
    Object.assign(world.get(boss.formation, Position), world.get(openStars()[0], Position));
    world.get(boss.formation, Flight).banks = 1;
  };
  const aim = () => until(() => world.get(hero, Hero).action === 'aim', 'attack');
  /** The degrees and the middle of the widest fan whose trace passes a test. */
  const widest = (accepts, ball = pip, bounces = 1) => {
    const works = TRIES.map((index) => accepts(traceShot(world, ball, 4 * index, 3, bounces)));
    const lengths = TRIES.map((first) => TRIES.findIndex((step) => !works[(first + step) % TRIES.length]));
    const longest = Math.max(...lengths);
    return { width: 2 * longest, direction: wrapped(4 * lengths.indexOf(longest) + 2 * (longest - 1)) };
  };
  const atTarget = () => widest(({ other }) => world.has(other, BossPart) && world.get(other, BossPart).weak);
  const shoot = (direction) => {
    world.get(hero, Aim).direction = direction;
    until(() => world.get(pip, Pip).state === 'loose');
  };
  return {
    ...{ world, hero, pip, boss, sun, ride, chain, at, her, hold, until, heard, endPhase, openStars, sink },
    ...{ aim, widest, atTarget, shoot },
    /** Skips to a phase, with her out of harm's way at `x`. */
    reach(phase, x = 200) {
      world.get(hero, Health).immune = true;
      her.x = x;
      until(() => boss.state === 'fight');
      while (boss.phase < phase) {
        endPhase();
        sink();
        until(() => boss.state === 'fight');
      }
    },
    /** Makes the ride's next bank, and returns how many degrees wide the shot was. */
    bank() {
      const { wounds } = boss;
      const isAfoot = ride.state === 'afoot';
      aim();
      // Turning round moves Pip, so she turns before the shot is chosen.
      world.get(hero, Aim).direction = atTarget().direction;
      hold(1, 'attack');
      const { width, direction } = atTarget();
      shoot(direction);
      if (isAfoot) until(() => ride.state === 'awaited');
      if (isAfoot) hold(1, 'skill');
      until(() => boss.wounds > wounds);
      hold(12);
      return width;
    },
  };
}

describe('the Sun', () => {
  test('curves a shot exactly as the aim line says, and gulps one that runs into it', () => {
    const { world, pip, boss, sun, reach, aim, shoot, hold, heard } = arena();
    const gulps = heard(Gulped);
    reach(0);
    aim();
    const { points, other } = traceShot(world, pip, 570, 3, 3);
    shoot(570);
    while (gulps.length === 0 && world.tick < 900) hold(1);
    expect([other, boss.wounds]).toEqual([sun.body, 0]);
    expect([gulps[0].x, gulps[0].y]).toEqual(points.slice(-2));
    expect(points.at(-2)).toBeGreaterThan(points[0] + 30);
  });

  test('throws a formation out of itself, which cannot be struck until it lands', () => {
    const { world, boss, at, reach, until, hold } = arena();
    reach(0);
    while (boss.state === 'fight') woundBoss(fightOf(world), at);
    until(() => boss.state === 'putt');
    hold(10);
    expect(world.get(boss.formation, Position).y).toBeLessThan(at.y);
    expect(world.get(boss.formation, Ball).ghost).toBe(true);
  });

  test.each(DIFFICULTIES)('on %s warns of every strike, and hurts her if she stays', (difficulty) => {
    for (const phase of [0, 1, 2]) {
      const { world, hero, reach, hold, heard } = arena(difficulty);
      reach(phase);
      Object.assign(world.get(hero, Health), { immune: false, invincibleTicks: 0 });
      const [warnings, strikes, hurts] = [Warned, StrikeBegan, Damaged].map(heard);
      hold(PATTERNS[difficulty].period);
      expect(strikes.map(({ time }) => time)).toEqual(warnings.map(({ time }) => time + WARNING_TICKS));
      expect(hurts).toHaveLength(1);
    }
  });

  test.each([
    ['"swap"]', ']', /needs the skill "swap"/],
    ['{ kind = "star", at = [19.5, 18], ring = 0 },', '', /needs a star in its own cell, and 5 round it/],
  ])('refuses an arena without %s', (part, instead, message) => {
    expect(() => arena('serene', SOURCE.replace(part, instead))).toThrow(message);
  });
});

describe.each(DIFFICULTIES)('on %s', (difficulty) => {
  const leastWidth = difficulty === 'serene' ? 10 : 6;

  test('each latch can be hit by a wide shot, and each pays', () => {
    const { world, boss, sun, reach, until, aim, atTarget, shoot, hold } = arena(difficulty);
    reach(0);
    for (let latch = 0; latch < 4; latch++) {
      until(() => world.get(sun.target, BossPart).solid);
      aim();
      const { width, direction } = atTarget();
      expect(width).toBeGreaterThanOrEqual(leastWidth);
      shoot(direction);
      until(() => boss.wounds > latch);
      hold(30);
    }
    expect([boss.state, world.resource(Run).coins]).toEqual(['stagger', 12]);
  });

  test('each chain can be threaded by one wide shot', () => {
    const { world, boss, reach, until, aim, widest, shoot, hold } = arena(difficulty);
    reach(1, 180);
    for (let round = 0; round < 3; round++) {
      until(() => world.rows(Link).length === 3);
      const links = world.rows(Link).map((row) => world.get(world.entityAt(row), Position));
      const passes = (points, { x, y }) =>
        points.some((along, index) => index % 2 === 0 && Math.hypot(along - x, points[index + 1] - y) <= LINK_REACH);
      aim();
      const { width, direction } = widest(({ points }) => links.every((link) => passes(points, link)));
      expect(width).toBeGreaterThanOrEqual(leastWidth);
      shoot(direction);
      until(() => boss.wounds > round);
      hold(30);
    }
    expect(boss.state).toBe('stagger');
  });

  test('five wide banks and a dive end the ride, and she never touches the floor', () => {
    const { boss, ride, reach, bank } = arena(difficulty);
    reach(2);
    for (let star = 0; star < 5; star++) {
      expect(bank()).toBeGreaterThanOrEqual(leastWidth);
      expect(ride.state).toBe('perched');
    }
    expect(bank()).toBeGreaterThanOrEqual(leastWidth);
    expect([boss.state, ride.state]).toEqual(['stagger', 'afoot']);
  });

  test('each putt is wide, and the last lights every star', () => {
    for (const x of difficulty === 'bold' ? [100, 540] : [100]) {
      const { world, boss, reach, endPhase, widest, sink, until } = arena(difficulty);
      reach(0, x);
      for (const phase of [0, 1, 2]) {
        until(() => boss.phase === phase);
        endPhase();
        expect(widest(({ into }) => into === 'star', boss.formation, 3).width).toBeGreaterThanOrEqual(leastWidth);
        sink();
      }
      until(() => world.resource(Run).phase === 'won');
      expect(countLit(world)).toBe(6);
    }
  });
});

test('an Insane latch turns away when she runs round, but not while Pip is out', () => {
  const { world, sun, at, her, reach, hold, aim, shoot } = arena('insane');
  const latch = world.get(sun.target, Position);
  reach(0);
  hold(150);
  const { x } = latch;
  aim();
  shoot(360);
  her.x = 500;
  hold(30);
  expect([x > at.x, latch.x]).toEqual([true, x]);
  hold(200);
  expect(latch.x).toBeLessThan(at.x);
});

test('a chain waits for its next link only so long', () => {
  const { world, boss, chain, reach, hold, aim, widest, shoot, until } = arena('bold');
  reach(1);
  hold(CHAIN_TICKS.rest + 1);
  const first = world.get(world.first(Link), Position);
  aim();
  shoot(
    widest(({ points }) => points.at(-2) < 290 && Math.hypot(points.at(-2) - first.x, points.at(-1) - first.y) < 34)
      .direction,
  );
  until(() => chain.length > 0);
  until(() => chain.ticks === PATTERNS.bold.chainTicks);
  expect(chain.length).toBeGreaterThan(0);
  hold(1);
  expect([chain.length, boss.wounds, world.rows(Link).length]).toEqual([0, 0, 3]);
});

describe('the ride', () => {
  test('needs a swap, which is chosen for her and always paid for', () => {
    const { world, boss, ride, reach, aim, atTarget, shoot, until, hold } = arena();
    reach(2);
    world.resource(Skills).mana = 0;
    aim();
    shoot(atTarget().direction);
    until(() => ride.state === 'awaited');
    hold(200);
    expect(boss.wounds).toBe(0);
    hold(1, 'skill');
    expect([boss.wounds, ride.state]).toEqual([1, 'perched']);
  });

  test('carries her with Pip, through an impatient tap', () => {
    const { world, hero, pip, her, reach, aim, shoot, hold } = arena();
    reach(2, 60);
    aim();
    shoot(540);
    hold(10);
    hold(1, 'skill');
    hold(6);
    hold(2, 'attack');
    hold(2);
    expect(world.get(hero, Hero).action).toBe('ball');
    expect(her.x).toBe(world.get(pip, Position).x);
    expect(world.get(pip, Ball).ghost).toBe(false);
  });

  test.each([
    ['serene', 3],
    ['bold', 2],
    ['insane', 0],
  ])('on %s leaves %i of three banks after a fall, and her own stars do not burn her', (difficulty, kept) => {
    const { world, hero, boss, ride, reach, bank, until, heard } = arena(difficulty);
    reach(2);
    for (let star = 0; star < 3; star++) bank();
    Object.assign(world.get(hero, Health), { immune: false, invincibleTicks: 0 });
    const hurts = heard(Damaged);
    until(() => ride.state === 'afoot');
    until(() => world.get(hero, Body).grounded && world.get(hero, Position).y > 300);
    expect([boss.wounds, hurts]).toEqual([kept, []]);
  });

  test('leaves only the heart open for the last putt', () => {
    const { world, reach, endPhase, openStars } = arena();
    reach(2);
    expect(openStars()).toEqual([]);
    endPhase();
    expect(openStars()).toHaveLength(1);
    expect(outerStars(world)).not.toContain(openStars()[0]);
  });
});
