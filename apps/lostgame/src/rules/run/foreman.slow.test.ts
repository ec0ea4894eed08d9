import { readFileSync } from 'node:fs';
import { Platform, Position } from '@lostgame/engine';
import { describe, expect, test } from 'vitest';
import { BossChanged, BossWounded, Clanked } from '../bosses/fight';
import { Vaulted } from '../bosses/foreman/bump';
import { foreman } from '../bosses/foreman/foreman';
import { Rally } from '../bosses/foreman/rally';
import { RIG, Rig } from '../bosses/foreman/rig';
import { Rock } from '../bosses/foreman/rocks';
import { WARNING_TICKS, Warned } from '../bosses/warning';
import { Aim } from '../hero/aim-steering';
import { DIFFICULTIES } from '../level/level';
import { Boss, BossPart, bossOf } from '../state/boss';
import { Flight } from '../state/flight';
import { Damaged, Health } from '../state/health';
import { Hero, heroOf } from '../state/hero';
import { Pip, pipOf } from '../state/pip';
import { Run } from '../state/run';
import { traceShot } from '../things/destination';
import { Formation } from '../things/formation-state';
import { Star } from '../things/star-state';
import { driveFight } from './boss-fight.fixture';
import { compileLevel, createRun } from './create-run';

const SOURCE = readFileSync(new URL('../../../levels/1-boss.toml', import.meta.url), 'utf8');

function arena(difficulty = 'serene', source = SOURCE) {
  const world = createRun(compileLevel(source, { file: '1-boss.toml', difficulty }));
  const [hero, entity] = [heroOf(world), bossOf(world)];
  const [boss, rig, at, her] = [Boss, Rig, Position]
    .map((part) => world.get(entity, part))
    .concat(world.get(hero, Position));
  const { hold, until, heard, endPhase } = driveFight(world);
  const putIn = (place) => {
    Object.assign(world.get(boss.formation, Position), { x: place.x, y: place.y });
    world.get(boss.formation, Flight).banks = 1;
  };
  const star = world.get(world.first(Star), Position);
  return {
    ...{ world, hero, boss, rig, at, her, hold, until, heard, endPhase, putIn, star },
    /** Skips to a phase, with her `gap` pixels before the rig. */
    reach(phase, gap = 200) {
      until(() => boss.state === 'fight');
      while (boss.phase < phase) {
        endPhase();
        putIn(star);
        until(() => boss.state === 'fight');
      }
      her.x = at.x + rig.facing * gap;
      hold(1, rig.facing > 0 ? 'left' : 'right');
    },
    aim: () => until(() => world.get(hero, Hero).action === 'aim', 'attack'),
    isPipHome: () => world.get(pipOf(world), Pip).state === 'following',
  };
}

