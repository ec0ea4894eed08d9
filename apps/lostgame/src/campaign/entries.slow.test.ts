// What is promised of the campaign's levels, checked on the runs that the solver has written.
// Wins and medals are checked through `lost replay verify`, and fairness through `lost measure`, in tools/cli.

import { Position, runReplay } from '@lostgame/engine';
import { describe, expect, test } from 'vitest';
import { en } from '../../locales/en';
import { proofPath, readLevel, readReplay, shippedReplayPath } from '../headless/level-files';
import { createRun } from '../rules/run/create-run';
import { verdictOf } from '../rules/run/outcome-of';
import { heroOf } from '../rules/state/hero';
import { PLAIN_SET_UP, Run } from '../rules/state/run';
import { createShortRun } from '../solver/solve/solve-level';
import { GALLERY_IDS, LEVEL_IDS, LEVELS, STAGES } from './stages';

const SERENE = GALLERY_IDS.filter((id) => id.startsWith('serene'));

describe.each(LEVEL_IDS)('%s', (id) => {
  test('has its name, and its stage’s, in the catalogues', () => {
    expect(en[`level.${LEVELS[id].map}`]).toBe(readLevel(id).name);
    expect(en).toHaveProperty([`stage.${STAGES[LEVELS[id].stage].label}`]);
  });

  test('has a replay of a plain run', () => {
    expect(readReplay(shippedReplayPath(id))).toMatchObject({ level: id, setUp: PLAIN_SET_UP });
  });
});

test.each(GALLERY_IDS)('%s has three relics within reach, and a way back to its start', (id) => {
  const world = createRun(readLevel(id));
  const at = world.get(heroOf(world), Position);
  const start = { x: at.x, y: at.y };
  runReplay(world, readReplay(proofPath(id, 'tour')));
  expect(world.resource(Run)).toMatchObject({ phase: 'playing', relics: 0b111, counted: LEVELS[id].total });
  expect(Math.hypot(at.x - start.x, at.y - start.y)).toBeLessThanOrEqual(16);
});

test.each(SERENE)('%s is won perfectly by a hero with 80 percent of the reach', (id) => {
  const world = createShortRun(readLevel(id));
  runReplay(world, readReplay(proofPath(id, 'short')));
  expect(verdictOf(world).perfect).toBe(true);
});
