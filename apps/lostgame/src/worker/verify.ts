// Plays a link's run to see how it really ends.
import { LINK_LIMITS } from '../links/limits';
import type { LinkRun } from '../links/link';
import type { LevelDocument } from '../rules/level/level';
import { compileLevel, createRun } from '../rules/run/create-run';
import type { RunOutcome } from '../rules/run/outcome';
import { outcomeOf } from '../rules/run/outcome-of';
import { replayOf } from '../rules/run/recording';
import type { RunReplay } from '../rules/run/run-replay';
import { createTracker } from '../rules/run/track';
import { isOver, PLAIN_SET_UP, Run } from '../rules/state/run';
import type { JobContext } from './job';

/** A real half-hour run takes about a tenth of this. */
const MAX_MS = 100_000;
const REPORT_TICKS = 300;

export interface VerifyInput {
  /** For a shipped level, its file's text and its path's difficulty. */
  readonly level: LevelDocument;
  /** Only for a shipped level. */
  readonly id?: string;
  readonly run: LinkRun;
}

export interface Verified {
  readonly outcome: RunOutcome;
  /** With the ghost's track, and without any inputs after the end. */
  readonly replay: RunReplay;
}

/** Its progress is the share of the inputs that it has played. It throws if they take too long to play. */
export async function verify({ level, id, run }: VerifyInput, context: JobContext<number>): Promise<Verified> {
  const { seed, invincible, longAim } = run.setUp;
  const compiled = compileLevel(level.text, { file: id ?? 'level', id, difficulty: level.difficulty });
  const world = createRun(compiled, { seed, invincible, longAim });
  const tracker = createTracker(world);
  const inputs = run.inputs.slice(0, LINK_LIMITS.ticks);
  const deadline = performance.now() + MAX_MS;
  // No input matters during her cheer, so a run may stop at its start.
  const goesOn = (): boolean => world.tick < inputs.length || world.resource(Run).phase === 'cleared';
  while (goesOn() && !isOver(world)) {
    if (performance.now() > deadline) throw new Error('The run takes too long to check.');
    if (world.tick % REPORT_TICKS === 0) context.report(Math.min(1, world.tick / inputs.length));
    if (world.tick === inputs.length) inputs.push(0);
    tracker.record();
    world.step(inputs[world.tick]);
    await context.pause();
  }
  const outcome = outcomeOf(world);
  // Players all have the same seed. Another could be chosen for its luck.
  const assisted = outcome.assisted || run.slowed === true || seed !== PLAIN_SET_UP.seed;
  return { outcome: { ...outcome, assisted }, replay: replayOf(world, inputs.slice(0, world.tick), tracker.track) };
}
