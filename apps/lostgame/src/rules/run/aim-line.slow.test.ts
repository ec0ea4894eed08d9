import { BallAbsorbed, BallTeleported, Position } from '@lostgame/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aimedPath } from '../../view/context/aimed-path';
import { Aim } from '../hero/aim-steering';
import { Banked } from '../things/flights';
import { MirrorTurned } from '../things/mirror';
import { OreBroken } from '../things/ore';
import { PlateMoved } from '../things/plate';
import { yard } from './yard.fixture';

const BALLS = { Pip: [], formation: [{ kind: 'formation', at: [12, 10] }], iron: [{ kind: 'iron', at: [12, 11] }] };

/** Each scene, and an event that the lines must lead to often enough for the test to mean something. */
const SCENES = {
  moss: {
    event: BallAbsorbed,
    things: [
      { kind: 'moss', at: [15, 11], length: 12 },
      { kind: 'moss', at: [1, 1], length: 20, side: 'roof' },
      { kind: 'moss', at: [1, 2], length: 9, side: 'left' },
    ],
  },
  mirrors: {
    event: MirrorTurned,
    only: 'Pip',
    things: [
      { kind: 'mirror', at: [15, 10], angle: 135 },
      { kind: 'mirror', at: [15, 3], angle: 0 },
      { kind: 'mirror', at: [11, 6] },
      { kind: 'mirror', at: [6, 9], angle: 90 },
    ],
  },
  'mirrors and numbered stars': {
    event: Banked,
    things: [
      { kind: 'mirror', at: [16, 9], angle: 135 },
      { kind: 'star', at: [14, 4], banks: 1 },
      { kind: 'star', at: [6, 7], banks: 2 },
    ],
  },
  rifts: {
    event: BallTeleported,
    things: [
      { kind: 'rift', at: [15, 9], dx: 12, dy: -5, farAngle: 160 },
      { kind: 'rift', at: [12, 6], dx: -6, dy: 4, angle: -45, farAngle: -90 },
    ],
  },
  plates: {
    event: PlateMoved,
    only: 'iron',
    things: [
      { kind: 'plate', at: [12, 11] },
      { kind: 'gate', at: [19, 1], height: 11 },
      { kind: 'plate', at: [6, 11], channel: 2 },
      { kind: 'gate', at: [5, 1], height: 11, channel: 2 },
    ],
  },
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

const cases = Object.keys(SCENES).flatMap((scene) =>
  (SCENES[scene].only ? [SCENES[scene].only] : Object.keys(BALLS)).map((ball) => [ball, scene]),
);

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
    { seed: 5, numRuns: 60, endOnFailure: true },
  );
  expect(events.length).toBeGreaterThan(4);
});
