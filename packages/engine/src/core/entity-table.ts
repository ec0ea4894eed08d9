// A world's entities. bitecs records which exist and which components each has; an entity's row is its id there.
// This adds handles that stay dead, the components' values, despawns that wait for `flush`, and saving and loading.
import * as bitecs from 'bitecs';
import { ChangeLog } from './change-log';
import type { AnyComponent, ComponentValues } from './component';
import { type Block, ComponentStore } from './component-store';
import type { Cursor } from './cursor';
import { type Entity, NO_ENTITY, ROW_LIMIT, rowOf } from './entity';
import { freeRows, rowCount, setRows } from './entity-index';
import { ChildOf, Hierarchy } from './hierarchy';
import { Queries, type Query } from './query';
import type { QueryTerm } from './query-terms';

const FIRST_CAPACITY = 256;
const NO_ROWS: readonly number[] = [];

/** The latest handle of each row, and the rows that are free, of which the last is reused first. */
export interface Roster {
  readonly handles: Float64Array;
  readonly free: readonly number[];
}

export interface SavedTable {
  readonly roster: Roster;
  /** In name order. */
  readonly blocks: ReadonlyMap<AnyComponent, Block>;
}

export interface TableListener {
  /** A row has gained a component, by an add or a restore. */
  added(row: number, component: AnyComponent): void;
  /** An entity is about to lose a component; its values can still be read. */
  removing(entity: Entity, component: AnyComponent): void;
}

/** Takes each component's values, then the entity. */
export type Visitor = (...found: unknown[]) => void;

/** The order of first use can differ between a played and a restored world, so components go by name. */
export function byName(a: AnyComponent, b: AnyComponent): number {
  return a.componentName < b.componentName ? -1 : 1;
}

export class EntityTable {
  private readonly index = bitecs.createEntityIndex();
  readonly ecs: bitecs.World = bitecs.createWorld(this.index);
  /** Rows that wait for `flush`, in the order of their despawns. */
  readonly despawned = new Set<number>();
  readonly changes = new ChangeLog();
  readonly queries = new Queries(this);
  /** The components that this world has met, by name. */
  readonly components = new Map<string, AnyComponent>();
  /** The components whose loss by a despawn the listener is told of. */
  readonly watched = new Set<AnyComponent>();
  private readonly stores = new Map<AnyComponent, ComponentStore>();
  /** A query for each store, in name order. Made when it is needed. */
  private storeQueries: readonly Query[] | undefined;
  private readonly hierarchy = new Hierarchy(this);
  /** The latest handle of each row. Row 0 is never used: it is NO_ENTITY's. */
  private handles = new Float64Array(FIRST_CAPACITY);
  /** The last one saved or loaded, until an entity comes or goes. */
  private roster: Roster | undefined;

  constructor(private readonly listener: TableListener) {}

  get capacity(): number {
    return this.handles.length;
  }

  store(component: AnyComponent): ComponentStore {
    return this.stores.get(component) ?? this.createStore(component);
  }

  /** Throws if the component's name is taken by another. */
  checkName(component: AnyComponent): void {
    const name = component.componentName;
    if ((this.components.get(name) ?? component) !== component) {
      throw new Error(`Two different components are named "${name}". Names must be unique within a world.`);
    }
  }

  isAlive(entity: Entity): boolean {
    const row = rowOf(entity);
    return this.handles[row] === entity && bitecs.entityExists(this.ecs, row) && !this.despawned.has(row);
  }

  /** True for a despawned entity too, until it is flushed. */
  has(entity: Entity, component: AnyComponent): boolean {
    const row = rowOf(entity);
    return this.handles[row] === entity && bitecs.hasComponent(this.ecs, row, component);
  }

  /** Undefined if the entity lacks the component. */
  cursor(entity: Entity, component: AnyComponent): Cursor | undefined {
    return this.stores.get(component)?.find(entity);
  }

  entityAt(row: number): Entity {
    return bitecs.entityExists(this.ecs, row) ? this.handles[row] : NO_ENTITY;
  }

