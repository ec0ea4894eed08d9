// The editor's Check: looks for a win in every way that the solver has, each for a limited time.
import { clamp, runReplay } from '@lostgame/engine';
import type { Level, LevelDocument } from '../rules/level/level';
import { compileLevel, createRun } from '../rules/run/create-run';
import { type Attempt, attemptsAt } from '../solver/solve/attempts';
import type { JobContext } from './job';
import { type Shot, watchShots } from './shots';
import { type Verified, verify } from './verify';

/** For one attempt. On the page nothing can be drawn or cancelled meanwhile. */
const ATTEMPT_MS = { worker: 45_000, page: 2500 };
/** An attempt is asked to finish with what it has after its time, and is dropped after this many times as long. */
const GRACE = 1.25;
const REPORT_MS = 100;

export interface CheckProgress {
  /** From 0 to 1. It never falls, and a check often ends well before 1. */
  readonly share: number;
  /** Of the best win so far. */
  readonly strokes?: number;
}

interface Win extends Verified {
  readonly won: true;
  /** They are a par only if `outcome.counted` is `outcome.total`. */
  readonly strokes: number;
  readonly shots: readonly Shot[];
}

/** Giving up proves nothing: the solver knows only some of what a player can do. */
export type CheckResult = Win | { readonly won: false };

class OutOfTime extends Error {}

function tryFor(attempt: Attempt, ms: number, report: (share: number) => void): ReturnType<Attempt> {
  const start = performance.now();
  let reportAt = 0;
  let known = 0;
  try {
    return attempt({
      isLate(): boolean {
        const spent = performance.now() - start;
        if (spent > ms * GRACE) throw new OutOfTime();
        if (spent >= reportAt) {
          reportAt = spent + REPORT_MS;
          report(Math.min(1, Math.max(known, spent / ms)));
        }
        return spent > ms;
      },
      advance(share: number): void {
        known = Math.max(known, share);
      },
    });
  } catch {
    // It is stuck or out of time, or the level's route no longer fits it.
    return undefined;
  }
}

function isBetter({ outcome }: Verified, best: Verified | undefined): boolean {
  if (!outcome.won || !best) return outcome.won;
  return (outcome.counted - best.outcome.counted || best.outcome.strokes - outcome.strokes) > 0;
}

function shotsOf(level: Level, { replay }: Verified): Shot[] {
  const world = createRun(level);
  const shots = watchShots(world);
  runReplay(world, replay);
  return shots;
}

/** It throws, naming the cause, if the level cannot be played at all. */
export async function check(document: LevelDocument, context: JobContext<CheckProgress>): Promise<CheckResult> {
  const level = compileLevel(document.text, { file: 'level', difficulty: document.difficulty });
  const { forStrokes, forAnyWin } = attemptsAt(createRun(level));
  const attempts = [...forStrokes, ...forAnyWin];
  const ms = context.isOnPage ? ATTEMPT_MS.page : ATTEMPT_MS.worker;
  // Most checks end with the attempts for strokes, so those fill most of the bar.
  const weights = attempts.map((_, index): number => (index < forStrokes.length ? 4 : 1));
  const shareOf = (done: number): number =>
    weights.reduce((sum, weight, index) => sum + weight * clamp(done - index, 0, 1), 0) /
    weights.reduce((a, b) => a + b);
  let best: Verified | undefined;
  for (const [index, attempt] of attempts.entries()) {
    if (best && index >= forStrokes.length) break;
    const strokes = best?.outcome.strokes;
    const report = (share: number): void => context.report({ share: shareOf(index + share), strokes });
    report(0);
    await context.pause();
    const run = tryFor(attempt, ms, report);
    // The solver takes short cuts as it searches, so its run is verified like a stranger's.
    const verified = run && (await verify({ level: document, run }, { ...context, report: () => {} }));
    if (verified && isBetter(verified, best)) best = verified;
  }
  return best ? { won: true, ...best, strokes: best.outcome.strokes, shots: shotsOf(level, best) } : { won: false };
}
