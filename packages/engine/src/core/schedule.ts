// The order in which a tick runs its systems.
import type { ChangeLog } from './change-log';

/** Ticks in a second of play. */
export const TICKS_PER_SECOND = 60;

/** The fixed step, in seconds. */
export const TICK_SECONDS: number = 1 / TICKS_PER_SECOND;

const PHASES = ['begin', 'think', 'move', 'react', 'end'] as const;

/** The phases of a tick, in order. Within one, systems run in the order they were added. */
export type TickStage = (typeof PHASES)[number];

/** Wraps each run of a system, for a profiler. It must call `run` once. */
export type SystemProbe = (name: string, run: () => void) => void;

interface Entry<Context> {
  readonly phase: TickStage;
  /** The name of the plugin that added it. */
  readonly owner: string;
  readonly system: (context: Context) => void;
}

export class Schedule<Context> {
  probe: SystemProbe | undefined;
  entries: readonly Entry<Context>[] = [];

  constructor(private readonly changes: ChangeLog) {}

  add(phase: TickStage, system: (context: Context) => void, owner: string): void {
    if (!PHASES.includes(phase)) throw new Error(`There is no phase "${phase}". The phases are: ${PHASES.join(', ')}.`);
    const entries = [...this.entries, { phase, owner, system }];
    this.entries = entries.sort((a, b) => PHASES.indexOf(a.phase) - PHASES.indexOf(b.phase));
  }

  run(context: Context): void {
    const { entries, probe } = this;
    for (let i = 0; i < entries.length; i++) {
      const { phase, owner, system } = entries[i];
      this.changes.beginSystem();
      if (probe) probe(`${owner}/${system.name || phase}`, system.bind(undefined, context));
      else system(context);
      this.changes.endSystem();
    }
  }
}
