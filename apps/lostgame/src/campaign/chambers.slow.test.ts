// What is promised of the shipped chambers: a clever way to par, and no shot that is hard on the fingers.
import { existsSync } from 'node:fs';
import { runReplay } from '@lostgame/engine';
import { expect, test } from 'vitest';
import { proofPath, readLevel, readReplay, shippedReplayPath } from '../headless/level-files';
import { verdictOf } from '../rules/run/outcome-of';
import { verifyReplay } from '../rules/run/recording';
import { narrowestShot } from '../solver/measure/measure-run';
import { reachesParStraight } from '../solver/search/straight-par';
import { createShortRun, needsJump } from '../solver/solve/solve-level';
import { LEVEL_IDS, LEVELS } from './stages';

const CHAMBERS = LEVEL_IDS.filter((id) => LEVELS[id].kind === 'chamber');

test.each(CHAMBERS)('%s has a way to par with no narrow shot', (id) => {
  const least = LEVELS[id].path === 'serene' ? 10 : 6;
  expect(narrowestShot(readLevel(id), readReplay(shippedReplayPath(id)), least)).toBe(least);
});

test.each(CHAMBERS)('%s has its plain way proved, and on Serene its jumps', (id) => {
  const level = readLevel(id);
  expect(existsSync(proofPath(id, 'plain'))).toBe(level.plainRoute.length > 0);
  if (level.plainRoute.length > 0) expect(verifyReplay(level, readReplay(proofPath(id, 'plain'))).perfect).toBe(true);
  if (level.difficulty !== 'serene' || !needsJump(readReplay(shippedReplayPath(id)))) return;
  const world = createShortRun(level);
  runReplay(world, readReplay(proofPath(id, 'short')));
  expect(verdictOf(world).perfect).toBe(true);
});

test('at most a quarter of the chambers reach par by shots straight at stars', () => {
  const straight = CHAMBERS.filter((id) => reachesParStraight(readLevel(id)));
  expect(straight.length, straight.join()).toBeLessThanOrEqual(CHAMBERS.length / 4);
}, 120_000);
