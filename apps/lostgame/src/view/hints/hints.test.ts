import { Position } from '@lostgame/engine';
import { describe, expect, test } from 'vitest';
import { LEVEL_IDS } from '../../campaign/stages';
import { readLevel } from '../../headless/level-files';
import { createRun } from '../../rules/run/create-run';
import { yard } from '../../rules/run/yard.fixture';
import { heroOf } from '../../rules/state/hero';
import { Run } from '../../rules/state/run';
import { Formation } from '../../rules/things/formation-state';
import { Hint } from '../../rules/things/hint';
import { SKILL_TAUGHT } from '../../rules/things/hint-topics';
import { createAsides } from './asides';
import { bestPlace } from './placement';
import { isStale } from './stale';
import { subjectNow } from './subject';

function firstLevel() {
  const world = createRun(readLevel('serene-1-1'));
  for (let tick = 0; tick < 60; tick++) world.step(0);
  return world;
}

describe('what is said', () => {
  test('a lesson in a skill first has her switch to it', () => {
    const { world, hold } = yard([{ kind: 'hint', at: [10, 11], topic: 'magnet' }], { skills: ['bolt', 'magnet'] });
    expect(subjectNow(world, undefined)).toBe('to-magnet');
    hold(1, 'switch');
    expect(subjectNow(world, undefined)).toBe('magnet');
  });

  test.each([
    ['star', 'starOnly'],
    ['edge', 'edgeOnly'],
  ] as const)('a loss where only the %s counts is explained', (rule, subject) => {
    const { world } = yard([], { rule });
    expect(subjectNow(world, undefined)).toBeUndefined();
    expect(subjectNow(world, 'result')).toBeUndefined();
    expect(subjectNow(world, 'loss')).toBe(subject);
  });

  test('the first level takes a nudge for no shot, and only a longer way from home for a miss', () => {
    const world = firstLevel();
    const saidAt = (pixels) => {
      const formation = world.first(Formation);
      world.get(formation, Position).x = world.get(formation, Formation).homeX + pixels;
      return subjectNow(world, undefined);
    };
    expect([saidAt(15), saidAt(80)]).toEqual(['knock', 'miss']);
  });

  test('a miss that she has walked away from does not silence the signposts', () => {
    const world = firstLevel();
    world.get(world.first(Formation), Position).x += 80;
    Object.assign(world.get(heroOf(world), Position), { x: 728, y: 485 });
    expect(subjectNow(world, undefined)).toBe('ore');
  });

  test.each([
    ['keyboard', ['strokes', 'mouse']],
    ['pad', ['strokes']],
  ] as const)('the first level gives the goal until a formation counts, then on a %s %s', (device, later) => {
    const world = firstLevel();
    const aside = createAsides(world);
    const saidInAMinute = () => [...new Set(Array.from({ length: 60 }, () => aside(undefined, device, 1)))];
    expect(saidInAMinute()).toEqual(['objective']);
    world.resource(Run).counted = 1;
    expect(aside('result', device, 1)).toBeUndefined();
    expect(saidInAMinute()).toEqual([...later, undefined]);
  });

  test('other levels have no asides', () => {
    expect(createAsides(yard().world)(undefined, 'keyboard', 1)).toBeUndefined();
  });

  test('no signpost teaches a skill or a move that its level does not give', () => {
    const unfounded = LEVEL_IDS.flatMap((id) => {
      const level = readLevel(id);
      const world = createRun(level);
      const topics = world.rows(Hint).map((row) => world.columns(Hint).topic[row]);
      const lacking = topics.filter((topic) => {
        const skill = SKILL_TAUGHT[topic];
        if (topic === 'switchSkill') return level.skills.length < 2;
        if (topic === 'dash' || topic === 'burning') return !level.canDash;
        if (topic === 'wallJump') return !level.canWallJump;
        return skill !== undefined && !level.skills.includes(skill);
      });
      return lacking.map((topic) => `${id}: ${topic}`);
    });
    expect(unfounded).toEqual([]);
  });
});

