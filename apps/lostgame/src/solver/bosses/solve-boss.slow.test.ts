import { createRandom, runReplay } from '@lostgame/engine';
import { expect, test } from 'vitest';
import { readLevel, readReplay, shippedReplayPath } from '../../headless/level-files';
import { CONTROL_NAMES, Controls } from '../../rules/controls';
import { createRun } from '../../rules/run/create-run';
import { PLAIN_SET_UP, Run } from '../../rules/state/run';
import { solveBoss } from './solve-boss';

test.each([
  ['serene-1-boss', 0.45],
  ['insane-1-boss', 0.85],
  ['serene-3-boss', 0.55],
  ['bold-3-boss', 0.75],
  ['insane-3-boss', 0.8],
])('%s can still be won after random play from %f of the way', (id, share) => {
  const { inputs } = readReplay(shippedReplayPath(id));
  const world = createRun(readLevel(id), { ...PLAIN_SET_UP, invincible: true });
  runReplay(world, { inputs: inputs.slice(0, Math.floor(inputs.length * share)) });
  const random = createRandom(100 * share);
  let input = 0;
  for (let tick = 0; tick < 900; tick++) {
    if (random.next() < 0.08) input = Controls.pack(...CONTROL_NAMES.filter(() => random.next() < 0.35));
    world.step(input);
  }
  solveBoss(world, () => {});
  expect(world.resource(Run)).toMatchObject({ phase: 'won', counted: 3 });
});
