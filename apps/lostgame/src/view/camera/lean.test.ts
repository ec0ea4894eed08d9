import { createView, Position, TICK_SECONDS } from '@lostgame/engine';
import { expect, test } from 'vitest';
import type { ControlName } from '../../rules/controls';
import { yard } from '../../rules/run/yard.fixture';
import { TILE } from '../../rules/tuning';
import { watchAim } from '../context/aimed-path';
import { VITALS } from '../hud/layout';
import { SCREEN } from './framing';
import { watchLean } from './lean';

/** A star's middle must be this far down the screen for its rays to clear the HUD. */
const BELOW_HUD = VITALS.y + VITALS.height + 24;
const STAR = { kind: 'star', at: [19, 1], ring: 2 };
const FORMATION = { kind: 'formation', at: [12, 10] };

/** How far down the screen the star is after a second and a half with these controls held. */
function starOnScreen(things: object[], rule: 'star' | 'edge', ...controls: ControlName[]): number {
  const { world, hero, hold } = yard(things, { rule });
  const view = createView(world);
  const lean = watchLean(view, watchAim(view));
  for (let tick = 0; tick < 90; tick++) {
    hold(1, ...controls);
    view.frame(1, TICK_SECONDS);
  }
  return (STAR.at[1] + 0.5) * TILE - (world.get(hero, Position).y + lean.y - SCREEN.height / 2);
}

test('a high star is brought out from under the HUD when she stands by a formation', () => {
  expect(starOnScreen([STAR], 'star')).toBeLessThan(BELOW_HUD);
  expect(starOnScreen([STAR, FORMATION], 'star')).toBeGreaterThan(BELOW_HUD);
});

test('a star that does not count does not draw the camera', () => {
  expect(starOnScreen([STAR, FORMATION], 'edge')).toBeLessThan(BELOW_HUD);
});

test('holding up shows what Bolt would fly to', () => {
  expect(starOnScreen([STAR], 'star', 'up')).toBeGreaterThan(BELOW_HUD);
});

test('an aim that stops short of a star shows the star too', () => {
  const lever = { kind: 'switch', at: [16, 9] };
  expect(starOnScreen([STAR, FORMATION, lever], 'star', 'attack')).toBeGreaterThan(BELOW_HUD);
});
