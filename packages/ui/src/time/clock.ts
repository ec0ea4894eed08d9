// Everything in this package that waits asks a clock, so menus can be paused as a whole and tested without waiting.

/** Schedules work. */
export interface Clock {
  /** Milliseconds on this clock. */
  now(): number;
  /** Calls `task` once after `ms`. Returns a function that cancels it. */
  after(ms: number, task: () => void): () => void;
}

/** A clock that can be stopped and started again without losing what was scheduled. */
export interface PausableClock extends Clock {
  setPaused(paused: boolean): void;
}

/** A clock that moves only when told to. */
export interface ManualClock extends Clock {
  /** Moves time on, running what falls due in order. */
  advance(ms: number): void;
  /** How many tasks are waiting. */
  readonly pending: number;
}

interface Timer {
  readonly due: number;
  readonly task: () => void;
  cancel?: () => void;
}

const realTime: Clock = {
  now: (): number => performance.now(),
  after(ms: number, task: () => void): () => void {
    const id = setTimeout(task, ms);
    return (): void => clearTimeout(id);
  },
};

/** A pausable clock that follows `source`, which is real time by default. */
export function createClock(source: Clock = realTime): PausableClock {
  const timers = new Set<Timer>();
  let lost = 0;
  let pausedAt: number | undefined;
  const now = (): number => (pausedAt ?? source.now()) - lost;

  function arm(timer: Timer): void {
    timer.cancel = source.after(Math.max(0, timer.due - now()), (): void => {
      timers.delete(timer);
      timer.task();
    });
  }

  return {
    now,
    after(ms: number, task: () => void): () => void {
      const timer: Timer = { due: now() + ms, task };
      timers.add(timer);
      if (pausedAt === undefined) arm(timer);
      return (): void => {
        timer.cancel?.();
        timers.delete(timer);
      };
    },
    setPaused(paused: boolean): void {
      if (paused && pausedAt === undefined) {
        pausedAt = source.now();
        for (const timer of timers) timer.cancel?.();
      } else if (!paused && pausedAt !== undefined) {
        lost += source.now() - pausedAt;
        pausedAt = undefined;
        for (const timer of timers) arm(timer);
      }
    },
  };
}

/** A clock for tests. */
export function createManualClock(): ManualClock {
  const timers = new Set<Timer>();
  let time = 0;

  function earliest(limit: number): Timer | undefined {
    let first: Timer | undefined;
    for (const timer of timers) if (timer.due <= limit && (!first || timer.due < first.due)) first = timer;
    return first;
  }

  return {
    now: (): number => time,
    get pending(): number {
      return timers.size;
    },
    after(ms: number, task: () => void): () => void {
      const timer = { due: time + ms, task };
      timers.add(timer);
      return (): void => void timers.delete(timer);
    },
    advance(ms: number): void {
      const end = time + ms;
      for (let timer = earliest(end); timer; timer = earliest(end)) {
        timers.delete(timer);
        time = timer.due;
        timer.task();
      }
      time = end;
    },
  };
}
