/** Where a loop's frames come from. */
export interface Clock {
  /** Calls back once, at the next frame, with its time in milliseconds. Returns the function that cancels. */
  requestFrame(callback: (now: number) => void): () => void;
  /** The time in milliseconds, for a clock whose time passes during a frame. */
  now?(): number;
}

/** A clock that only moves when told to. */
export interface ManualClock extends Clock {
  /** Moves time on and delivers one frame. */
  advance(milliseconds: number): void;
}

/** The display's frames. */
export const displayClock: Clock = {
  requestFrame(callback: (now: number) => void): () => void {
    const request = requestAnimationFrame(callback);
    return (): void => cancelAnimationFrame(request);
  },
  now: () => performance.now(),
};

/** Makes a clock for tests. A loop takes its starting time from its first frame, so begin with `advance(0)`. */
export function createManualClock(): ManualClock {
  const waiting = new Set<(now: number) => void>();
  let now = 0;
  return {
    requestFrame(callback: (now: number) => void): () => void {
      waiting.add(callback);
      return (): void => void waiting.delete(callback);
    },
    advance(milliseconds: number): void {
      now += milliseconds;
      for (const callback of [...waiting]) if (waiting.delete(callback)) callback(now);
    },
  };
}
