// What is promised of the 27 entries, checked on the runs that the solver has written.
import { readFileSync } from 'node:fs';
import { Position, runReplay } from '@lostgame/engine';
import { describe, expect, test } from 'vitest';
import { heroOf } from '../features/hero/hero';
import { verifyReplay } from '../features/replay/recording';
import { createRun } from '../features/run/create-run';
import { verdictOf } from '../features/run/outcome-of';
import { PLAIN_SET_UP, Run } from '../features/run/rules';
import { proofPath, readLevel, readReplay, shippedReplayPath } from '../headless/level-files';
import { COIN_PRICES } from '../progression/coin-store';
import { MANIFEST } from '../progression/manifest';
import { isFair, measureRun } from '../solver/measure';
import { createShortRun } from '../solver/solve-level';
import { LEVEL_IDS, PATHS } from './level-id';

const SERENE = LEVEL_IDS.filter((id) => id.startsWith('serene'));
const FORMATIONS = { serene: [3, 6], bold: [5, 9], insane: [10, 16] };

const measures = new Map();
function measureOf(id) {
  if (!measures.has(id)) measures.set(id, measureRun(readLevel(id), readReplay(shippedReplayPath(id))));
  return measures.get(id);
}

describe.each(LEVEL_IDS)('%s', (id) => {
  test('is what the menus say it is, within its path’s limits', () => {
    const { total, pass, rule, path } = readLevel(id);
    expect(MANIFEST[id]).toEqual({ total, pass, rule });
    expect(total).toBeGreaterThanOrEqual(FORMATIONS[path][0]);
    expect(total).toBeLessThanOrEqual(FORMATIONS[path][1]);
    expect(rule).toBe({ serene: 'either', bold: rule, insane: 'star' }[path]);
  });

  test('is won perfectly, with no assist, by its replay', () => {
    const replay = readReplay(shippedReplayPath(id));
    expect(replay.setUp).toEqual(PLAIN_SET_UP);
    expect(verifyReplay(readLevel(id), replay)).toMatchObject({ level: id, perfect: true, hash: replay.notes.hash });
  });

  test('has three relics within reach, and a way back to its start', () => {
    const world = createRun(readLevel(id));
    const at = world.get(heroOf(world), Position);
    const start = { x: at.x, y: at.y };
    runReplay(world, readReplay(proofPath(id, 'tour')));
    expect(world.resource(Run)).toMatchObject({ phase: 'playing', relics: 0b111, counted: MANIFEST[id].total });
    expect(Math.hypot(at.x - start.x, at.y - start.y)).toBeLessThanOrEqual(16);
  });
});

describe.each(SERENE)('%s is fair', (id) => {
  test('to a hero with 80 % of the reach', () => {
    const world = createShortRun(readLevel(id));
    runReplay(world, readReplay(proofPath(id, 'short')));
    expect(verdictOf(world).perfect).toBe(true);
  });

  test('in every shot: a tile to stand on, or 150 ms to act in', () => {
    expect(measureOf(id).shots.filter((shot) => !isFair(shot))).toEqual([]);
  });
});

test.each([1, 2, 3])('the coins on the way through Serene stage %i pay for a stage', (stage) => {
  const coins = [1, 2, 3].reduce((sum, level) => sum + measureOf(`serene-${stage}-${level}`).coins, 0);
  expect(coins).toBeGreaterThanOrEqual(COIN_PRICES.stage);
});

test('difficulty rises along each path and from path to path', () => {
  const along = LEVEL_IDS.flatMap((id, index) => (index % 9 > 0 ? [[LEVEL_IDS[index - 1], id]] : []));
  const across = LEVEL_IDS.slice(LEVEL_IDS.length / PATHS.length).map((id, index) => [LEVEL_IDS[index], id]);
  const falls = [...along, ...across].flatMap((pair) => {
    const [easier, harder] = pair.map(measureOf);
    const rises = {
      seconds: harder.seconds >= easier.seconds,
      formations: harder.formations >= easier.formations,
      enemies: harder.enemies > easier.enemies,
      tightest: harder.tightest <= easier.tightest,
    };
    return Object.keys(rises).flatMap((figure) => (rises[figure] ? [] : [`${pair.join(' to ')}: ${figure}`]));
  });
  expect(falls).toEqual([]);
}, 240_000);

test('the table in the docs is today’s', () => {
  const page = readFileSync(new URL('../../../../docs/levels.md', import.meta.url), 'utf8');
  for (const id of LEVEL_IDS) {
    const { seconds, formations, enemies, tightest, coins } = measureOf(id);
    expect(page).toContain(`| ${[id, seconds, formations, enemies, tightest, coins].join(' | ')} |`);
  }
}, 240_000);
