// A view presents a world once a frame. It can only read the world, it sees positions between the last two ticks,
// and it gets each event exactly once, whether the frame ran no tick or five.
import type { ReadonlyColumns } from './component';
import { type Entity, rowOf } from './entity';
import { EventHandlers, type EventType } from './event';
import { EventQueue } from './event-queue';
import { lerp } from './maths';
import { Position } from './position';
import type { SystemProbe } from './schedule';
import type { Watcher, World } from './world';
import type { WorldReader } from './world-reader';

/** Pixels. A longer move in one tick is a teleport, and is not drawn as a slide. */
export const MAX_SLIDE = 48;

/** The phases of a frame, in order: `present` updates cameras and effects, `draw` submits the picture. */
export type FrameStage = 'present' | 'draw';

/** A class, because an `{ x, y }` literal that holds arrays makes every other one in the page box its numbers. */
class Places {
  x = new Float64Array(0);
  y = new Float64Array(0);
}

/** The presentation of one world. Make one with `createView`. */
export class View {
  readonly world: WorldReader;
  /** How far this frame is from the last tick but one (0) to the last (1). */
  alpha = 1;
  /** The length of this frame. */
  seconds = 0;
  /** The sum of all frames' `seconds`. */
  elapsed = 0;
  /** The Position columns before the last tick, for drawing many entities at once. */
  readonly previous: { x: Float64Array<ArrayBuffer>; y: Float64Array<ArrayBuffer> } = new Places();
  private readonly handlers = new EventHandlers();
  private readonly systems: Record<FrameStage, ((view: View) => void)[]> = { present: [], draw: [] };
  private readonly cleanUps: (() => void)[] = [];
  private events = new EventQueue();
  /** Rows that got their Position since the last tick began, and so have no previous one. */
  private readonly placedRows: number[] = [];
  private readonly position: ReadonlyColumns<typeof Position.defaults>;
  private probe: SystemProbe | undefined;

  /** @internal */
  constructor(private readonly watched: World) {
    this.world = watched;
    this.position = watched.ownColumns(Position);
    this.restart();
  }

  /** @internal Runs the clean-ups and drops every system and handler, then watches the world afresh. */
  restart(): void {
    this.dispose();
    const world = this.watched;
    const watcher: Watcher = {
      beforeTick: (input) => {
        this.events.beforeTick(world.tick, input);
        this.rememberPositions();
      },
      restored: () => this.events.restored(world.tick),
      placed: (row) => this.placedRows.push(row),
      emitted: (event, payload) => this.events.push(world.tick, event, payload),
    };
    world.watchers.push(watcher);
    this.onDispose(() => world.watchers.splice(world.watchers.indexOf(watcher), 1));
    this.rememberPositions();
  }

  /** Calls `handler` at the start of the frame after the event. By then its entities may be gone. */
  on<Payload>(event: EventType<Payload>, handler: (payload: Payload) => void): void {
    this.handlers.add(event, handler);
  }

  /** Adds a system to the end of a phase. */
  system(phase: FrameStage, system: (view: View) => void): void {
    if (!this.systems[phase]) throw new Error(`A view has no phase "${phase}". Its phases are: present, draw.`);
    this.systems[phase].push(system);
  }

  /** @internal Calls `remember` before each tick, until the view is disposed. */
  beforeTick(remember: () => void): void {
    const { watchers } = this.watched;
    const watcher: Watcher = { beforeTick: remember, placed: () => {}, emitted: () => {} };
    watchers.push(watcher);
    this.onDispose(() => watchers.splice(watchers.indexOf(watcher), 1));
  }

  /** Has `probe` wrap every system, or stops doing so. */
  profile(probe: SystemProbe | undefined): void {
    this.probe = probe;
  }

  /** Where to draw the entity in this frame. */
  x(entity: Entity): number {
    return this.between(this.previous.x, this.position.x, rowOf(entity));
  }

  /** Where to draw the entity in this frame. */
  y(entity: Entity): number {
    return this.between(this.previous.y, this.position.y, rowOf(entity));
  }

  /** Delivers the waiting events, then runs `present` and `draw`. */
  frame(alpha: number, seconds: number): void {
    this.alpha = alpha;
    this.seconds = seconds;
    this.elapsed += seconds;
    this.settlePlacedRows();
    // A view writes nothing, so the columns that it takes must not count as kept.
    const { changes } = this.world;
    changes.beginSystem();
    try {
      this.events.deliver(this.world.tick, this.handlers);
      this.runPhase('present');
      this.runPhase('draw');
    } finally {
      changes.leaveSystem();
    }
  }

  /** Adds a clean-up. They run in reverse order, once. */
  onDispose(cleanUp: () => void): void {
    this.cleanUps.push(cleanUp);
  }

  dispose(): void {
    for (const cleanUp of this.cleanUps.splice(0).reverse()) cleanUp();
    this.handlers.clear();
    this.events = new EventQueue();
    this.systems.present.length = 0;
    this.systems.draw.length = 0;
  }

  private runPhase(phase: FrameStage): void {
    for (const system of this.systems[phase]) {
      if (this.probe) this.probe(`${phase}/${system.name || 'view'}`, () => system(this));
      else system(this);
    }
  }

  private between(previous: Float64Array, current: Readonly<Float64Array>, row: number): number {
    const slides = Math.abs(current[row] - previous[row]) <= MAX_SLIDE;
    return slides ? lerp(previous[row], current[row], this.alpha) : current[row];
  }

  private rememberPositions(): void {
    const { x, y } = this.position;
    this.fit(x.length);
    this.previous.x.set(x);
    this.previous.y.set(y);
    this.placedRows.length = 0;
  }

  private settlePlacedRows(): void {
    const { x, y } = this.position;
    this.fit(x.length);
    for (const row of this.placedRows) {
      this.previous.x[row] = x[row];
      this.previous.y[row] = y[row];
    }
    this.placedRows.length = 0;
  }

  private fit(capacity: number): void {
    const { x, y } = this.previous;
    if (x.length === capacity) return;
    this.previous.x = new Float64Array(capacity);
    this.previous.y = new Float64Array(capacity);
    this.previous.x.set(x);
    this.previous.y.set(y);
  }
}

/** Starts watching a world. Dispose of the view when done, or its events pile up. */
export function createView(world: World): View {
  return new View(world);
}
