// The world holds all of a simulation's state and steps it one fixed tick at a time. What it holds after a tick
// depends only on how it was set up and on the inputs it was given.
import { type ActionReader, type Actions, type AnalogActions, createActionReader } from './actions';
import type { ChangeLog } from './change-log';
import { type AnyComponent, type Columns, type Component, type ComponentValues, checkValues } from './component';
import type { Entity } from './entity';
import { EntityTable, type Visitor } from './entity-table';
import { EventHandlers, type EventType } from './event';
import { printValue } from './field';
import { ChildOf } from './hierarchy';
import { acceptFrame, type InputFrame, MAX_PLAYERS } from './input-frame';
import { InputState } from './input-state';
import { TreeSaver } from './plain-data';
import { Position } from './position';
import type { QueryTerm } from './query-terms';
import { type Random, SeededRandom } from './random';
import type { Resource } from './resource';
import { ResourceTable } from './resource-table';
import { Rewinder } from './rewinder';
import { Schedule, type SystemProbe, type TickStage } from './schedule';
import { expectSnapshot, hashSnapshot, type Rules, type Snapshot } from './snapshot';
import type { Visited, WorldReader } from './world-reader';

/** A step of the simulation, run once a tick. */
export type System = (world: World) => void;

/** A named set-up function. A world installs each plugin once, after the plugins it needs. */
export interface Plugin {
  readonly name: string;
  readonly needs: readonly Plugin[];
  readonly setUp: (world: World) => void;
}

/** How a world keeps its past, and when it runs backwards. */
export interface RewindOptions {
  /** How far back it can go. */
  readonly ticks: number;
  /** Ticks between keyframes. A rewind takes back one keyframe a tick, so this is also its speed. */
  readonly every: number;
  /** Asked before each tick that has history behind it. It may write resources that are not rewound. */
  readonly when: (world: World) => boolean;
  /** Asked of each keyframe older than `ticks`, with its world time. While true it stays, and a rewind jumps to it. */
  readonly keep?: (world: World, time: number) => boolean;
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
  /** @internal Tells physics that a row has been given a Position. */
  onPlace: ((row: number) => void) | undefined;
  private readonly table = new EntityTable({
    added: (row, component) => {
      if (component.plugin !== undefined && !this.plugins.has(component.plugin)) this.unserved.add(component);
      if (component !== Position) return;
      this.onPlace?.(row);
      for (const watcher of this.watchers) watcher.placed(row);
    },
    removing: (entity, component) => this.handlers.call(component, entity),
  });
  /** @internal */
  readonly changes: ChangeLog = this.table.changes;
  private readonly resources = new ResourceTable();
  private readonly handlers = new EventHandlers();
  private readonly schedule = new Schedule<World>(this.changes);
  private readonly generator: SeededRandom;
  private readonly plugins = new Map<string, Plugin>();
  private installing = 'world';
  /** Components that have been given to an entity while their plugin was missing. */
  private readonly unserved = new Set<AnyComponent>();
  private readonly inputState = new InputState();
  private readonly readers = new Map<object, readonly ActionReader<string, string>[]>();
  private readonly rewinder: Rewinder<World>;
  private runTick = 0;
  /** True during a tick and while removal handlers run. Despawns wait until it is over. */
  private busy = false;

  /** @internal */
  constructor(
    seed: number,
    private readonly rulesName: string | undefined,
  ) {
    this.generator = new SeededRandom(seed);
    const { table, resources, generator } = this;
    this.rewinder = new Rewinder<World>(this, { table, resources, generator, flush: (): void => this.flushIfIdle() });
  }

  get tick(): number {
    return this.runTick;
  }

  get time(): number {
    return this.rewinder.time;
  }

  get rewinding(): boolean {
    return this.rewinder.rewinding;
  }

