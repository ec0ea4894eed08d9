// The past of a run, kept as every tick's input and a snapshot now and then. Any tick is reached by restoring the
// snapshot before it and stepping on, so memory is bounded however long the run is.
import type { InputFrame, Snapshot, World } from '../../core';
import type { Watcher } from '../../core/world';

const FIRST_SPACING = 30;
/** Past this many snapshots every other one is dropped, and they are taken half as often. */
const MAX_SNAPSHOTS = 240;

interface Checkpoint {
  readonly snapshot: Snapshot;
  /** Taken after an edit, so no stepping leads to it and it is never dropped. */
  readonly edit: boolean;
}

export class Timeline {
  private checkpoints: Checkpoint[] = [];
  /** The input that led from each tick to the next, from `first` on. */
  private readonly inputs: InputFrame[] = [];
  private spacing = FIRST_SPACING;
  private readonly watcher: Watcher = { beforeTick: (input) => this.record(input), placed() {}, emitted() {} };

  constructor(private readonly world: World) {
    this.restart(false);
    world.watchers.push(this.watcher);
  }

  get first(): number {
    return this.checkpoints[0].snapshot.tick;
  }

  get last(): number {
    return this.first + this.inputs.length;
  }

  /** The ticks at which the world was edited. */
  get edits(): number[] {
    return this.checkpoints.filter(({ edit }) => edit).map(({ snapshot }) => snapshot.tick);
  }

  /** Whether the world's current state comes after an edit. */
  get edited(): boolean {
    return this.edits.some((tick) => tick <= this.world.tick);
  }

  get snapshotCount(): number {
    return this.checkpoints.length;
  }

  /** Puts the world at a recorded tick. The ticks after it stay until the world is stepped or edited. */
  seek(wanted: number): void {
    const { world, first } = this;
    const tick = Math.min(Math.max(wanted, first), this.last);
    // Views must not hear these ticks' events a second time.
    const watchers = world.watchers.splice(0);
    try {
      world.restore(
        (this.checkpoints.findLast(({ snapshot }) => snapshot.tick <= tick) ?? this.checkpoints[0]).snapshot,
      );
      while (world.tick < tick) world.step(this.inputs[world.tick - first]);
    } finally {
      world.watchers.push(...watchers);
    }
  }

  /** Call it after changing the world between ticks. */
  noteEdit(): void {
    this.dropFuture();
    const snapshot = this.world.snapshot();
    this.checkpoints = [
      ...this.checkpoints.filter((checkpoint) => checkpoint.snapshot.tick < snapshot.tick),
      { snapshot, edit: true },
    ];
  }

  /** Forgets the past, which cannot be stepped through again once the level or the rules have changed. */
  restart(edit: boolean): void {
    this.checkpoints = [{ snapshot: this.world.snapshot(), edit }];
    this.inputs.length = 0;
    this.spacing = FIRST_SPACING;
  }

  dispose(): void {
    const index = this.world.watchers.indexOf(this.watcher);
    if (index >= 0) this.world.watchers.splice(index, 1);
  }

  private record(input: InputFrame): void {
    this.dropFuture();
    if (this.world.tick - this.checkpoints[this.checkpoints.length - 1].snapshot.tick >= this.spacing) {
      this.checkpoints.push({ snapshot: this.world.snapshot(), edit: false });
      if (this.checkpoints.length - this.edits.length > MAX_SNAPSHOTS) {
        this.checkpoints = this.checkpoints.filter(({ edit }, index) => edit || index % 2 === 0);
        this.spacing *= 2;
      }
    }
    this.inputs.push(input);
  }

  private dropFuture(): void {
    const { tick } = this.world;
    if (tick === this.last) return;
    // Outside the recording: the game has restored a snapshot of its own.
    if (tick < this.first || tick > this.last) {
      this.restart(this.edits.length > 0);
      return;
    }
    this.inputs.length = tick - this.first;
    this.checkpoints = this.checkpoints.filter(({ snapshot }) => snapshot.tick <= tick);
  }
}
