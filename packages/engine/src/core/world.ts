// The world holds all of a simulation's state and steps it one fixed tick at a time. What it holds after a tick
// depends only on how it was set up and on the inputs it was given.
import { type ActionReader, type Actions, type AnalogActions, createActionReader } from './actions';
import type { AnyComponent, Columns, Component, ComponentValues } from './component';
import { type Entity, NO_ENTITY, rowOf } from './entity';
import { EntityTable, type Visitor } from './entity-table';
import { EventHandlers, type EventType } from './event';
import { acceptFrame, type InputFrame, MAX_PLAYERS } from './input-frame';
import { InputState } from './input-state';
import type { Plugin } from './plugin';
import { Position } from './position';
import { type Random, SeededRandom } from './random';
import type { Resource } from './resource';
import { ResourceTable } from './resource-table';
import { Schedule, type System, type SystemProbe, type TickStage } from './schedule';
import { hashSnapshot, type Keyframe, type Snapshot } from './snapshot';
import type { Watch } from './watch';
import type { Visited, WorldReader } from './world-reader';

/** How a world keeps its past, and when it runs backwards. */
export interface RewindOptions {
  /** How far back it can go. */
  readonly ticks: number;
  /** Ticks between keyframes. A rewind takes back one keyframe a tick, so this is also its speed. */
  readonly every: number;
  /** Asked before each tick that has history behind it. It may write resources that are not rewound. */
  readonly when: (world: World) => boolean;
}

/** What a view needs to be told. */
export interface Watcher {
  beforeTick(input: InputFrame): void;
  restored?(): void;
  placed(row: number): void;
  emitted(event: object, payload: unknown): void;
}

/** A simulation. Make one with `createWorld`. */
export class World implements WorldReader {
  /** @internal */
  readonly watchers: Watcher[] = [];
  private readonly table = new EntityTable({
    added: (row, component) => {
      if (component === Position) for (const watcher of this.watchers) watcher.placed(row);
    },
    hearsRemoval: (component) => this.handlers.has(component),
    removing: (entity, component) => this.handlers.call(component, entity),
  });
  private readonly resources = new ResourceTable();
  private readonly handlers = new EventHandlers();
  private readonly schedule = new Schedule();
  private readonly generator: SeededRandom;
  private readonly plugins = new Map<string, Plugin>();
  private installing = 'world';
  private readonly inputState = new InputState();
  private readonly readers = new Map<object, readonly ActionReader<string, string>[]>();
  private rewindOptions: RewindOptions | undefined;
  private history: readonly Keyframe[] = [];
  private runTick = 0;
  private worldTime = 0;
  private holdTicks = 0;
  private ranBackwards = false;
  /** While true, despawns wait. */
  private busy = false;

  /** @internal */
  constructor(seed: number) {
    this.generator = new SeededRandom(seed);
  }

  get tick(): number {
    return this.runTick;
  }

  get time(): number {
    return this.worldTime;
  }

  get rewinding(): boolean {
    return this.ranBackwards;
  }

  get rewindableTicks(): number {
    return this.history.length > 0 ? this.worldTime - this.history[0].time : 0;
  }

  /** The simulation's only source of chance. */
  get random(): Random {
    return this.generator;
  }

  /** Installs a plugin and those it needs, each once. */
  use(plugin: Plugin): void {
    const known = this.plugins.get(plugin.name);
    if (known === plugin) return;
    if (known) throw new Error(`Two different plugins are named "${plugin.name}".`);
    this.plugins.set(plugin.name, plugin);
    for (const needed of plugin.needs) this.use(needed);
    const outer = this.installing;
    this.installing = plugin.name;
    plugin.setUp(this);
    this.installing = outer;
  }

  /** Adds a system to the end of a stage. */
  system(stage: TickStage, system: System): void {
    this.schedule.add(stage, system, this.installing);
  }

  /** Has `probe` wrap every system, or stops doing so. */
  profile(probe: SystemProbe | undefined): void {
    this.schedule.probe = probe;
  }

