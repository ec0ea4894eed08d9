import type { Entity } from '../../core';
import type { Session } from '../session';

/** What the parts of the panel share. */
export interface Workbench {
  selected: Entity;
  colliders: boolean;
  /** Does something to the run, if there is one, shows any error, and brings the panel up to date. */
  act(work: (session: Session) => void): void;
}

/** A part of the panel. */
export interface Part {
  readonly element: HTMLElement;
  refresh(session: Session): void;
}
