import type { PlayerInput, World } from '@lostgame/engine';
import { type Mark, Pilot } from '@lostgame/engine/solver';
import type { GamePilot } from '../pilot';

/** Ticks between the moments that are kept. */
const EVERY = 30;

/** A recorded run that can be put at any tick, to try something else from there. */
export class Playback {
  readonly pilot: GamePilot;
  private readonly marks: Mark[];
  /** Trials come back to one tick many times over. */
  private latest: { readonly tick: number; readonly mark: Mark } | undefined;

  constructor(
    readonly world: World,
    readonly inputs: readonly PlayerInput[],
  ) {
    this.pilot = new Pilot<PlayerInput>(world);
    this.marks = [this.pilot.mark()];
  }

  /** Plays the whole run in another fresh world, whose event handlers no trial will reach, and keeps its moments. */
  playThrough(other: World, afterTick: () => void): void {
    const pilot = new Pilot<PlayerInput>(other);
    for (const input of this.inputs) {
      pilot.hold(input);
      if (other.tick === this.marks.length * EVERY) this.marks.push(pilot.mark());
      afterTick();
    }
  }

  seek(tick: number): void {
    const { pilot, marks, world, latest } = this;
    if (latest?.tick === tick) {
      pilot.backTo(latest.mark);
      return;
    }
    pilot.backTo(marks[Math.min(marks.length - 1, Math.floor(tick / EVERY))]);
    while (world.tick < tick) {
      pilot.hold(this.inputs[world.tick]);
      if (world.tick === marks.length * EVERY) marks.push(pilot.mark());
    }
    this.latest = { tick, mark: pilot.mark() };
  }
}
