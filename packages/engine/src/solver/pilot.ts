// A pilot steps a world and can undo its moves. Its inputs are always a replay of the world's current state.
import type { InputFrame, Snapshot, World } from '../core';
import { acceptFrame } from '../core/input-frame';

interface Trail {
  readonly input: InputFrame;
  readonly ticks: number;
  readonly before: Trail | undefined;
}

/** A moment that a pilot can go back, or forward, to. */
export interface Mark {
  /** @internal */
  readonly snapshot: Snapshot;
  /** @internal */
  readonly trail: Trail | undefined;
}

/** Steps a world and remembers the inputs that led to its present state. `Frame` is the game's kind of input. */
export class Pilot<Frame extends InputFrame = number> {
  private trail: Trail | undefined;
  private stepped = 0;

  /** `world` must be at the tick from which the inputs are to count. */
  constructor(readonly world: World) {}

  /** The input of the last tick, or 0 before the first. */
  get input(): Frame | 0 {
    return (this.trail?.input ?? 0) as Frame | 0;
  }

  /** Every tick stepped so far, kept or not. */
  get effort(): number {
    return this.stepped;
  }

  /** Holds an input for some ticks. */
  hold(held: Frame | 0, ticks = 1): void {
    const input = acceptFrame(held);
    for (let tick = 0; tick < ticks; tick++) this.world.step(input);
    this.stepped += ticks;
    if (ticks > 0) this.trail = { input, ticks, before: this.trail };
  }

  /** Holds an input until `done`, for `maxTicks` at most, and says whether it was done. */
  holdUntil(input: Frame | 0, maxTicks: number, done: () => boolean): boolean {
    for (let tick = 0; tick < maxTicks && !done(); tick++) this.hold(input);
    return done();
  }

  mark(): Mark {
    return { snapshot: this.world.snapshot(), trail: this.trail };
  }

  backTo(mark: Mark): void {
    this.world.restore(mark.snapshot);
    this.trail = mark.trail;
  }

  /** Runs `experiment`, takes back all that it did to the world, and returns its answer. */
  whatIf<Answer>(experiment: () => Answer): Answer {
    const before = this.mark();
    try {
      return experiment();
    } finally {
      this.backTo(before);
    }
  }

  /** One input for each tick that led here. */
  inputs(): Frame[] {
    const inputs: InputFrame[] = [];
    for (let step = this.trail; step; step = step.before) for (let n = 0; n < step.ticks; n++) inputs.push(step.input);
    return inputs.reverse() as Frame[];
  }
}
