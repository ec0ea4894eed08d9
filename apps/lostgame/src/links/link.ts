import type { PlayerInput } from '@lostgame/engine';
import type { LevelDocument } from '../rules/level/level';
import type { RunSetUp } from '../rules/state/run';

/** A run claims no result: only playing its inputs tells how it ends. A `RunReplay` is one. */
export interface LinkRun {
  readonly setUp: RunSetUp;
  readonly inputs: readonly PlayerInput[];
  /** It was played below full speed. Inputs cannot show that, so this is the sender's word. */
  readonly slowed?: boolean;
}

/** `level` is a shipped level's id or a whole level, and `daily` is a date as YYYY-MM-DD. */
export type Link = ({ readonly level: string | LevelDocument } | { readonly daily: string }) & {
  readonly run?: LinkRun;
};
