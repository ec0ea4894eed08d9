// What a shipped level's replays prove.
import { existsSync } from 'node:fs';
import { runReplay } from '@lostgame/engine';
import { MEDALS, type Medal, medalsOf } from '../campaign/medals';
import type { LevelId } from '../campaign/stages';
import { createRun } from '../rules/run/create-run';
import { outcomeOf, type Verdict, verdictOf } from '../rules/run/outcome-of';
import { outcomeOfReplay } from '../rules/run/recording';
import { proofPath, readLevel, readReplay, shippedReplayPath } from './level-files';

export interface Proof {
  /** Of the level's own replay. */
  readonly verdict: Verdict;
  /** The medals that no win without assists has earned, in that replay or in the feat's. */
  readonly unproved: readonly Medal[];
}

export function proveLevel(id: LevelId): Proof {
  const level = readLevel(id);
  const replay = readReplay(shippedReplayPath(id));
  const world = createRun(level, replay.setUp);
  runReplay(world, replay);
  const outcomes = [outcomeOf(world)];
  const feat = proofPath(id, 'feat');
  if (existsSync(feat)) outcomes.push(outcomeOfReplay(level, readReplay(feat)));
  const earned = outcomes.filter(({ won, assisted }) => won && !assisted).flatMap((outcome) => medalsOf(id, outcome));
  return { verdict: verdictOf(world), unproved: MEDALS.filter((medal) => !earned.includes(medal)) };
}
