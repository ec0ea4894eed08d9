// Which rows have which components, kept by bitecs. Its query results are live arrays whose order depends on the
// history of removals, so each is copied into row order: order then depends on the state alone, and a loop is
// never disturbed by what it adds or removes.
import { addEntity, commitRemovals, createWorld, query } from 'bitecs';
import type { AnyComponent } from './component';
import { Members } from './members';

export class Query {
  rows: readonly number[] = [];
  stale = true;
  /** The bitecs result; undefined on a path through the cache that nobody has asked for itself. */
  live: readonly number[] | undefined;
  private readonly longer = new Map<AnyComponent, Query>();

  constructor(readonly components: readonly AnyComponent[]) {}

  /** The query that also needs this component. */
  and(component: AnyComponent): Query {
    return this.longer.get(component) ?? this.extend(component);
  }

  private extend(component: AnyComponent): Query {
    if (!component) throw new Error(`A query was given ${component} for a component. Is there a cycle of imports?`);
    const query = new Query([...this.components, component]);
    this.longer.set(component, query);
    return query;
  }
}

export class Membership {
  private readonly ecs = createWorld();
  private readonly root = new Query([]);
  private readonly members = new Map<AnyComponent, Members>();
  private marks = new Uint8Array(0);
  /** Results are sliced from this, and so have no holes, which every loop over them would have to check for. */
  private readonly sorted: number[] = [];
  private lastRow = 0;

  /** `isListed` leaves out rows whose entity has been despawned but not yet removed. */
  constructor(private readonly isListed: (row: number) => boolean) {}

  /** Rows are recycled by the entity table, so bitecs only ever hands out the next one. */
  reserve(row: number): void {
    while (this.lastRow < row) this.lastRow = addEntity(this.ecs);
  }

  of(component: AnyComponent): Members {
    let members = this.members.get(component);
    if (!members) {
      members = new Members(component);
      this.members.set(component, members);
    }
    return members;
  }

  short(first: AnyComponent, second?: AnyComponent): Query {
    const found = second ? this.root.and(first).and(second) : this.root.and(first);
    if (found.stale) this.refresh(found);
    return found;
  }

  query(components: readonly AnyComponent[]): Query {
    let found = this.root;
    for (let i = 0; i < components.length; i++) found = found.and(components[i]);
    if (found.stale) this.refresh(found);
    return found;
  }

  /** Gives `component` to exactly these rows, and reports each row that gains or loses it. */
  assign(component: AnyComponent, rows: readonly number[], changed: (row: number) => void): void {
    const found = this.short(component);
    const old = found.rows;
    if (old === rows) return;
    const members = this.of(component);
    for (let i = 0, j = 0; i < old.length || j < rows.length; ) {
      if (old[i] === rows[j]) {
        i++;
        j++;
      } else if (j === rows.length || old[i] < rows[j]) {
        members.remove(old[i]);
        changed(old[i++]);
      } else {
        members.add(rows[j]);
        changed(rows[j++]);
      }
    }
    // Keeping the snapshot's own array lets the next save or restore recognise it at once.
    found.rows = rows;
    found.stale = false;
  }

  private register(found: Query): readonly number[] {
    const { components } = found;
    if (components.length === 0) throw new Error('A query needs at least one component.');
    for (const component of components) this.of(component).queries.push(found);
    return query(this.ecs, [...components]) as readonly number[];
  }

  private refresh(found: Query): void {
    const { components } = found;
    found.live ??= this.register(found);
    for (let i = 0; i < components.length; i++) this.of(components[i]).tell(this.ecs, this.isListed);
    commitRemovals(this.ecs);
    if (this.marks.length <= this.lastRow) this.marks = new Uint8Array(2 * this.lastRow + 1);
    const { marks } = this;
    const { live } = found;
    let first = this.lastRow + 1;
    let count = 0;
    for (let i = 0; i < live.length; i++) {
      const row = live[i];
      if (!this.isListed(row)) continue;
      marks[row] = 1;
      count++;
      if (row < first) first = row;
    }
    const { sorted } = this;
    while (sorted.length < count) sorted.push(0);
    for (let row = first, at = 0; at < count; row++) {
      if (marks[row] === 0) continue;
      marks[row] = 0;
      sorted[at++] = row;
    }
    found.rows = sorted.slice(0, count);
    found.stale = false;
  }
}
