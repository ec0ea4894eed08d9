// The only frame loop. Real time is collected and spent in whole ticks, so the simulation is the same on every
// display; what is left over says how far to draw between the last two ticks.

import { Listeners } from '../core/listeners';
import { TICK_SECONDS } from '../core/schedule';
import { type Clock, displayClock } from './clock';

/** After a stall the game slows down instead of racing to catch up. */
const MAX_TICKS_PER_FRAME = 5;

/** A frame starts no more ticks after this long, so that a page with very slow ones still answers its player. */
const MAX_TICKING_MS = 100;

/** The longest frame that frame listeners are told of, in seconds, so that menus do not jump after a stall. */
const MAX_FRAME_SECONDS = 0.25;

/**
 * Browsers round frame times to as much as a millisecond. A tick may run this early, as a share of a tick, so that a
 * 60 Hz display gets one tick every frame and not none and then two.
 */
const TICK_SLACK = 0.08;

/** What a loop drives: a scene stack, one scene, or anything else with these two functions. */
export interface LoopTarget {
  /** Advances the simulation by one fixed step. */
  tick(): void;
  /** Draws, `alpha` (0 to 1) of the way from the last tick but one to the last, `seconds` of game time on. */
  draw(alpha: number, seconds: number): void;
}

/** Choices for `createLoop`. */
export interface LoopOptions {
  /** Defaults to the display's frames. */
  readonly clock?: Clock;
  /** Hears errors thrown in a frame; without it they are thrown on. After one in a tick or a draw the loop is frozen. */
  readonly onError?: (error: unknown) => void;
}

/** A fixed-step frame loop. */
export interface Loop {
  /** Starts asking for frames. */
  start(): void;
  /** Stops asking for frames, so frame listeners stop too. */
  stop(): void;
  /** Seconds of game time per real second. It changes how often ticks run, never their length. */
  timeScale: number;
  /** While true nothing ticks or draws, except through `step`. Frame listeners go on. */
  readonly frozen: boolean;
  /** Stops time, to drive it by hand. */
  freeze(): void;
  /** Runs this many ticks now and draws once. Errors are thrown to the caller. */
  step(ticks?: number): void;
  /** Lets time run again after `freeze`. */
  resume(): void;
  /** Calls a listener before each frame's ticks, with real seconds. Returns the function that stops it. */
  onFrame(listener: (seconds: number) => void): () => void;
}

/** Makes a loop that ticks `target` sixty times a second and draws it once a frame, from `start()` on. */
export function createLoop(target: LoopTarget, options: LoopOptions = {}): Loop {
  const { clock = displayClock, onError } = options;
  const frames = new Listeners<number>();
  let cancelFrame: (() => void) | undefined;
  let lastTime: number | undefined;
  let ticksOwed = 0;
  let timeScale = 1;
  let frozen = false;

  function report(error: unknown): void {
    if (!onError) throw error;
    onError(error);
  }

  function isRunning(): boolean {
    return !frozen && cancelFrame !== undefined;
  }

  function advance(realSeconds: number): void {
    const seconds = Math.min(realSeconds * timeScale, MAX_TICKS_PER_FRAME * TICK_SECONDS);
    ticksOwed += seconds / TICK_SECONDS;
    const due = Math.min(Math.floor(ticksOwed + TICK_SLACK), MAX_TICKS_PER_FRAME);
    ticksOwed -= due;
    const end = (clock.now?.() ?? 0) + MAX_TICKING_MS;
    for (let tick = 0; tick < due && isRunning(); tick++) {
      target.tick();
      if ((clock.now?.() ?? 0) > end) break;
    }
    target.draw(Math.min(ticksOwed + TICK_SLACK, 1), seconds);
  }

  function frame(now: number): void {
    cancelFrame = clock.requestFrame(frame);
    const seconds = Math.min(Math.max(now - (lastTime ?? now), 0) / 1000, MAX_FRAME_SECONDS);
    lastTime = now;
    frames.emit(seconds);
    if (!isRunning()) return;
    try {
      advance(seconds);
    } catch (error) {
      // Half a tick has run, so the state cannot be trusted, and the same error would come sixty times a second.
      frozen = true;
      report(error);
    }
  }

  return {
    start(): void {
      cancelFrame ??= clock.requestFrame(frame);
    },
    stop(): void {
      cancelFrame?.();
      cancelFrame = undefined;
      lastTime = undefined;
    },
    get timeScale(): number {
      return timeScale;
    },
    set timeScale(scale: number) {
      if (!Number.isFinite(scale) || scale < 0) throw new RangeError(`timeScale must be 0 or more, not ${scale}.`);
      timeScale = scale;
    },
    get frozen(): boolean {
      return frozen;
    },
    freeze(): void {
      frozen = true;
    },
    step(ticks = 1): void {
      if (!Number.isInteger(ticks) || ticks < 0) {
        throw new RangeError(`step() takes a whole number of ticks, 0 or more, not ${ticks}.`);
      }
      for (let tick = 0; tick < ticks; tick++) target.tick();
      // The last tick is drawn in full, so the next one is due at once: the picture never moves backwards.
      ticksOwed = 1 - TICK_SLACK;
      target.draw(1, ticks * TICK_SECONDS);
    },
    resume(): void {
      frozen = false;
    },
    onFrame(listener: (seconds: number) => void): () => void {
      const remove = frames.add((seconds) => {
        try {
          listener(seconds);
        } catch (error) {
          // The others go on, for the menu that reports the error needs them.
          remove();
          report(error);
        }
      });
      return remove;
    },
  };
}
