// Which pattern and look a date has. This needs no simulation, so menus can ask.
import { createRandom } from '@lostgame/engine';
import type { Theme } from '../rules/level/level';
import { dayNumber } from './dates';

/** Not the game's list of themes: one more there must not change a released date. */
const LOOKS: readonly Theme[] = ['lantern', 'frozen', 'ember'];

export const PATTERNS = ['layUp', 'doorman', 'giveAndGo', 'orderOfLighting', 'steppingStone', 'prisonBreak'] as const;
export type PatternName = (typeof PATTERNS)[number];

export interface Bill {
  readonly pattern: PatternName;
  /** Rises by one each time that the pattern comes round, and so chooses its next form. */
  readonly round: number;
  readonly theme: Theme;
}

function shuffled<Item>(items: readonly Item[], round: number): Item[] {
  const random = createRandom(round * 8 + items.length);
  const left = [...items];
  return items.flatMap(() => left.splice(random.int(0, left.length - 1), 1));
}

/** Deals one item a day from a pack that is shuffled when it runs out, and never the same on two days running. */
function dealt<Item>(items: readonly Item[], day: number): Item {
  const round = Math.floor(day / items.length);
  const pack = shuffled(items, round);
  if (pack[0] === shuffled(items, round - 1).at(-1)) [pack[0], pack[1]] = [pack[1], pack[0]];
  return pack[day - round * items.length];
}

export function billOf(date: string): Bill {
  const day = dayNumber(date);
  return { pattern: dealt(PATTERNS, day), round: Math.floor(day / PATTERNS.length), theme: dealt(LOOKS, day) };
}
