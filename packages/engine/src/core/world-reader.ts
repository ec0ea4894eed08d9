import type { ActionReader, Actions, AnalogActions } from './actions';
import type { AnyComponent, Component, ReadonlyColumns } from './component';
import type { Entity } from './entity';
import type { Resource } from './resource';
import type { Snapshot } from './snapshot';

type FieldsOf<Definition> = Definition extends Component<infer Fields> ? Fields : never;

/** What `each` hands to its visitor: the values of each listed component, then the entity. */
export type Visited<List extends readonly AnyComponent[]> = [
  ...{ [Index in keyof List]: FieldsOf<List[Index]> },
  Entity,
];

type ReadonlyVisited<List extends readonly AnyComponent[]> = [
  ...{ [Index in keyof List]: Readonly<FieldsOf<List[Index]>> },
  Entity,
];

/** A world as presentation sees it: everything can be read and nothing written. */
export interface WorldReader {
  /** Ticks stepped in this run. It rises through hit-stop and rewinds. */
  readonly tick: number;
  /** Ticks that the world has lived. It stands still in hit-stop and falls in a rewind. */
  readonly time: number;
  /** Whether the last tick ran backwards. */
  readonly rewinding: boolean;
  /** How many ticks of history a rewind could still take back. */
  readonly rewindableTicks: number;
  /** False from the moment of `despawn`. */
  isAlive(entity: Entity): boolean;
  /** A despawned entity keeps its components until the end of the tick. */
  has(entity: Entity, component: AnyComponent): boolean;
  /** A live window on the entity's values: destructure it to copy them, since a spread gets none. Throws if it lacks the component. */
  get<Fields extends object>(entity: Entity, component: Component<Fields>): Readonly<Fields>;
  /** The first entity with all these components, or NO_ENTITY. */
  first(...components: AnyComponent[]): Entity;
  /** Visits the entities that have all these components, in row order. */
  each<const List extends readonly AnyComponent[]>(
    components: List,
    visit: (...found: ReadonlyVisited<List>) => void,
  ): void;
  /** The rows with all these components, ascending. The array never changes, so a loop may add and remove freely. */
  rows(...components: AnyComponent[]): readonly number[];
  /** A component's columns. A spawn may replace the arrays inside, so do not keep one across it. */
  columns<Fields extends object>(component: Component<Fields>): ReadonlyColumns<Fields>;
  entityAt(row: number): Entity;
  /** Every living entity, for tools. */
  entities(): Entity[];
  /** An entity's components, for tools. */
  componentsOf(entity: Entity): AnyComponent[];
  resource<Value extends object>(resource: Resource<Value>): Readonly<Value>;
  /** False only for a shared resource that nobody has given. */
  hasResource(resource: Resource<object>): boolean;
  /** A player's input in the current tick. Players are numbered from 0, the default, to 3. */
  input<Name extends string, Axis extends string = never>(
    actions: AnalogActions<Name, Axis> | Actions<Name>,
    player?: number,
  ): ActionReader<Name, Axis>;
  /** Saves the whole run. Call it between ticks. */
  snapshot(): Snapshot;
  /** 16 hex digits that cover all state. Equal runs give equal hashes on every machine. */
  hash(): string;
}