describe('any boss', () => {
  test('makes a total of three with no formation placed, and allows no second', () => {
    expect(compileLevel(SOURCE, { file: 'x.toml' })).toMatchObject({ total: 3, pass: 3, par: 3 });
    const twins = SOURCE.replace('things = [{', 'things = [{ kind = "foreman", at = [9, 18] }, {');
    expect(() => arena('serene', twins)).toThrow(/1-boss.toml.*only one boss/);
  });

  test('is won only after three putts and the defeat', () => {
    const { world, boss, reach, endPhase, putIn, star, until, heard } = arena();
    const changes = heard(BossChanged);
    reach(2);
    endPhase();
    putIn(star);
    until(() => boss.state === 'defeat' && boss.ticks > 100);
    expect(world.resource(Run)).toMatchObject({ counted: 3, phase: 'playing' });
    until(() => world.resource(Run).phase === 'won');
    const round = ['fight', 'stagger', 'putt'];
    expect(changes.map(({ state }) => state)).toEqual([...round, ...round, ...round, 'defeat', 'gone']);
  });

  test.each([
    ['serene', 100],
    ['bold', 10],
  ])('on %s leaves her %i health after a phase', (difficulty, points) => {
    const { world, hero, reach, endPhase } = arena(difficulty);
    reach(0);
    world.get(hero, Health).points = 10;
    endPhase();
    expect(world.get(hero, Health).points).toBe(points);
  });

  test('gives back a formation that goes over the edge, even on Insane', () => {
    const { world, boss, reach, endPhase, putIn, hold, until } = arena('insane');
    reach(0);
    endPhase();
    putIn({ x: -40, y: 0 });
    hold(2);
    expect(world.get(boss.formation, Formation).state).toBe('absent');
    until(() => world.get(boss.formation, Formation).state === 'loose');
    expect(world.resource(Run).lost).toBe(0);
  });

  test('lets Rewind take back a putt, but not a phase', () => {
    const { world, boss, her, reach, endPhase, putIn, star, aim, hold, until } = arena(
      'serene',
      SOURCE.replace('"bolt"', '"rewind"'),
    );
    const rewind = () => {
      hold(2, 'skill');
      until(() => !world.rewinding);
    };
    reach(0);
    endPhase();
    const ball = world.get(boss.formation, Position);
    const tee = { x: ball.x, y: ball.y };
    Object.assign(her, { x: tee.x + 20 });
    hold(30);
    aim();
    hold(12);
    expect(world.resource(Run).strokes).toBe(1);
    rewind();
    expect([boss.state, world.resource(Run).strokes, ball.x, ball.y]).toEqual(['putt', 0, tee.x, tee.y]);
    hold(2);
    aim();
    hold(12);
    putIn(star);
    until(() => boss.state === 'fight');
    rewind();
    expect([boss.state, boss.phase]).toEqual(['fight', 1]);
  });

  test.each(['attack', 'skill'])('clanks at %s, even on a weak part', (control) => {
    const { boss, rig, at, her, reach, until, hold, heard } = arena();
    reach(0);
    until(() => rig.act === 'stuck');
    hold(90);
    const clanks = heard(Clanked);
    her.x = at.x + rig.facing * (RIG.back - 20);
    hold(1, 'left');
    hold(1, control);
    hold(30);
    expect([clanks.length, boss.wounds]).toEqual([1, 0]);
    hold(20, 'attack');
    expect(clanks, 'the swing that begins an aim').toHaveLength(1);
  });
});

describe.each(DIFFICULTIES)('on %s the Foreman', (difficulty) => {
  test.each([0, 1, 2])('warns 0.9 s before each hurt of phase %i', (phase) => {
    const { world, hero, reach, hold, heard } = arena(difficulty);
    const [warnings, hurts] = [heard(Warned), heard(Damaged)];
    reach(phase);
    Object.assign(world.get(hero, Health), { points: 1000, max: 1000, invincibleTicks: 0 });
    hold(900);
    expect(hurts.length).toBeGreaterThan(0);
    for (const { time } of hurts) {
      const isTimely = (warning) => time - warning.time >= WARNING_TICKS - 1 && time - warning.time < 4 * WARNING_TICKS;
      expect(warnings.some(isTimely)).toBe(true);
    }
  });

  test('throws her over him, unhurt, for any held jump within half a second', () => {
    const { world, rig, at, her, reach, until, hold, heard } = arena(difficulty);
    reach(0, 380);
    const [vaults, hurts] = [heard(Vaulted), heard(Damaged)];
    until(() => rig.act === 'charge');
    const start = world.snapshot();
    until(() => hurts.length > 0);
    const arrival = hurts[0].time;
    for (const early of [3, 10, 20, 33]) {
      world.restore(start);
      [vaults.length, hurts.length] = [0, 0];
      until(() => world.time >= arrival - early);
      hold(40, 'jump');
      until(() => rig.act !== 'charge');
      expect([hurts.length, vaults.length > 0, her.x > at.x], `${early} ticks early`).toEqual([0, true, true]);
    }
  });
});

