import type { Rehearsal } from '../proof/rehearsal';
import type { Room } from '../room/room';

export interface Solution {
  readonly par: number;
  readonly skills?: readonly string[];
  /** Wins the room at par, or throws Unfit. */
  play(wren: Rehearsal): void;
}

/** One form of a pattern. It draws a room by chance, round the solution that it gives. */
export type Form = (room: Room) => Solution;