  get rewindableTicks(): number {
    return this.rewinder.rewindableTicks;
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

  /** Adds a system to the end of a phase. */
  system(phase: TickStage, system: System): void {
    this.schedule.add(phase, system, this.installing);
  }

  /** Has `probe` wrap every system, or stops doing so. */
  profile(probe: SystemProbe | undefined): void {
    this.schedule.probe = probe;
  }

  /** Makes an entity. If a value does not suit its field, it throws and makes none. */
  spawn(...components: ComponentValues[]): Entity {
    this.check(components);
    const entity = this.table.create();
    for (const values of components) this.table.add(entity, values);
    this.flushIfIdle();
    return entity;
  }

  /** The entity and its descendants leave queries at once, and are removed at the end of the tick. A dead one is ignored. */
  despawn(entity: Entity): void {
    if (this.table.isAlive(entity)) this.table.despawn(entity);
    this.flushIfIdle();
  }

  /** Adds components, or resets every field of those the entity already has. A dead entity is ignored. */
  add(entity: Entity, ...components: ComponentValues[]): void {
    this.check(components);
    if (this.table.isAlive(entity)) for (const values of components) this.table.add(entity, values);
    this.flushIfIdle();
  }

  /** Removes a component at once, if the entity has it. */
  remove(entity: Entity, component: AnyComponent): void {
    if (this.isAlive(entity) && this.has(entity, component)) this.table.remove(entity, component);
  }

  isAlive(entity: Entity): boolean {
    return this.table.isAlive(entity);
  }

  has(entity: Entity, component: AnyComponent): boolean {
    return this.table.has(entity, component);
  }

  get<Fields extends object>(entity: Entity, component: Component<Fields>): Fields {
    const cursor = this.table.cursor(entity, component);
    if (!cursor) {
      const cause = this.isAlive(entity) ? 'does not have it' : 'is not alive';
      throw new Error(`Cannot get ${component.componentName}: entity ${entity} ${cause}.`);
    }
    return cursor as Fields;
  }

  first(...terms: QueryTerm[]): Entity {
    return this.table.entityAt(this.table.queries.of(...terms).first());
  }

  each<const Terms extends readonly QueryTerm[]>(terms: Terms, visit: (...found: Visited<Terms>) => void): void {
    this.table.each(terms, visit as Visitor);
  }

  rows(...terms: QueryTerm[]): readonly number[] {
    return this.table.queries.of(...terms).rows();
  }

  columns<Fields extends object>(component: Component<Fields>): Columns<Fields> {
    // `childrenOf` would not see a write through them.
    if ((component as AnyComponent) === ChildOf) throw new Error('ChildOf has no columns. Use parentOf, get or add.');
    this.changes.noteColumns(component);
    return this.ownColumns(component);
  }

  /** @internal */
  ownColumns<Fields extends object>(component: Component<Fields>): Columns<Fields> {
    return this.table.store(component).namedColumns() as Columns<Fields>;
  }

  entityAt(row: number): Entity {
    return this.table.entityAt(row);
  }

  parentOf(child: Entity): Entity {
    return this.table.parentOf(child);
  }

  childrenOf(parent: Entity): Entity[] {
    return this.table.childrenOf(parent);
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
    this.table.store(component);
    this.table.watched.add(component);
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
    if (!Number.isFinite(ticks)) throw new TypeError(`A hold must be a number of ticks, not ${printValue(ticks)}.`);
    this.rewinder.holdTicks = Math.max(this.rewinder.holdTicks, ticks);
  }

  /** Starts keeping history, so that the world can run backwards. */
  allowRewind(options: RewindOptions): void {
    this.rewinder.allow(options);
  }

  /** @internal */
  forgetHistory(): void {
    this.rewinder.forget();
  }

  /** Runs one tick, with the bit mask of the actions held or a whole input frame. Anything else is an error. */
  step(input: InputFrame = 0): void {
    this.expectIdle('step');
    if (this.unserved.size > 0) this.expectPlugins();
    const frame = acceptFrame(input);
    this.changes.end();
    for (const watcher of this.watchers) watcher.beforeTick(frame);
    this.inputState.take(frame);
    this.runTick++;
    const { rewinder } = this;
    if (!rewinder.stepBack()) {
      if (rewinder.holdTicks > 0) {
        rewinder.holdTicks--;
        return;
      }
      rewinder.stepForward();
      this.whileBusy(this.runSystems);
    }
    this.inputState.clearEdges();
  }

  snapshot(): Snapshot {
    this.expectIdle('snapshot');
    const saver = new TreeSaver();
    const state = {
      rules: this.rules,
      input: this.inputState.save(),
      rewinding: this.rewinder.rewinding,
      present: this.rewinder.save(saver),
      kept: this.resources.save(false, saver),
      history: this.rewinder.history,
    };
    return { tick: this.runTick, state };
  }

  /** Puts the run back exactly as it was, its tick and rewind history included. If it throws, nothing has changed. */
  restore(snapshot: Snapshot): void {
    this.expectIdle('restore');
    expectSnapshot(snapshot, 'world.restore()');
    const { tick, state } = snapshot;
    for (const component of state.present.table.blocks.keys()) this.table.checkName(component);
    this.resources.prepare([...state.present.resources.keys(), ...state.kept.keys()]);
    this.runTick = tick;
    this.inputState.load(state.input);
    this.rewinder.rewinding = state.rewinding;
    this.rewinder.load(state.present, state.kept);
    this.rewinder.history = state.history;
    for (const watcher of this.watchers) watcher.restored?.();
  }

  hash(): string {
    return hashSnapshot(this.snapshot());
  }

  /** @internal */
  readonly rules = (): Rules => ({
    name: this.rulesName,
    plugins: [...this.plugins.keys()],
    systems: this.schedule.entries,
    rewind: this.rewinder.options,
    shared: [...this.resources.values].filter(([{ create }]) => !create),
    components: [...this.table.components.values()],
    resources: this.resources.list(),
  });

  private readonly runSystems = (): void => this.schedule.run(this);

  private check(components: readonly ComponentValues[]): void {
    for (const values of components) {
      checkValues(values);
      this.table.store(values.component);
    }
  }

  private expectPlugins(): void {
    for (const component of this.unserved) {
      const { componentName, plugin = '' } = component;
      if (!this.plugins.has(plugin) && this.rows(component).length > 0) {
        const advice = `Add ${plugin} to the plugins given to createWorld.`;
        throw new Error(`An entity has ${componentName}, which does nothing without the plugin "${plugin}". ${advice}`);
      }
    }
    this.unserved.clear();
  }

  private flushIfIdle(): void {
    if (!this.busy && this.table.despawned.size > 0) this.whileBusy(() => {});
  }

  private whileBusy(work: () => void): void {
    this.busy = true;
    try {
      work();
      this.table.flush();
    } finally {
      this.busy = false;
      if (work === this.runSystems) this.changes.leaveSystem();
    }
  }

  private expectIdle(call: string): void {
    if (this.busy) throw new Error(`world.${call}() was called during a tick. Call it between ticks.`);
  }
}

/** How a world starts. */
export interface WorldOptions {
  /** Any finite number. The default is 0. */
  readonly seed?: number;
  readonly plugins?: readonly Plugin[];
  /** A name and version for the game's rules, such as "caves 3". A snapshot that was stored under another is refused. */
  readonly rules?: string;
}

/** Makes a world and installs its plugins in order. */
export function createWorld(options: WorldOptions = {}): World {
  const world = new World(options.seed ?? 0, options.rules);
  for (const plugin of options.plugins ?? []) world.use(plugin);
  return world;
}
