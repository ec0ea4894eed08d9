// Most things are taken at a run, when the run has her legs. So she holds up a find as soon as she next stands.
import type { View } from '@lostgame/engine';
import type { Pose } from '../../rules/hero/pose';
import { PickupTaken } from '../../rules/things/pickups';
import { HERO } from '../../rules/tuning';

/** Ticks after which a find is no longer news. */
const PATIENCE = 90;
const AT_EASE: ReadonlySet<string> = new Set(['idle', 'collect']);

/** Returns what turns her pose into the one to draw. */
export function watchFinds(view: View): (pose: Pose) => Pose {
  const { world } = view;
  const flourish = { animation: 'collect', ticks: 0 };
  let foundAt = -Infinity;
  let busyAt = -Infinity;
  view.on(PickupTaken, ({ kind }) => {
    if (kind !== 'coin') foundAt = world.time;
  });
  return (pose) => {
    if (world.rewinding) foundAt = -Infinity;
    busyAt = Math.min(busyAt, world.time);
    if (!AT_EASE.has(pose.animation)) {
      // One that is half done is not begun again.
      if (world.time - Math.max(foundAt, busyAt) > HERO.collectTicks / 2) foundAt = -Infinity;
      busyAt = world.time;
      return pose;
    }
    const from = Math.max(foundAt, busyAt);
    flourish.ticks = world.time - from;
    return from - foundAt < PATIENCE && flourish.ticks < HERO.collectTicks ? flourish : pose;
  };
}
