import type { Entity } from '../../core';
import type { DebugRun } from '../run/debug-run';

/** What the parts of the panel share. */
export interface Workbench {
  selected: Entity;
  colliders: boolean;
  /** Does something to the run, if there is one, shows any error, and brings the panel up to date. */
  act(work: (run: DebugRun) => void): void;
}

/** A part of the panel. */
export interface Part {
  readonly element: HTMLElement;
  refresh(run: DebugRun): void;
}
