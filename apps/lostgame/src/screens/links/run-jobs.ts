// What the worker does with a link's run.
import { LEVELS } from '../../campaign/stages';
import type { LinkRun } from '../../links';
import { loadWithRetry } from '../../platform/offline/load-with-retry';
import type { RunOutcome } from '../../rules/run/outcome';
import { writeRunReplay } from '../../rules/run/run-replay';
import { type JobOptions, runInWorker, type VerifyInput } from '../../worker';
import type { LevelSource } from '../run/contract';
import { fetchLevelSource } from '../run/level-sources';

/** Only a `confirmed` run has a result. An `unchecked` one is worth another try. */
export type Challenge =
  | { readonly state: 'confirmed'; readonly outcome: RunOutcome; readonly ghost: string }
  | { readonly state: 'noWin' | 'unchecked' };

async function levelForWorker(level: LevelSource): Promise<Omit<VerifyInput, 'run'>> {
  if (typeof level !== 'string') return { level };
  const text = await loadWithRetry('The level', () => fetchLevelSource(level));
  return { level: { text, difficulty: LEVELS[level].path }, id: level };
}

/** Never rejects. */
export async function checkChallenge(
  level: LevelSource,
  run: LinkRun,
  options: JobOptions<number>,
): Promise<Challenge> {
  try {
    const { outcome, replay } = await runInWorker('verify', { ...(await levelForWorker(level)), run }, options);
    return outcome.won ? { state: 'confirmed', outcome, ghost: writeRunReplay(replay) } : { state: 'noWin' };
  } catch {
    return { state: 'unchecked' };
  }
}

/** The same run with fewer changes of aim, which makes a shorter link. Only a pointer or a stick has any to spare. */
export async function shortenRun(level: LevelSource, run: LinkRun, signal: AbortSignal): Promise<LinkRun> {
  if (run.inputs.every((input) => typeof input === 'number')) return run;
  return await runInWorker('shorten', { ...(await levelForWorker(level)), run }, { signal });
}
