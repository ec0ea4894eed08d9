import type { WorldReader } from '@lostgame/engine';
import { CurrentLevel, Run, Score, SetUp, totalScore } from '../state/run';
import { RELICS } from '../things/pickups';
import { hasFeat } from './deeds';
import type { RunOutcome } from './outcome';

/** Its `assisted` leaves out the game speed, which the simulation cannot know. */
export function outcomeOf(world: WorldReader): RunOutcome {
  const { id, total } = world.resource(CurrentLevel);
  const { phase, counted, coins, relics, strokes } = world.resource(Run);
  const { invincible, longAim } = world.resource(SetUp);
  return {
    level: id,
    won: phase === 'won',
    counted,
    total,
    score: totalScore(world),
    tally: { ...world.resource(Score) },
    coins,
    relics: Array.from({ length: RELICS }, (_, index) => (relics & (1 << index)) !== 0),
    ticks: world.tick,
    strokes,
    feat: hasFeat(world),
    assisted: invincible || longAim,
  };
}

/** One row of `lost replay verify`. */
export interface Verdict {
  readonly level: string;
  readonly won: boolean;
  readonly perfect: boolean;
  readonly counted: number;
  readonly total: number;
  readonly ticks: number;
  readonly hash: string;
}

export function verdictOf(world: WorldReader): Verdict {
  const { level, won, counted, total, ticks } = outcomeOf(world);
  return { level, won, perfect: won && counted === total, counted, total, ticks, hash: world.hash() };
}