describe('what is no longer said', () => {
  test('Rewind is offered after a miss for as long as it takes the shot back', () => {
    const sign = { kind: 'hint', at: [16, 11], topic: 'rewind' };
    const { world, hold, place } = yard([sign, { kind: 'formation', at: [18, 10] }], { skills: ['rewind'] });
    const said = () => subjectNow(world, undefined);
    const formation = () => world.get(world.first(Formation), Position).x;
    const home = formation();
    place(16);
    expect(said()).toBe('rewind');
    hold(120, 'attack');
    let lastOffer: object | undefined;
    for (let tick = 0; tick < 600; tick++) {
      hold(1);
      if (said() === 'rewind') lastOffer = world.snapshot();
    }
    world.restore(lastOffer);
    expect(formation()).not.toBe(home);
    hold(1, 'skill');
    hold(90);
    expect(formation()).toBe(home);
  });

  test('Magnet is taught until the formation has arrived', () => {
    const things = [
      { kind: 'hint', at: [10, 11], topic: 'magnet' },
      { kind: 'formation', at: [17, 10] },
    ];
    const { world, hold } = yard(things, { skills: ['magnet'] });
    expect(subjectNow(world, undefined)).toBe('magnet');
    hold(90, 'skill');
    expect(subjectNow(world, undefined)).toBeUndefined();
  });

  test.each(['bank', 'bolt', 'chain', 'magnet'])(
    '%s is not taught once the formation beside it has counted',
    (topic) => {
      const things = [
        { kind: 'hint', at: [10, 11], topic },
        { kind: 'formation', at: [17, 10] },
      ];
      const { world } = yard(things, { skills: [topic === 'magnet' ? topic : 'bolt'] });
      expect(subjectNow(world, undefined)).toBe(topic);
      world.get(world.first(Formation), Formation).state = 'counted';
      expect(subjectNow(world, undefined)).toBeUndefined();
    },
  );

  test('no signpost is stale before anything has been done', () => {
    const stale = LEVEL_IDS.flatMap((id) => {
      const world = createRun(readLevel(id));
      const { x, y } = world.columns(Position);
      const { topic } = world.columns(Hint);
      const rows = [...world.rows(Hint)].filter((row) => isStale(world, topic[row], x[row], y[row]));
      return rows.map((row) => `${id}: ${topic[row]}`);
    });
    expect(stale).toEqual([]);
  });
});

describe('where it is said', () => {
  const size = { width: 200, height: 38 };
  const low = { ...size, left: 220, top: 314 };
  const high = { ...size, left: 220, top: 100 };
  const aside = { ...size, left: 410, top: 100 };
  const places = [low, high, aside];
  /** The hero of the yard is in the middle column, and the bottom of the map at the bottom of the screen. */
  const sight = { left: 168 - 320, top: -100 };

  test('under her feet, unless it points that way', () => {
    const { world } = yard();
    expect(bestPlace(world, sight, places, false)).toBe(low);
    expect(bestPlace(world, sight, places, true)).toBe(high);
  });

  test('not over the edge of space', () => {
    const { world } = yard();
    const overRock = { left: 200, top: -100 };
    const overPit = { left: 350, top: -100 };
    expect(bestPlace(world, overRock, places, false)).toBe(low);
    expect(bestPlace(world, overPit, places, false)).toBe(high);
  });

  test('never over the hero', () => {
    expect(bestPlace(yard().world, { ...sight, top: 181 - 320 }, places, false)).toBe(high);
  });

  test.each([
    ['a star', { kind: 'star', at: [8, 2] }],
    ['a formation', { kind: 'formation', at: [8, 2] }],
    ['the orbit of a star that is elsewhere now', { kind: 'star', at: [6, 4], orbit: 3, seconds: 600, phase: 0.25 }],
  ])('clear of %s', (_name, thing) => {
    expect(bestPlace(yard([thing]).world, sight, places, true)).not.toBe(high);
  });
});
