import { expect, test } from 'vitest';
import { createRun } from '../../rules/run/create-run';
import { RunDeeds } from '../../rules/run/deeds';
import { outcomeOfReplay } from '../../rules/run/recording';
import { Run, Score } from '../../rules/state/run';
import { Mirror } from '../../rules/things/mirror';
import { at, block, chamber } from '../chamber.fixture';
import { readRoute } from '../route';
import { RouteRunner } from '../route-runner';
import { surveyShots } from '../survey';
import { solveFeat, solveLevel, solvePlain } from './solve-level';

const quiet = () => {};

/** Follows the steps and nothing more. */
function follow(level, steps) {
  const world = createRun(level);
  const lines = [];
  const runner = new RouteRunner(world, (line) => lines.push(line));
  for (const step of readRoute(steps, level.file)) runner.follow(step);
  return { ...world.resource(Run), ...world.resource(RunDeeds), log: lines.join('\n') };
}

const OPEN = [at('formation', 8, 14), at('star', 20, 8, { ring: 2 })];

test('an exact shot is moved to the middle of the fan that the survey lists', () => {
  const level = chamber(OPEN);
  const [{ fans }] = surveyShots(level, { power: 2 }, quiet);
  const { angle, width } = fans.find(({ banks }) => banks === 0);
  expect(Math.abs(angle + 26.6)).toBeLessThan(2);
  const shot = { shoot: 1, angle: angle + Math.floor(width / 2) - 1, power: 2 };
  expect(Math.abs(Number(/at (\S+)°/.exec(follow(level, [shot]).log)[1]) - angle)).toBeLessThanOrEqual(1);
  expect(follow(level, [{ ...shot, exact: true }]).log).toContain(`at ${shot.angle}°, counts #1`);
  expect(() => follow(level, [{ shoot: 1, angle: 180, power: 1, counts: 1 }])).toThrow('it never counts 1');
});

test('doorman: she outruns the ball to the plate that opens its gate', () => {
  const things = [at('formation', 5, 14), at('plate', 9, 15), at('gate', 20, 1, { height: 15 }), at('star', 24, 14)];
  const shot = { shoot: 1, angle: 0 };
  expect(follow(chamber(things), [shot]).counted).toBe(0);
  expect(
    follow(chamber(things), [{ ...shot, power: 2, chase: true }, { stand: [9, 15] }, { wait: 'rest' }]).counted,
  ).toBe(1);
});

test('stepping stone: she pogos over a gap that no jump clears, and pulls the ball after her', () => {
  const patches = [...block(12, 16, 13, 1, ' '), ...block(12, 17, 13, 1, '~')];
  const level = chamber([at('formation', 9, 14), at('star', 24, 13, { ring: 1.5 })], { patches }, ['magnet']);
  const steps = [{ shoot: 1, angle: 0, power: 1, chase: true }, { pogo: 1, to: [26, 15] }, { magnet: 60 }];
  expect(follow(level, steps)).toMatchObject({ counted: 1, hurts: 0, strokes: 2 });
});

test('give and go: a volley takes no second stroke', () => {
  const level = chamber([at('formation', 8, 14), at('star', 22, 14)], { patches: block(1, 1, 38, 4) });
  const steps = [
    { shoot: 1, angle: -90, chase: true },
    { volley: 1, angle: 5, counts: 1 },
  ];
  expect(follow(level, steps)).toMatchObject({ counted: 1, strokes: 1, volleys: 1 });
});

test('prison break: Pip goes through a slit, and she swaps in', () => {
  const patches = [...block(14, 1, 1, 13), ...block(14, 15, 1, 1)];
  const level = chamber([at('formation', 26, 13), at('star', 34, 8)], { patches }, ['bolt', 'swap']);
  const steps = [{ shoot: 'pip', from: [11, 15], angle: -2, power: 1, chase: true }, { swap: [19, 14] }, { score: 1 }];
  expect(follow(level, steps)).toMatchObject({ counted: 1, strokes: 1, swaps: 1 });
});

