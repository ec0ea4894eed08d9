// A level's three medals. They gate nothing.
import { TICKS_PER_SECOND } from '@lostgame/engine';
import { isFeatDone } from '../rules/level/feat';
import type { LevelGoals } from './data/campaign';
import { LEVELS, type LevelId } from './stages';

export const MEDALS = ['perfect', 'par', 'feat'] as const;
export type Medal = (typeof MEDALS)[number];

/** A level's record, or one run. */
interface Result {
  readonly counted: number;
  readonly ticks: number;
  readonly strokes?: number;
  readonly feat?: boolean;
}

/** The medals that a result proves. A record from before medals proves perfection and speed, but has no strokes. */
export function medalsFor({ total, par, feat }: LevelGoals, result: Result): Medal[] {
  const perfect = result.counted >= total;
  const known = { swift: result.ticks / TICKS_PER_SECOND, strokes: perfect ? result.strokes : undefined };
  const earned = {
    perfect,
    par: perfect && (result.strokes ?? Infinity) <= par,
    feat: result.feat === true || (feat !== undefined && isFeatDone(feat, known)),
  };
  return MEDALS.filter((medal) => earned[medal]);
}

export function medalsOf(level: LevelId, result?: Result): Medal[] {
  return result ? medalsFor(LEVELS[level], result) : [];
}
