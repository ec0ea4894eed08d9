import { createView, TICK_SECONDS } from '@lostgame/engine';
import { expect, test } from 'vitest';
import type { ControlName } from '../../rules/controls';
import { poseOf } from '../../rules/hero/pose';
import { yard } from '../../rules/run/yard.fixture';
import { HERO } from '../../rules/tuning';
import { watchFinds } from './flourish';

/** She runs past the thing for this many ticks, stands, steps on and stands again. Gives the ticks spent collecting. */
function ticksCollecting(kind: string, running: number): number {
  const { world, hold } = yard([{ kind, at: [12, 11] }]);
  const view = createView(world);
  const withFlourish = watchFinds(view);
  let collecting = 0;
  function play(ticks: number, ...controls: ControlName[]): void {
    for (let tick = 0; tick < ticks; tick++) {
      hold(1, ...controls);
      view.frame(1, TICK_SECONDS);
      if (withFlourish(poseOf(world)).animation === 'collect') collecting++;
    }
  }
  play(running, 'right');
  play(30);
  play(5, 'right');
  play(30);
  return collecting;
}

test('a relic taken at a run is held up, once, when she stops', () => {
  expect(ticksCollecting('relic', 45)).toBe(HERO.collectTicks - 1);
});

test('a coin is not, nor a find of long ago', () => {
  expect(ticksCollecting('coin', 45)).toBe(0);
  expect(ticksCollecting('relic', 130)).toBe(0);
});
