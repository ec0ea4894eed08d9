import type { Kind } from '../workloads/catalogue';
import type { Mover, Place } from '../workloads/movers';
import type { Look } from '../workloads/verify';

/** What an engine is given. */
export interface Task {
  readonly kind: Kind;
  readonly movers: Mover[];
  /** The address of the atlas. */
  readonly atlas: string;
}

/** An engine whose own loop is running a task. */
export interface Entry {
  /** Bare bitecs has none. */
  readonly canvas?: HTMLCanvasElement;
  ticks(): number;
  places(): Place[];
  /** Asked only of the animated sprites. */
  looks?(): Look[];
  /** Asked only of bullets. */
  hits?(): number;
}

/** What each module under engines/ exports. */
export interface EngineModule {
  start(task: Task): Promise<Entry>;
}
