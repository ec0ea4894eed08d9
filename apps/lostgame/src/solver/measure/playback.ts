import type { PlayerInput, World } from '@lostgame/engine';
import { type Mark, Pilot } from '@lostgame/engine/solver';
import type { GamePilot } from '../pilot';

/** Ticks between the moments that are kept. */
const EVERY = 30;

/** A recorded run that can be put at any tick, to try something else from there. */
export class Playback {
  readonly pilot: GamePilot;
  private readonly marks: Mark[];

  constructor(
    readonly world: World,
    readonly inputs: readonly PlayerInput[],
  ) {
    this.pilot = new Pilot<PlayerInput>(world);
    this.marks = [this.pilot.mark()];
  }

  seek(tick: number): void {
    const { pilot, marks, world } = this;
    pilot.backTo(marks[Math.min(marks.length - 1, Math.floor(tick / EVERY))]);
    while (world.tick < tick) {
      pilot.hold(this.inputs[world.tick]);
      if (world.tick === marks.length * EVERY) marks.push(pilot.mark());
    }
  }
}
