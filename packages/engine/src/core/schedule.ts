import type { World } from './world';

/** Ticks in a second of play. */
export const TICKS_PER_SECOND = 60;

/** The fixed step, in seconds. */
export const TICK_SECONDS: number = 1 / TICKS_PER_SECOND;

const STAGES = ['begin', 'think', 'move', 'react', 'end'] as const;

/** The parts of a tick, in order. Within one, systems run in the order they were added. */
export type TickStage = (typeof STAGES)[number];

/** A step of the simulation, run once a tick. */
export type System = (world: World) => void;

/** Wraps each run of a system, for a profiler. It must call `run` once. */
export type SystemProbe = (name: string, run: () => void) => void;

export class Schedule {
  probe: SystemProbe | undefined;
  private entries: readonly { readonly stage: number; readonly name: string; readonly system: System }[] = [];

  add(stage: TickStage, system: System, owner: string): void {
    if (!STAGES.includes(stage)) throw new Error(`There is no stage "${stage}". The stages are: ${STAGES.join(', ')}.`);
    const entry = { stage: STAGES.indexOf(stage), name: `${owner}/${system.name || stage}`, system };
    this.entries = [...this.entries, entry].sort((a, b) => a.stage - b.stage);
  }

  run(world: World): void {
    const { entries, probe } = this;
    if (probe) for (const { name, system } of entries) probe(name, () => system(world));
    else for (let i = 0; i < entries.length; i++) entries[i].system(world);
  }
}
