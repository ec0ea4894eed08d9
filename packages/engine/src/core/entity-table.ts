// A world's entities and their components. Rows are recycled last in, first out; a despawned entity keeps its row
// and its values until `flush`.
import type { AnyComponent, ComponentValues } from './component';
import { type Block, ComponentStore } from './component-store';
import { type Entity, NO_ENTITY, ROW_LIMIT, rowOf } from './entity';
import { Membership } from './membership';

const FREE = 0;
const ALIVE = 1;
const DESPAWNED = 2;
const FIRST_CAPACITY = 256;
const NO_ROWS: readonly number[] = [];

/** The latest handle of each row, and the rows that are free, in the order of reuse. */
interface Roster {
  readonly handles: Float64Array;
  readonly free: readonly number[];
}

export interface SavedTable {
  readonly roster: Roster;
  readonly blocks: ReadonlyMap<AnyComponent, Block>;
}

export interface TableListener {
  /** A row has gained a component, or has it anew after a restore. */
  added(row: number, component: AnyComponent): void;
  hearsRemoval(component: AnyComponent): boolean;
  /** An entity is about to lose a component; its values can still be read. */
  removing(entity: Entity, component: AnyComponent): void;
}

/** Takes each component's values, then the entity. */
export type Visitor = (...found: unknown[]) => void;

export class EntityTable {
  /** Added to the handles of tables made while it is set. Hot reload uses it to tell references from other numbers. */
  static handleMark = 0;
  private readonly mark = EntityTable.handleMark;
  readonly membership = new Membership((row) => this.states[row] === ALIVE);
  private handles = new Float64Array(FIRST_CAPACITY);
  private states = new Uint8Array(FIRST_CAPACITY);
  /** Row 0 is never used: it is NO_ENTITY's. */
  private rowCount = 1;
  private free: number[] = [];
  private readonly despawned: number[] = [];
  private readonly stores = new Map<AnyComponent, ComponentStore>();
  /** Replaced, never changed, so a loop over it survives a listener that uses a new component. */
  private storeList: readonly ComponentStore[] = [];
  private roster: Roster | undefined;

  constructor(private readonly listener: TableListener) {}

  store(component: AnyComponent): ComponentStore {
    return this.stores.get(component) ?? this.createStore(component);
  }

  isAlive(entity: Entity): boolean {
    const row = rowOf(entity);
    return this.states[row] === ALIVE && this.handles[row] === entity;
  }

  /** True for a despawned entity too, until it is flushed. */
  has(entity: Entity, component: AnyComponent): boolean {
    const row = rowOf(entity);
    return this.handles[row] === entity && this.membership.of(component).has(row);
  }

  entityAt(row: number): Entity {
    return this.states[row] ? this.handles[row] : NO_ENTITY;
  }