test('Magnet bends a chased shot at no stroke, and Bolt is cast from where held keys leave her', () => {
  const shot = { shoot: 1, angle: -40, power: 2, chase: true };
  const level = chamber([at('formation', 8, 14), at('star', 30, 4, { ring: 1 })], {}, ['bolt', 'magnet']);
  const [straight, bent] = [{ wait: 'rest' }, { magnet: 30 }].map((step) => follow(level, [shot, { wait: 10 }, step]));
  const [from, to] = [straight, bent].map(({ log }) => /#1 to (.*)/.exec(log)[1]);
  expect([bent.strokes, to === from]).toEqual([1, false]);
  const lined = chamber([at('formation', 12, 14.6), at('star', 22, 14)], {}, ['magnet', 'bolt']);
  expect(follow(lined, [{ hold: ['right'], ticks: 10 }, { bolt: 'right' }]).counted).toBe(1);
});

test.each(['pip', 'swing'])('ore, a mirror and an enemy are dealt with by %s', (by) => {
  const things = [at('ore', 9, 14), at('mirror', 15, 13), at('crawler', 24, 15), at('formation', 36, 3)];
  const steps = [
    { ore: [9, 14], by },
    { mirror: [15, 13], angle: 135, by },
    { defeat: [24, 15], by },
  ];
  const world = createRun(chamber(things));
  const runner = new RouteRunner(world, quiet);
  for (const step of steps) runner.follow(step);
  expect(world.resource(RunDeeds).oreBroken).toBe(1);
  expect(world.columns(Mirror).eighths[world.rows(Mirror)[0]]).toBe(3);
  expect(world.resource(Score).enemies).toBeGreaterThan(0);
});

test('with no hint it digs through ore, and first lights the star that melts the way', () => {
  const things = [
    at('formation', 30, 14),
    at('formation', 12, 14),
    at('ore', 6, 1, { width: 2, height: 15 }),
    at('star', 12, 9),
    at('star', 19, 4, { channel: 1, ring: 1.5 }),
    at('ice', 24, 1, { height: 15, channel: 1 }),
  ];
  const runner = new RouteRunner(createRun(chamber(things)), quiet);
  runner.scoreRest();
  expect(runner.pilot.world.resource(Run)).toMatchObject({ counted: 2, strokes: 2 });
});

test('past the pass mark she does not leave by a lift that is nearer than the next formation', () => {
  const things = [at('formation', 8, 14), at('formation', 34, 14), at('star', 20, 8)];
  const level = chamber(things, { pass: 1, patches: [{ at: [2, 15], cells: 'L' }] });
  const steps = [{ score: 1 }, { shoot: 2, from: [35, 15], angle: -157 }];
  expect(follow(level, steps).counted).toBe(2);
});

test('the par run, the plain way and the feat each follow their own route', () => {
  const level = chamber(OPEN, {
    feat: { kind: 'pogos' },
    route: [{ score: 1 }],
    plainRoute: [{ shoot: 1, angle: 0, power: 1 }],
    featRoute: [{ pogo: 1 }],
  });
  expect(outcomeOfReplay(level, solveLevel(level, quiet).perfect)).toMatchObject({ won: true, strokes: 1 });
  expect(outcomeOfReplay(level, solvePlain(level, quiet))).toMatchObject({ won: true, strokes: 2 });
  expect(outcomeOfReplay(level, solveFeat(level, quiet))).toMatchObject({ won: true, feat: true });
});

test.each([
  [{ shoot: 1 }, 'angle: it is missing'],
  [{ shoot: 1, angle: 0, power: 4 }, 'power: '],
  [{ go: [1, 1], chase: true }, 'chase: there is no such key'],
  [{ swap: [9, 9] }, 'the level lacks that skill'],
  [{ mirror: [9, 9], angle: 0 }, 'there is none in that cell'],
  [{ volley: 1, angle: 0 }, 'it does not come toward her'],
])('the step %j is refused with its cause', (step, cause) => {
  expect(() => follow(chamber(OPEN), [step])).toThrow(new RegExp(`^chamber.toml: .*${cause}`));
});
