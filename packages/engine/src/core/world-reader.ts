import type { ActionReader, Actions, AnalogActions } from './actions';
import type { ChangeLog } from './change-log';
import type { AnyComponent, Component, ReadonlyColumns } from './component';
import type { Entity } from './entity';
import type { QueryFilter, QueryTerm } from './query-terms';
import type { Resource } from './resource';
import type { Snapshot } from './snapshot';

type FieldsOf<Definition> = Definition extends Component<infer Fields> ? Fields : never;

/** The values of each term that is a component. */
type ValuesOf<Terms extends readonly QueryTerm[]> = Terms extends readonly [
  infer First,
  ...infer Rest extends readonly QueryTerm[],
]
  ? [First] extends [QueryFilter]
    ? ValuesOf<Rest>
    : [FieldsOf<First>, ...ValuesOf<Rest>]
  : Terms extends readonly []
    ? []
    : FieldsOf<Terms[number]>[];

type EachReadonly<List> = { [Index in keyof List]: Readonly<List[Index]> };

/** What `each` hands to its visitor: the values of each listed component, then the entity. */
export type Visited<Terms extends readonly QueryTerm[]> = [...ValuesOf<Terms>, Entity];

type ReadonlyVisited<Terms extends readonly QueryTerm[]> = [...EachReadonly<ValuesOf<Terms>>, Entity];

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
  /** @internal */
  readonly changes: ChangeLog;
  /** False from the moment of `despawn`. */
  isAlive(entity: Entity): boolean;
  /** A despawned entity keeps its components until the end of the tick. */
  has(entity: Entity, component: AnyComponent): boolean;
  /** The entity's values, as an object that stays live. Spread it to copy them. Throws if it lacks the component. */
  get<Fields extends object>(entity: Entity, component: Component<Fields>): Readonly<Fields>;
  /** The first entity that matches every term, or NO_ENTITY. */
  first(...terms: QueryTerm[]): Entity;
  /** Visits the entities that match every term, in row order. */
  each<const Terms extends readonly QueryTerm[]>(terms: Terms, visit: (...found: ReadonlyVisited<Terms>) => void): void;
  /** The rows that match every term, ascending. The array never changes, so a loop may add and remove freely. */
  rows(...terms: QueryTerm[]): readonly number[];
  /** A component's columns. A spawn may replace the arrays inside, so do not keep one across it. */
  columns<Fields extends object>(component: Component<Fields>): ReadonlyColumns<Fields>;
  /** @internal The same for the engine, which may keep them: it never writes them between two queries of one system. */
  ownColumns<Fields extends object>(component: Component<Fields>): ReadonlyColumns<Fields>;
  /** The entity at a row, or NO_ENTITY. */
  entityAt(row: number): Entity;
  /** The entity that its `ChildOf` names, or NO_ENTITY. */
  parentOf(child: Entity): Entity;
  /** The living entities whose `ChildOf` names it, in row order. */
  childrenOf(parent: Entity): Entity[];
  /** Every living entity, for tools. */
  entities(): Entity[];
  /** An entity's components in name order, for tools. */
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