  /** The commonest loop of all, so it makes no array and no closure. */
  each(components: readonly AnyComponent[], visit: Visitor): void {
    const query = this.membership.query(components);
    const { rows } = query;
    if (rows.length === 0) return;
    const first = this.store(components[0]);
    const second = components.length > 1 ? this.store(components[1]) : undefined;
    const third = components.length > 2 ? this.store(components[2]) : undefined;
    const fourth = components.length > 3 ? this.store(components[3]) : undefined;
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      const entity = this.entityAt(row);
      if ((query.stale || query.rows !== rows) && !this.hasAll(entity, components)) continue;
      if (!second) visit(first.cursor(row), entity);
      else if (!third) visit(first.cursor(row), second.cursor(row), entity);
      else if (components.length === 3) visit(first.cursor(row), second.cursor(row), third.cursor(row), entity);
      else if (fourth && components.length === 4) {
        visit(first.cursor(row), second.cursor(row), third.cursor(row), fourth.cursor(row), entity);
      } else this.visitMany(components, row, visit);
    }
  }

  private hasAll(entity: Entity, components: readonly AnyComponent[]): boolean {
    return this.isAlive(entity) && components.every((component) => this.has(entity, component));
  }

  private visitMany(components: readonly AnyComponent[], row: number, visit: Visitor): void {
    const found = new Array<unknown>(components.length + 1);
    for (let index = 0; index < components.length; index++) found[index] = this.store(components[index]).cursor(row);
    found[components.length] = this.entityAt(row);
    visit(...found);
  }

  entities(): Entity[] {
    return [...this.handles.subarray(0, this.rowCount)].filter((entity) => this.isAlive(entity));
  }

  componentsOf(entity: Entity): AnyComponent[] {
    return [...this.stores.keys()].filter((component) => this.has(entity, component));
  }

  create(): Entity {
    let row = this.free.pop();
    if (row === undefined) {
      row = this.rowCount;
      this.reserve(row + 1);
      this.rowCount++;
      this.handles[row] = row + this.mark;
    } else this.handles[row] += ROW_LIMIT;
    this.states[row] = ALIVE;
    this.roster = undefined;
    return this.handles[row];
  }

  add(row: number, { component, values }: ComponentValues): void {
    const store = this.store(component);
    store.write(row, values);
    store.members.add(row);
    this.listener.added(row, component);
  }

  remove(row: number, component: AnyComponent): void {
    this.listener.removing(this.handles[row], component);
    this.store(component).members.remove(row);
    this.store(component).retire(row);
  }

  despawn(row: number): void {
    this.states[row] = DESPAWNED;
    this.despawned.push(row);
    for (const { members } of this.storeList) if (members.has(row)) members.invalidate();
  }

  flush(): void {
    const { despawned } = this;
    if (despawned.length === 0) return;
    // Listeners run first, by component name, while every value is still there. They may despawn more.
    const heard = this.storeList.some(({ definition }) => this.listener.hearsRemoval(definition));
    for (let i = 0; heard && i < despawned.length; i++) {
      for (const { definition, members } of this.storeList) {
        if (members.has(despawned[i])) this.listener.removing(this.handles[despawned[i]], definition);
      }
    }
    for (const store of this.storeList) {
      for (let i = 0; i < despawned.length; i++) {
        if (!store.members.has(despawned[i])) continue;
        store.members.remove(despawned[i]);
        store.retire(despawned[i]);
      }
    }
    for (const row of despawned) {
      this.states[row] = FREE;
      this.free.push(row);
    }
    despawned.length = 0;
    this.roster = undefined;
  }

  save(): SavedTable {
    this.roster ??= { handles: this.handles.slice(0, this.rowCount), free: [...this.free] };
    const blocks = new Map<AnyComponent, Block>();
    for (const store of this.storeList) {
      const { rows } = this.membership.short(store.definition);
      if (rows.length > 0) blocks.set(store.definition, store.save(rows));
    }
    return { roster: this.roster, blocks };
  }

  load({ roster, blocks }: SavedTable): void {
    for (const component of blocks.keys()) this.store(component);
    this.reserve(roster.handles.length);
    for (const store of this.storeList) {
      const block = blocks.get(store.definition);
      this.membership.assign(store.definition, block?.rows ?? NO_ROWS, (row) => this.renew(row, store));
      if (block) store.load(block);
    }
    if (roster !== this.roster) this.loadRoster(roster);
  }

  private loadRoster(roster: Roster): void {
    const { handles } = roster;
    for (let row = 1; row < handles.length; row++) {
      if (handles[row] !== this.handles[row]) for (const store of this.storeList) this.renew(row, store);
    }
    this.handles.fill(NO_ENTITY, 0, this.rowCount).set(handles);
    this.states.fill(FREE, 0, this.rowCount).fill(ALIVE, 1, handles.length);
    for (const row of roster.free) this.states[row] = FREE;
    this.rowCount = handles.length;
    this.free = [...roster.free];
    this.roster = roster;
  }

  private renew(row: number, store: ComponentStore): void {
    store.retire(row);
    this.listener.added(row, store.definition);
  }

  private reserve(rowCount: number): void {
    if (rowCount > ROW_LIMIT) throw new Error(`A world holds at most ${ROW_LIMIT - 1} entities at a time.`);
    this.membership.reserve(rowCount - 1);
    let capacity = this.handles.length;
    if (rowCount <= capacity) return;
    while (capacity < rowCount) capacity *= 2;
    const { handles, states } = this;
    this.handles = new Float64Array(capacity);
    this.handles.set(handles);
    this.states = new Uint8Array(capacity);
    this.states.set(states);
    for (const store of this.storeList) store.grow(capacity);
  }

  private createStore(component: AnyComponent): ComponentStore {
    const name = component.componentName;
    if (this.storeList.some((store) => store.definition.componentName === name)) {
      throw new Error(`Two different components are named "${name}". Names must be unique within a world.`);
    }
    const store = new ComponentStore(component, this.membership.of(component), this.handles.length);
    this.stores.set(component, store);
    // Name order, because the order of first use can differ between a played and a restored world.
    this.storeList = [...this.storeList, store].sort((a, b) =>
      a.definition.componentName < b.definition.componentName ? -1 : 1,
    );
    return store;
  }
}