test('the aim line ends at the boiler where Pip wounds it, and his armour only clanks', () => {
  const { world, hero, boss, rig, at, her, reach, until, hold, aim, heard, isPipHome } = arena();
  const [wounds, clanks] = [heard(BossWounded), heard(Clanked)];
  reach(0);
  aim();
  until(() => clanks.length > 0);
  expect(boss.wounds).toBe(0);
  until(() => rig.act === 'stuck');
  her.x = at.x + 240;
  hold(30);
  hold(1, 'left');
  aim();
  const trace = traceShot(world, pipOf(world), world.get(hero, Aim).direction, 3, 3);
  expect(world.get(trace.other, BossPart).weak).toBe(true);
  until(() => wounds.length > 0);
  expect([wounds[0].x, wounds[0].y]).toEqual(trace.points.slice(-2));
  until(isPipHome);
  expect([boss.wounds, world.resource(Run).strokes, world.resource(Run).coins]).toEqual([1, 0, 3]);
});

test.each([130, 190, 250])('parked, he can be hit from %i px only by a bank, which is 10° wide', (gap) => {
  const { world, reach, aim } = arena();
  reach(1, gap);
  aim();
  const traces = Array.from({ length: 360 }, (_, degrees) => traceShot(world, pipOf(world), 2 * degrees, 3, 4));
  const isHit = ({ other }) => world.has(other, BossPart) && world.get(other, BossPart).weak;
  expect(traces.filter(isHit).every(({ bounces }) => bounces.length > 0)).toBe(true);
  const fans = traces
    .map((trace) => Number(isHit(trace)))
    .join('')
    .split('0');
  expect(Math.max(...fans.map(({ length }) => length))).toBeGreaterThanOrEqual(10);
});

test('his rocks stay in the second phase, up to a limit, and go when it ends', () => {
  const { world, hero, her, reach, hold, endPhase } = arena();
  reach(1);
  world.get(hero, Health).immune = true;
  for (const x of [60, 130, 200, 90]) {
    her.x = x;
    her.y -= 30;
    hold(334);
  }
  expect(world.rows(Rock, Platform)).toHaveLength(4);
  endPhase();
  expect(world.rows(Rock)).toHaveLength(0);
});

describe('the rally', () => {
  function served() {
    const made = arena();
    const { world, her, reach, aim, until } = made;
    const rally = world.get(bossOf(world), Rally);
    reach(2, 260);
    aim();
    const volley = () => {
      until(() => rally.ball === 'tossed');
      her.x = rally.toX;
      aim();
      until(() => rally.ball === 'tossed' || made.boss.state !== 'fight');
    };
    return { ...made, rally, volley };
  }

  test('is won by three volleys, with no more than holding and letting go', () => {
    const { boss, volley } = served();
    const counts = [0, 1, 2].map(() => {
      volley();
      return boss.wounds;
    });
    expect([counts, boss.state]).toEqual([[1, 2, 3], 'stagger']);
  });

  test('outlasts a tap while Pip is in the air above the shovel', () => {
    const { boss, rally, volley, until, hold } = served();
    until(() => rally.ball === 'tossed');
    hold(2, 'attack');
    hold(20);
    volley();
    expect(boss.wounds).toBe(1);
  });

  test('starts again if a return is let go by, and Pip comes home', () => {
    const { boss, rig, rally, volley, until, isPipHome } = served();
    volley();
    until(isPipHome);
    expect([rally.ball, boss.wounds]).toEqual(['none', 0]);
    until(() => rig.act === 'charge');
  });

  test('once dropped, is followed by the hint to jump, and asks for no serve until his charge is over', () => {
    const { world, rig, volley, until, isPipHome } = served();
    volley();
    until(isPipHome);
    const said = new Set();
    until(() => said.add(foreman.hint(world, 2)) && rig.act === 'charge');
    expect([...said]).toEqual(['foremanJump']);
    until(() => rig.act === 'guard');
    expect(foreman.hint(world, 2)).toBe('foremanServe');
  });
});