  /** The commonest loop of all, so it makes no array for up to four components. */
  each(terms: readonly QueryTerm[], visit: Visitor): void {
    const query = this.queries.of(...terms);
    const rows = query.rows();
    const { stores } = query;
    const { 0: a, 1: b, 2: c, 3: d } = stores;
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at];
      if (!query.stillHas(rows, row)) continue;
      const entity = this.handles[row];
      if (stores.length === 1) visit(a.cursor(row), entity);
      else if (stores.length === 2) visit(a.cursor(row), b.cursor(row), entity);
      else if (stores.length === 3) visit(a.cursor(row), b.cursor(row), c.cursor(row), entity);
      else if (stores.length === 4) visit(a.cursor(row), b.cursor(row), c.cursor(row), d.cursor(row), entity);
      else visitMany(stores, row, entity, visit);
    }
  }

  entities(): Entity[] {
    const rows = bitecs.getAllEntities(this.ecs).filter((row) => !this.despawned.has(row));
    return rows.sort((a, b) => a - b).map((row) => this.handles[row]);
  }

  componentsOf(entity: Entity): AnyComponent[] {
    const row = rowOf(entity);
    const exists = entity !== NO_ENTITY && this.entityAt(row) === entity;
    return exists ? bitecs.getEntityComponents(this.ecs, row).sort(byName) : [];
  }

  parentOf(child: Entity): Entity {
    return this.has(child, ChildOf) ? (this.store(ChildOf).read(rowOf(child), 'parent') as Entity) : NO_ENTITY;
  }

  childrenOf(parent: Entity): Entity[] {
    return this.stores.has(ChildOf) ? this.hierarchy.childrenOf(parent).filter((child) => this.isAlive(child)) : [];
  }

  allChildren(): Entity[] {
    return this.queries
      .of(ChildOf)
      .rows()
      .map((row) => this.handles[row]);
  }

  create(): Entity {
    if (rowCount(this.index) === ROW_LIMIT && freeRows(this.index).length === 0) {
      throw new Error(`A world holds at most ${ROW_LIMIT - 1} entities at a time.`);
    }
    // bitecs may not tell a query that a row has joined while the removal of its last owner is waiting.
    bitecs.commitRemovals(this.ecs);
    const row = bitecs.addEntity(this.ecs);
    this.reserve(row + 1);
    this.handles[row] = this.handles[row] === NO_ENTITY ? row : this.handles[row] + ROW_LIMIT;
    this.roster = undefined;
    return this.handles[row];
  }

  /** The values must have been checked. */
  add(entity: Entity, { component, values }: ComponentValues): void {
    const row = rowOf(entity);
    const store = this.store(component);
    if (component === ChildOf) this.setParent(entity, (values as typeof ChildOf.defaults)?.parent ?? NO_ENTITY);
    store.write(row, values);
    bitecs.addComponent(this.ecs, row, component);
    this.changes.noteRestructure(entity);
    this.listener.added(row, component);
  }

  remove(entity: Entity, component: AnyComponent): void {
    this.listener.removing(entity, component);
    // The listener may have removed it, or despawned the entity.
    if (!this.has(entity, component)) return;
    if (component === ChildOf) this.hierarchy.move(entity, NO_ENTITY);
    this.store(component).release(rowOf(entity));
    bitecs.removeComponent(this.ecs, rowOf(entity), component);
    this.changes.noteRestructure(entity);
  }

  /** Takes a living entity and its descendants out of every query. */
  despawn(root: Entity): void {
    this.despawnOne(root);
    if (!this.stores.has(ChildOf)) return;
    const descendants = this.childrenOf(root);
    for (const entity of descendants) {
      this.despawnOne(entity);
      for (const child of this.childrenOf(entity)) descendants.push(child);
    }
  }

  flush(): void {
    const { despawned } = this;
    if (despawned.size === 0) return;
    // Listeners run first, while every value is still there. They may despawn more.
    for (const row of this.watched.size > 0 ? despawned : NO_ROWS) {
      const entity = this.handles[row];
      for (const component of this.watchedOf(row)) this.listener.removing(entity, component);
    }
    for (const row of despawned) {
      if (this.stores.has(ChildOf) && this.has(this.handles[row], ChildOf))
        this.hierarchy.move(this.handles[row], NO_ENTITY);
      this.removeRow(row);
    }
    despawned.clear();
    this.roster = undefined;
  }

  save(): SavedTable {
    this.roster ??= { handles: this.handles.slice(0, rowCount(this.index)), free: freeRows(this.index) };
    const blocks = new Map<AnyComponent, Block>();
    for (const query of this.queriesOfStores()) {
      const rows = query.rows();
      if (rows.length > 0) blocks.set(query.stores[0].definition, query.stores[0].save(rows));
    }
    return { roster: this.roster, blocks };
  }

  load({ roster, blocks }: SavedTable): void {
    this.changes.end();
    // A tick that threw may have left despawns waiting.
    if (this.despawned.size > 0) {
      this.despawned.clear();
      for (const query of this.queries.all) query.invalidate();
    }
    for (const component of blocks.keys()) this.store(component);
    if (roster !== this.roster) this.loadRoster(roster);
    for (const query of this.queriesOfStores()) {
      const block = blocks.get(query.stores[0].definition);
      this.loadMembers(query, block?.rows ?? NO_ROWS);
      if (block) query.stores[0].load(block);
    }
    this.hierarchy.reset();
  }

  private despawnOne(entity: Entity): void {
    const row = rowOf(entity);
    this.despawned.add(row);
    this.changes.noteRestructure(entity);
    for (const query of this.queries.all) query.noteDespawn(row);
  }

  private watchedOf(row: number): AnyComponent[] {
    const components = bitecs.getEntityComponents(this.ecs, row);
    return components.filter((component) => this.watched.has(component)).sort(byName);
  }

  private loadRoster(roster: Roster): void {
    const { handles } = roster;
    const free = new Set(roster.free);
    const revived: number[] = [];
    const oldCount = rowCount(this.index);
    for (let row = 1; row < Math.max(oldCount, handles.length); row++) {
      const wanted = row < handles.length && !free.has(row) ? handles[row] : NO_ENTITY;
      const present = this.entityAt(row);
      if (present === wanted) continue;
      if (present !== NO_ENTITY) this.removeRow(row);
      if (wanted !== NO_ENTITY) revived.push(row);
    }
    bitecs.commitRemovals(this.ecs);
    setRows(this.ecs, this.index, revived, roster.free);
    this.reserve(handles.length);
    this.handles.fill(NO_ENTITY, 0, oldCount).set(handles);
    this.roster = roster;
  }

  /** Gives the query's one component to exactly these rows. */
  private loadMembers(query: Query, rows: readonly number[]): void {
    const [store] = query.stores;
    const old = query.rows();
    if (old === rows) return;
    for (let i = 0, j = 0; i < old.length || j < rows.length; ) {
      if (j === rows.length || (i < old.length && old[i] < rows[j])) {
        store.release(old[i]);
        bitecs.removeComponent(this.ecs, old[i++], store.definition);
      } else if (i === old.length || rows[j] < old[i]) {
        bitecs.addComponent(this.ecs, rows[j], store.definition);
        this.listener.added(rows[j++], store.definition);
      } else {
        i++;
        j++;
      }
    }
    query.adopt(rows);
  }

  private removeRow(row: number): void {
    for (const component of bitecs.getEntityComponents(this.ecs, row)) this.store(component).release(row);
    bitecs.removeEntity(this.ecs, row);
  }

  private setParent(child: Entity, parent: Entity): void {
    this.hierarchy.move(child, parent);
    if (parent !== NO_ENTITY && !this.isAlive(parent) && this.isAlive(child)) this.despawn(child);
  }

  private queriesOfStores(): readonly Query[] {
    this.storeQueries ??= [...this.stores.keys()].sort(byName).map((component) => this.queries.of(component));
    return this.storeQueries;
  }

  private reserve(rows: number): void {
    let { capacity } = this;
    if (rows <= capacity) return;
    while (capacity < rows) capacity *= 2;
    const handles = new Float64Array(capacity);
    handles.set(this.handles);
    this.handles = handles;
    for (const store of this.stores.values()) store.grow();
  }

  private createStore(component: AnyComponent): ComponentStore {
    this.checkName(component);
    const store = new ComponentStore(component, this);
    if (component === ChildOf) store.onReference = (child, parent): void => this.setParent(child, parent);
    this.components.set(component.componentName, component);
    this.stores.set(component, store);
    this.storeQueries = undefined;
    return store;
  }
}

function visitMany(stores: readonly ComponentStore[], row: number, entity: Entity, visit: Visitor): void {
  visit(...stores.map((store) => store.cursor(row)), entity);
}
