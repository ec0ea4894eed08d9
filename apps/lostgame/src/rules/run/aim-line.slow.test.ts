import { Position } from '@lostgame/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aimedPath } from '../../view/context/aimed-path';
import { Aim } from '../hero/aim-steering';
import { OreBroken } from '../things/ore';
import { yard } from './yard.fixture';

const BALLS = { Pip: [], formation: [{ kind: 'formation', at: [12, 10] }] };

/** Each scene, and an event that the lines must lead to often enough for the test to mean something. */
const SCENES = {
  ore: {
    event: OreBroken,
    things: [
      { kind: 'ore', at: [16, 3], height: 9 },
      { kind: 'ore', at: [6, 3], height: 9 },
      { kind: 'ore', at: [7, 6], width: 9 },
      { kind: 'star', at: [18, 8], ring: 4 },
    ],
  },
};

const cases = Object.keys(SCENES).flatMap((scene) => Object.keys(BALLS).map((ball) => [ball, scene]));

test.each(cases)('%s follows the aim line exactly among %s', (name, scene) => {
  const { things, event } = SCENES[scene];
  const { world, hero, hold, heard } = yard([...BALLS[name], ...things], { setUp: { longAim: true } });
  const events = heard(event);
  hold(14, 'attack');
  const aiming = world.snapshot();
  fc.assert(
    fc.property(fc.noBias(fc.nat(719)), fc.integer({ min: 1, max: 3 }), (direction, power) => {
      world.restore(aiming);
      Object.assign(world.get(hero, Aim), { direction, power });
      const { points, end, ball } = aimedPath(world);
      // A line that ends on a contact ends between two ticks.
      const exact = end === 'bounces' || end === 'obstacle' ? points.slice(0, -2) : points;
      const flown = [];
      while (flown.length < exact.length) {
        const { time } = world;
        hold(1);
        const { x, y } = world.get(ball, Position);
        if (world.time > time) flown.push(x, y);
      }
      expect(flown).toEqual(exact);
    }),
    { seed: 5, numRuns: 150, endOnFailure: true },
  );
  expect(events.length).toBeGreaterThan(10);
});
