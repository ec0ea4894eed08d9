import type { PlayerInput } from '@lostgame/engine';
import type { Move as AnyMove, Pilot } from '@lostgame/engine/solver';

/** The solver plays with keys alone, but the runs that it measures may hold any input. */
export type GamePilot = Pilot<PlayerInput>;
export type Move = AnyMove<PlayerInput>;

/** The buttons of the last tick. */
export function heldBy({ input }: GamePilot): number {
  return typeof input === 'number' ? input : input.buttons;
}

/** A step that cannot be done. Its message is the cause alone: whoever gave the step names it and the file. */
export class Stuck extends Error {}
