// Wins a boss fight unhurt: each phase by a depth-first search over its bot's tactics, and each putt like any shot.
import type { PlayerInput, World } from '@lostgame/engine';
import { Pilot } from '@lostgame/engine/solver';
import { BOSSES } from '../../rules/bosses/all/list';
import { ARC, bossKindOf } from '../../rules/bosses/boss';
import { RunDeeds } from '../../rules/run/deeds';
import { replayOf } from '../../rules/run/recording';
import type { RunReplay } from '../../rules/run/run-replay';
import { Boss, bossOf } from '../../rules/state/boss';
import { CurrentLevel, isOver } from '../../rules/state/run';
import type { GamePilot } from '../pilot';
import { shoot } from '../shooting';
import { scoreGoal } from '../shot-goals';
import { BOSS_BOTS } from './list';
import type { BossBot } from './tactics';

/** For one phase: the ticks that may be tried in all, and the most that the phase itself may last. */
const LIMITS = { effort: 600_000, ticks: 5400 };

function winPhase(pilot: GamePilot, bot: BossBot, giveUpAt: number): boolean {
  const { world } = pilot;
  const { state, ticks } = world.get(bossOf(world), Boss);
  if (world.resource(RunDeeds).hurts > 0) return false;
  if (state !== 'fight') return true;
  if (ticks > LIMITS.ticks) return false;
  const [mark, tick] = [pilot.mark(), world.tick];
  return bot(world).some((tactic) => {
    pilot.backTo(mark);
    return pilot.effort < giveUpAt && tactic(pilot) && world.tick > tick && winPhase(pilot, bot, giveUpAt);
  });
}

function sink(pilot: GamePilot): boolean {
  const { world } = pilot;
  pilot.hold(0, ARC.ticks + 2);
  const { formation } = world.get(bossOf(world), Boss);
  const goal = scoreGoal(world, formation, formation);
  if (goal.isMet()) return true;
  const result = shoot(pilot, goal, undefined);
  if (result?.found) pilot.backTo(result.closest);
  return goal.isMet();
}

/** A perfect, unhurt win from the first tick of a run, or undefined if its level has no boss. */
export function solveBoss(world: World, report: (line: string) => void): RunReplay | undefined {
  const name = BOSSES.find(({ kind }) => kind === bossKindOf(world))?.kind;
  if (name === undefined) return undefined;
  const pilot = new Pilot<PlayerInput>(world);
  const { file, difficulty } = world.resource(CurrentLevel);
  while (!isOver(world)) {
    const { state, phase } = world.get(bossOf(world), Boss);
    if (state === 'fight' || state === 'putt') {
      const what = state === 'fight' ? `win phase ${phase + 1} unhurt` : `sink formation ${phase + 1}`;
      const done = state === 'fight' ? winPhase(pilot, BOSS_BOTS[name], pilot.effort + LIMITS.effort) : sink(pilot);
      if (!done) throw new Error(`${file}: ${difficulty}: could not ${what}.`);
      report(`${(world.tick / 60).toFixed(1)} s: ${what}`);
    }
    const isAsBefore = (): boolean => world.get(bossOf(world), Boss).state === state;
    if (!pilot.holdUntil(0, LIMITS.ticks, () => !isAsBefore() || isOver(world))) {
      throw new Error(`${file}: ${difficulty}: the fight does not end the level.`);
    }
  }
  return replayOf(world, pilot.inputs());
}
