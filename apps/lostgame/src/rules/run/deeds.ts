// Notes what a run does, for the level's feat and for the replay of its best shot.
import { definePlugin, defineResource, TICK_SECONDS, type WorldReader } from '@lostgame/engine';
import { type Deeds, isFeatDone } from '../level/feat';
import { Flight } from '../state/flight';
import { Damaged } from '../state/health';
import { heroOf } from '../state/hero';
import { CurrentLevel } from '../state/run';
import { FormationCounted } from '../things/formation-state';

export const RunDeeds = defineResource<Deeds>('RunDeeds', () => ({ banks: 0, chain: 0, cue: 0, air: 0, hurts: 0 }));

/** The shot that scored most. `began` and `ended` are ticks of the run; `began` leaves out any hit-stop since. */
export const BestShot = defineResource('BestShot', () => ({ points: 0, began: 0, ended: 0 }));

/** Whether the run so far has done the level's feat. */
export function hasFeat(world: WorldReader): boolean {
  const { feat } = world.resource(CurrentLevel);
  return feat !== undefined && isFeatDone(feat, world.resource(RunDeeds), world.tick * TICK_SECONDS);
}

export const deedRules = definePlugin('deeds', [], (world) => {
  world.on(Damaged, ({ entity }) => {
    if (entity === heroOf(world)) world.resource(RunDeeds).hurts++;
  });
  world.on(FormationCounted, ({ entity, chain, points }) => {
    const deeds = world.resource(RunDeeds);
    const { banks, byPip, fromAir, beganAt } = world.get(entity, Flight);
    deeds.banks = Math.max(deeds.banks, banks);
    deeds.chain = Math.max(deeds.chain, chain);
    deeds.cue += Number(byPip);
    deeds.air += Number(fromAir);
    const best = world.resource(BestShot);
    if (points >= best.points)
      Object.assign(best, { points, began: world.tick - (world.time - beganAt), ended: world.tick });
  });
});
