// A world's time: it saves and loads keyframes, and keeps the history through which a rewind runs back.
import type { EntityTable } from './entity-table';
import { History } from './history';
import { TreeSaver } from './plain-data';
import type { SeededRandom } from './random';
import type { ResourceTable, SavedResources } from './resource-table';
import type { Keyframe } from './snapshot';

/** As `RewindOptions`, for any kind of world. */
interface Options<Owner> {
  readonly ticks: number;
  readonly every: number;
  readonly when: (owner: Owner) => boolean;
  readonly keep?: (owner: Owner, time: number) => boolean;
}

/** What a keyframe is taken from. */
interface Sources {
  readonly table: EntityTable;
  readonly resources: ResourceTable;
  readonly generator: SeededRandom;
  /** Removes the entities whose despawn is waiting. */
  flush(): void;
}

export class Rewinder<Owner> {
  time = 0;
  holdTicks = 0;
  /** Whether the last tick ran backwards. */
  rewinding = false;
  history = new History<Keyframe>();
  options: Options<Owner> | undefined;

  constructor(
    private readonly owner: Owner,
    private readonly sources: Sources,
  ) {}

  get rewindableTicks(): number {
    return this.history.length > 0 ? this.time - this.history.oldest.time : 0;
  }

  allow(options: Options<Owner>): void {
    const { ticks, every } = options;
    if (!(ticks > 0 && Number.isInteger(every) && every > 0)) {
      throw new RangeError(`A rewind needs ticks above 0 and a whole every from 1, not ${ticks} and ${every}.`);
    }
    this.options = options;
  }

  forget(): void {
    this.history = new History();
  }

  /** Takes back one keyframe if the options ask for it, and says whether it did. */
  stepBack(): boolean {
    this.rewinding = this.history.length > 0 && (this.options?.when(this.owner) ?? false);
    if (!this.rewinding) return false;
    this.load(this.history.newest);
    this.history = this.history.pop();
    return true;
  }

  /** Keeps a keyframe if one is due, and moves time on by a tick. */
  stepForward(): void {
    const { options } = this;
    if (options && this.time % options.every === 0) this.remember(options);
    this.time++;
  }

  save(saver: TreeSaver): Keyframe {
    const { table, resources, generator } = this.sources;
    this.sources.flush();
    return {
      time: this.time,
      holdTicks: this.holdTicks,
      random: generator.state,
      table: table.save(),
      resources: resources.save(true, saver),
    };
  }

  /** `kept` are the resources that are not rewound, which only a restore replaces. */
  load(keyframe: Keyframe, kept?: SavedResources): void {
    const { table, resources, generator } = this.sources;
    this.time = keyframe.time;
    this.holdTicks = keyframe.holdTicks;
    generator.state = keyframe.random;
    table.load(keyframe.table);
    resources.load(keyframe.resources, kept);
  }

  private remember(options: Options<Owner>): void {
    const keep = ({ time }: Keyframe): boolean => options.keep?.(this.owner, time) ?? false;
    this.history = this.history.push(this.save(new TreeSaver()), Math.ceil(options.ticks / options.every), keep);
  }
}
