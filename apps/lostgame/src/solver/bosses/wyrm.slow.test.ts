import { createRandom } from '@lostgame/engine';
import { Pilot } from '@lostgame/engine/solver';
import { expect, test } from 'vitest';
import { readLevel, readReplay, shippedReplayPath } from '../../headless/level-files';
import { CONTROL_NAMES, Controls } from '../../rules/controls';
import { createRun } from '../../rules/run/create-run';
import { Boss, bossOf } from '../../rules/state/boss';
import { PLAIN_SET_UP } from '../../rules/state/run';
import { wyrmBot } from './wyrm';

test.each([
  ['insane-2-boss', 0],
  ['serene-2-boss', 1],
  ['bold-2-boss', 2],
])('in %s, phase %i can still be won after random play', (id, phase) => {
  const world = createRun(readLevel(id), { ...PLAIN_SET_UP, invincible: true });
  const boss = () => world.get(bossOf(world), Boss);
  for (const input of readReplay(shippedReplayPath(id)).inputs) {
    if (boss().phase === phase && boss().wounds > 0) break;
    world.step(input);
  }
  const random = createRandom(7 + phase);
  let input = 0;
  for (let tick = 0; tick < 900 && boss().state === 'fight'; tick++) {
    if (random.next() < 0.08) input = Controls.pack(...CONTROL_NAMES.filter(() => random.next() < 0.35));
    world.step(input);
  }
  // She cannot be hurt, so the first tactic that works will do.
  const pilot = new Pilot(world);
  for (let move = 0; move < 200 && boss().state === 'fight'; move++) {
    const [mark, tick] = [pilot.mark(), world.tick];
    wyrmBot(world).some((tactic) => {
      pilot.backTo(mark);
      return tactic(pilot) && world.tick > tick;
    });
  }
  expect(boss()).toMatchObject({ phase, state: 'stagger' });
});