  spawn(...components: ComponentValues[]): Entity {
    const entity = this.table.create();
    for (const values of components) this.table.add(rowOf(entity), values);
    return entity;
  }

  /** The entity leaves queries at once and is removed at the end of the tick. A dead one is ignored. */
  despawn(entity: Entity): void {
    if (!this.table.isAlive(entity)) return;
    this.table.despawn(rowOf(entity));
    if (!this.busy) this.whileBusy(() => {});
  }

  /** Adds components, or resets every field of those the entity already has. A dead entity is ignored. */
  add(entity: Entity, ...components: ComponentValues[]): void {
    if (this.table.isAlive(entity)) for (const values of components) this.table.add(rowOf(entity), values);
  }

  /** Removes a component at once, if the entity has it. */
  remove(entity: Entity, component: AnyComponent): void {
    if (this.isAlive(entity) && this.has(entity, component)) this.table.remove(rowOf(entity), component);
  }

  isAlive(entity: Entity): boolean {
    return this.table.isAlive(entity);
  }

  has(entity: Entity, component: AnyComponent): boolean {
    return this.table.has(entity, component);
  }

  get<Fields extends object>(entity: Entity, component: Component<Fields>): Fields {
    if (!this.table.has(entity, component)) {
      const cause = this.isAlive(entity) ? 'does not have it' : 'is not alive';
      throw new Error(`Cannot get ${component.componentName}: entity ${entity} ${cause}.`);
    }
    return this.table.store(component).cursor(rowOf(entity)) as Fields;
  }

  first(...components: AnyComponent[]): Entity {
    const { rows } = this.table.membership.query(components);
    return rows.length > 0 ? this.table.entityAt(rows[0]) : NO_ENTITY;
  }

  each<const List extends readonly AnyComponent[]>(components: List, visit: (...found: Visited<List>) => void): void {
    this.table.each(components, visit as Visitor);
  }

  rows(...components: AnyComponent[]): readonly number[];
  rows(first?: AnyComponent, second?: AnyComponent, ...more: AnyComponent[]): readonly number[] {
    const { membership } = this.table;
    // biome-ignore lint/complexity/noArguments: only the count tells a component that is undefined from none
    const given = arguments.length;
    // Systems ask hundreds of times a tick, nearly always for one or two, and a list of them would be garbage.
    if (first && given === (second ? 2 : 1)) return membership.short(first, second).rows;
    return membership.query([first, second, ...more].slice(0, given) as AnyComponent[]).rows;
  }

  columns<Fields extends object>(component: Component<Fields>): Columns<Fields> {
    return this.table.store(component).lend() as Columns<Fields>;
  }

  /** @internal */
  watch<Fields extends object>(component: Component<Fields>): Watch<Fields> {
    return this.table.store(component).watch() as Watch<Fields>;
  }

  entityAt(row: number): Entity {
    return this.table.entityAt(row);
  }

  entities(): Entity[] {
    return this.table.entities();
  }

  componentsOf(entity: Entity): AnyComponent[] {
    return this.table.componentsOf(entity);
  }

  /** The same object for the world's whole life; what is nested in it is replaced by a restore. */
  resource<Value extends object>(resource: Resource<Value>): Value {
    return this.resources.get(resource);
  }

  hasResource(resource: Resource<object>): boolean {
    return this.resources.has(resource);
  }

  /** @internal The resources that hold state and have been used so far. */
  stateResources(): Resource<object>[] {
    return this.resources.list();
  }

  /** Gives the world a resource made with `defineShared`. */
  share<Value extends object>(resource: Resource<Value>, value: Value): void {
    this.resources.share(resource, value);
  }

  /** Calls the world's handlers now, and queues the event for views. */
  emit<Payload>(event: EventType<Payload>, payload: NoInfer<Payload>): void {
    for (const watcher of this.watchers) watcher.emitted(event, payload);
    this.handlers.call(event, payload);
  }

  on<Payload>(event: EventType<Payload>, handler: (payload: Payload) => void): void {
    this.handlers.add(event, handler);
  }

