import type { Look, Place } from '../verify';
import type { Mover } from '../workloads';

/** What an engine is given. */
export interface Task {
  readonly kind: 'sprites' | 'walkers' | 'churn';
  readonly movers: Mover[];
  /** The address of the atlas. */
  readonly atlas: string;
}

/** An engine whose own loop is running a task. */
export interface Entry {
  readonly canvas: HTMLCanvasElement;
  ticks(): number;
  places(): Place[];
  /** Asked only of the animated sprites. */
  looks(): Look[];
}

/** What each module under engines/ exports. */
export interface EngineModule {
  start(task: Task): Promise<Entry>;
}
