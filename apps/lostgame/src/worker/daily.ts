// Makes the chamber of a date.
import { dailyAttempts } from '../daily/daily';
import type { LevelDocument } from '../rules/level/level';
import type { JobContext } from './job';

export interface DailyChamber {
  readonly document: LevelDocument;
  readonly par: number;
}

export async function daily(date: string, { pause }: JobContext<never>): Promise<DailyChamber> {
  const attempts = dailyAttempts(date);
  for (;;) {
    const { done, value } = attempts.next();
    if (done) return { document: value.document, par: value.par };
    await pause();
  }
}
