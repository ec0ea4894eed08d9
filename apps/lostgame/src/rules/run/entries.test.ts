// What is promised of the 27 entries, checked on the runs that the solver has written.
// Fairness and difficulty are checked through `lost measure`, in tools/cli.
import { Position, runReplay } from '@lostgame/engine';
import { describe, expect, test } from 'vitest';
import { MANIFEST } from '../../campaign/manifest';
import { proofPath, readLevel, readReplay, shippedReplayPath } from '../../headless/level-files';
import { createShortRun } from '../../solver/solve-level';
import { LEVEL_IDS } from '../level/level-id';
import { heroOf } from '../state/hero';
import { PLAIN_SET_UP, Run } from '../state/run';
import { createRun } from './create-run';
import { verdictOf } from './outcome-of';
import { verifyReplay } from './recording';

const SERENE = LEVEL_IDS.filter((id) => id.startsWith('serene'));
const FORMATIONS = { serene: [3, 6], bold: [5, 9], insane: [10, 16] };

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

test.each(SERENE)('%s is won perfectly by a hero with 80 percent of the reach', (id) => {
  const world = createShortRun(readLevel(id));
  runReplay(world, readReplay(proofPath(id, 'short')));
  expect(verdictOf(world).perfect).toBe(true);
});