  /** Calls `handler` once when an entity loses the component or is despawned with it. A restore does not call it. */
  onRemove(component: AnyComponent, handler: (entity: Entity) => void): void {
    this.handlers.add(component, handler);
  }

  input<Name extends string, Axis extends string = never>(
    actions: AnalogActions<Name, Axis> | Actions<Name>,
    player = 0,
  ): ActionReader<Name, Axis> {
    const readers = this.readers.get(actions) ?? this.inputState.players.map((one) => createActionReader(actions, one));
    this.readers.set(actions, readers);
    if (!readers[player]) throw new RangeError(`Players are numbered from 0 to ${MAX_PLAYERS - 1}, not ${player}.`);
    return readers[player];
  }

  /** Hit-stop: no system runs for the next `ticks` ticks. Presses made meanwhile are seen afterwards. */
  hold(ticks: number): void {
    this.holdTicks = Math.max(this.holdTicks, ticks);
  }

  /** Starts keeping history, so that the world can run backwards. */
  allowRewind(options: RewindOptions): void {
    this.rewindOptions = options;
  }

  /** Runs one tick, with the bit mask of the actions held or a whole input frame. Anything else is an error. */
  step(input: InputFrame = 0): void {
    this.expectIdle('step');
    const frame = acceptFrame(input);
    for (const watcher of this.watchers) watcher.beforeTick(frame);
    this.inputState.take(frame);
    this.runTick++;
    this.ranBackwards = this.history.length > 0 && (this.rewindOptions?.when(this) ?? false);
    if (this.ranBackwards) {
      this.loadKeyframe(this.history[this.history.length - 1]);
      this.history = this.history.slice(0, -1);
    } else if (this.holdTicks > 0) {
      this.holdTicks--;
      return;
    } else {
      this.remember();
      this.worldTime++;
      this.whileBusy(this.runSystems);
    }
    this.inputState.clearEdges();
  }

  snapshot(): Snapshot {
    this.expectIdle('snapshot');
    const state = {
      input: this.inputState.save(),
      rewinding: this.ranBackwards,
      present: this.saveKeyframe(),
      kept: this.resources.save(false),
      history: this.history,
    };
    return { tick: this.runTick, state };
  }

  /** Puts the run back exactly as it was, its tick and rewind history included. */
  restore(snapshot: Snapshot): void {
    const { tick, state } = snapshot;
    this.expectIdle('restore');
    this.runTick = tick;
    this.inputState.load(state.input);
    this.ranBackwards = state.rewinding;
    this.loadKeyframe(state.present);
    this.resources.load(state.kept, false);
    this.history = state.history;
    for (const watcher of this.watchers) watcher.restored?.();
  }

  hash(): string {
    return hashSnapshot(this.snapshot());
  }

  private readonly runSystems = (): void => this.schedule.run(this);

  private whileBusy(work: () => void): void {
    this.busy = true;
    try {
      work();
      this.table.flush();
    } finally {
      this.busy = false;
    }
  }

  private expectIdle(call: string): void {
    if (this.busy) throw new Error(`world.${call}() was called during a tick. Call it between ticks.`);
  }

  private remember(): void {
    const options = this.rewindOptions;
    if (!options || this.worldTime % options.every !== 0) return;
    this.history = [...this.history, this.saveKeyframe()].slice(-Math.ceil(options.ticks / options.every));
  }

  private saveKeyframe(): Keyframe {
    return {
      time: this.worldTime,
      holdTicks: this.holdTicks,
      random: this.generator.state,
      table: this.table.save(),
      resources: this.resources.save(true),
    };
  }

  private loadKeyframe(keyframe: Keyframe): void {
    this.worldTime = keyframe.time;
    this.holdTicks = keyframe.holdTicks;
    this.generator.state = keyframe.random;
    this.table.load(keyframe.table);
    this.resources.load(keyframe.resources, true);
  }
}

/** Makes a world and installs its plugins in order. */
export function createWorld(options: { readonly seed?: number; readonly plugins?: readonly Plugin[] } = {}): World {
  const world = new World(options.seed ?? 0);
  for (const plugin of options.plugins ?? []) world.use(plugin);
  return world;
}
