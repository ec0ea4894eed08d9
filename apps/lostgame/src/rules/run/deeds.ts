// Notes what a run does, for the level's feat and for the replay of its best shot.
import { Body, definePlugin, defineResource, TICKS_PER_SECOND, type World, type WorldReader } from '@lostgame/engine';
import { Pogoed } from '../hero/swing';
import { type Deeds, isFeatDone } from '../level/feat';
import { Swapped } from '../skills/swap';
import { BallKnocked, Flight } from '../state/flight';
import { Damaged } from '../state/health';
import { heroOf } from '../state/hero';
import { CurrentLevel, Run } from '../state/run';
import { FormationCounted } from '../things/formation-state';
import { OreBroken } from '../things/ore';
import { Pickup } from '../things/pickups';

export const RunDeeds = defineResource('RunDeeds', () => ({
  /** The most banks that a counted formation has made, and the longest chain. */
  banks: 0,
  chain: 0,
  /** Formations counted that Pip struck, and ones shot from the air. */
  cue: 0,
  air: 0,
  volleys: 0,
  pogos: 0,
  swaps: 0,
  hurts: 0,
  /** Ticks on the ground since the first stroke. */
  groundTicks: 0,
  oreBroken: 0,
}));

/** The shot that scored most. `began` and `ended` are ticks of the run; `began` leaves out any hit-stop since. */
export const BestShot = defineResource('BestShot', () => ({ points: 0, began: 0, ended: 0 }));

function deedsOf(world: WorldReader): Deeds {
  const { hurts, groundTicks, oreBroken, ...counts } = world.resource(RunDeeds);
  const { counted, strokes } = world.resource(Run);
  const { kind } = world.columns(Pickup);
  return {
    ...counts,
    swift: world.tick / TICKS_PER_SECOND,
    unhurt: hurts,
    aloft: groundTicks,
    coins: world.rows(Pickup).filter((row) => kind[row] === 'coin').length,
    // Leaving early would make these two easy.
    ...(counted === world.resource(CurrentLevel).total && { strokes, intact: oreBroken }),
  };
}

/** Whether the run so far has done the level's feat. */
export function hasFeat(world: WorldReader): boolean {
  const { feat } = world.resource(CurrentLevel);
  return feat !== undefined && isFeatDone(feat, deedsOf(world));
}

function noteGround(world: World): void {
  const { phase, strokes } = world.resource(Run);
  if (phase === 'playing' && strokes > 0 && world.get(heroOf(world), Body).grounded)
    world.resource(RunDeeds).groundTicks++;
}

export const deedRules = definePlugin('deeds', [], (world) => {
  // What happens while she cheers neither earns a feat nor spoils one.
  function note(deed: 'volleys' | 'pogos' | 'swaps' | 'hurts' | 'oreBroken'): void {
    if (world.resource(Run).phase !== 'cleared') world.resource(RunDeeds)[deed]++;
  }
  world.system('react', noteGround);
  world.on(Damaged, ({ entity }) => entity === heroOf(world) && note('hurts'));
  world.on(BallKnocked, ({ by }) => by === 'volley' && note('volleys'));
  world.on(Pogoed, () => note('pogos'));
  world.on(Swapped, () => note('swaps'));
  world.on(OreBroken, () => note('oreBroken'));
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
