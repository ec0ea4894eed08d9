// Keeps the moment just before a run's best shot, so that the victory screen can play it again at once.
import { type Snapshot, TICKS_PER_SECOND, type World } from '@lostgame/engine';
import { BestShot } from '../../rules/run/deeds';
import type { Excerpt } from './contract';

/** A snapshot is taken this often, and this many are kept: a long aim is shown only from its end. */
const EVERY_TICKS = TICKS_PER_SECOND / 2;
const KEPT = 14;
/** Ticks shown before the shot was begun, and after it counted. */
const LEAD_IN = 20;
const LEAD_OUT = 80;

/** Call `record` after each tick. A shot made before the run was taken up again has no excerpt. */
export function watchBestShot(world: World): { record(): void; excerpt(): Excerpt | undefined } {
  let recent: Snapshot[] = [];
  let best: Excerpt | undefined;
  return {
    record(): void {
      if (world.tick % EVERY_TICKS === 1) recent = [...recent.slice(1 - KEPT), world.snapshot()];
      const { began, ended } = world.resource(BestShot);
      if (ended !== world.tick || recent.length === 0) return;
      best = { from: recent.findLast(({ tick }) => tick <= began - LEAD_IN) ?? recent[0], until: ended + LEAD_OUT };
    },
    excerpt: () => best,
  };
}
