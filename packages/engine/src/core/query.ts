// Queries, which bitecs answers. Its results are live arrays whose order depends on the history of removals, so each
// is kept in row order: order then depends on the state alone, and a loop is never disturbed by what it changes.
import * as bitecs from 'bitecs';
import type { AnyComponent } from './component';
import type { ComponentStore } from './component-store';
import { printValue } from './field';
import { MinHeap } from './min-heap';
import { isFilter, type QueryTerm } from './query-terms';

/** How far a query's list of changes may outgrow its result. */
const SPARE_CHANGES = 64;

/** What queries need to know of their world's entities. */
export interface QueryOwner {
  readonly ecs: bitecs.World;
  /** Rows that bitecs holds until the end of the tick, and that queries leave out. */
  readonly despawned: ReadonlySet<number>;
  store(component: AnyComponent): ComponentStore;
}

/** bitecs would merge several `Or`s into one, so each gets a list of its own, and a row must be in every result. */
function bitecsTerms(terms: readonly QueryTerm[]): bitecs.QueryTerm[][] {
  const common: bitecs.QueryTerm[] = [];
  const ors: bitecs.QueryTerm[] = [];
  for (const term of terms) {
    if (!isFilter(term)) common.push(term);
    else if (term.operator === 'Not') common.push(bitecs.Not(...term.components));
    else ors.push(bitecs.Or(...term.components));
  }
  return ors.length > 0 ? ors.map((or) => [...common, or]) : [common];
}

export class Query {
  /** The stores of the terms that are plain components, in the order given. */
  readonly stores: readonly ComponentStore[];
  private readonly results: readonly bitecs.Query[];
  private sorted: readonly number[] = [];
  /** The rows that have joined or left since `sorted` was made, with repeats. */
  private changed: number[] = [];
  /** Whether any has left. */
  private shrunk = false;
  /** Every row of `sorted` before this index has left, though it may have joined again. */
  private firstIndex = 0;
  /** For `first`: the rows of `changed` before `queuedCount`, less those that it has found not to match. */
  private queue: MinHeap<number> | undefined;
  private queuedCount = 0;

  constructor(
    private readonly owner: QueryOwner,
    terms: readonly QueryTerm[],
  ) {
    this.stores = terms.flatMap((term) => (isFilter(term) ? [] : [owner.store(term)]));
    this.results = bitecsTerms(terms).map((list) => {
      const result = bitecs.registerQuery(owner.ecs, list);
      bitecs.observe(owner.ecs, bitecs.onAdd(...list), (row) => this.noteChange(row));
      bitecs.observe(owner.ecs, bitecs.onRemove(...list), (row) => {
        if (!owner.despawned.has(row)) this.noteLeaving(row);
      });
      return result;
    });
    this.invalidate();
  }

  /** Ascending. The array never changes. */
  rows(): readonly number[] {
    if (this.changed.length > 0) this.refresh();
    return this.sorted;
  }

  /** The lowest row, or 0. It makes no list, so a loop may call it between spawns and despawns at little cost. */
  first(): number {
    const { sorted } = this;
    while (this.shrunk && this.firstIndex < sorted.length && !this.has(sorted[this.firstIndex])) this.firstIndex++;
    const old = this.firstIndex < sorted.length ? sorted[this.firstIndex] : 0;
    const fresh = this.changed.length > 0 ? this.firstChanged() : 0;
    return old === 0 || (fresh !== 0 && fresh < old) ? fresh : old;
  }

  /** Whether a row of `rows`, an earlier result, still matches. */
  stillHas(rows: readonly number[], row: number): boolean {
    return (!this.shrunk && rows === this.sorted) || this.has(row);
  }

  /** Takes an array that is known to equal the result. A snapshot's own array is then recognised by identity. */
  adopt(rows: readonly number[]): void {
    this.sorted = rows;
    this.changed = [];
    this.shrunk = false;
    this.firstIndex = 0;
    this.queue = undefined;
    this.queuedCount = 0;
  }

  /** Starts again from what bitecs holds. */
  invalidate(): void {
    this.adopt([]);
    this.changed = Array.from(this.results[0].dense);
  }

  noteDespawn(row: number): void {
    if (this.results[0].has(row)) this.noteLeaving(row);
  }

  private noteLeaving(row: number): void {
    this.shrunk = true;
    this.noteChange(row);
  }

  private noteChange(row: number): void {
    // A query that nobody reads would keep every change for ever.
    const limit = 2 * (this.sorted.length + this.results[0].dense.length) + SPARE_CHANGES;
    if (this.changed.push(row) > limit) this.invalidate();
  }

  private has(row: number): boolean {
    bitecs.commitRemovals(this.owner.ecs);
    return this.hasCommitted(row);
  }

  private hasCommitted(row: number): boolean {
    const { results, owner } = this;
    for (let i = 0; i < results.length; i++) if (!results[i].has(row)) return false;
    return owner.despawned.size === 0 || !owner.despawned.has(row);
  }

  private firstChanged(): number {
    const { changed } = this;
    this.queue ??= new MinHeap();
    const { queue } = this;
    for (; this.queuedCount < changed.length; this.queuedCount++) {
      queue.push(changed[this.queuedCount], changed[this.queuedCount]);
    }
    for (let row = queue.peek(); row !== undefined; row = queue.peek()) {
      if (this.has(row)) return row;
      queue.pop();
    }
    return 0;
  }

  /** Merges the changes into a new list. Only the rows that have changed are looked up. */
  private refresh(): void {
    const { sorted } = this;
    const changed = new Int32Array(this.changed).sort();
    const rows = sorted.concat(this.changed);
    bitecs.commitRemovals(this.owner.ecs);
    let [at, count] = [0, 0];
    for (let i = 0; i < changed.length; i++) {
      const row = changed[i];
      if (i > 0 && row === changed[i - 1]) continue;
      while (at < sorted.length && sorted[at] < row) rows[count++] = sorted[at++];
      if (at < sorted.length && sorted[at] === row) at++;
      if (this.hasCommitted(row)) rows[count++] = row;
    }
    while (at < sorted.length) rows[count++] = sorted[at++];
    rows.length = count;
    this.adopt(rows);
  }
}

/** A tree of the lists of terms that have been asked for. */
class Branch {
  query: Query | undefined;
  private readonly branches = new Map<AnyComponent | string, Branch>();

  follow(term: QueryTerm): Branch {
    return this.branches.get(term as AnyComponent) ?? (isFilter(term) ? this.followFilter(term) : this.add(term));
  }

  /** A filter is made anew at each call, so it is looked up by its contents. */
  private followFilter({ operator, components }: Exclude<QueryTerm, AnyComponent>): Branch {
    if (components.length === 0) throw new Error(`${operator} needs at least one component.`);
    let branch = this.mark(operator);
    for (const component of components) branch = branch.branches.get(component) ?? branch.add(component);
    return branch.mark('end');
  }

  private mark(key: string): Branch {
    if (!this.branches.has(key)) this.branches.set(key, new Branch());
    return this.branches.get(key) as Branch;
  }

  private add(component: AnyComponent): Branch {
    if (!component?.fields) {
      const hint = component === undefined ? ' Is there a cycle of imports?' : '';
      throw new Error(`A query was given ${printValue(component)} for a component.${hint}`);
    }
    const branch = new Branch();
    this.branches.set(component, branch);
    return branch;
  }
}

/** Finds queries by their terms. bitecs would do so by building a string at every call. */
export class Queries {
  readonly all: Query[] = [];
  private readonly root = new Branch();

  constructor(private readonly owner: QueryOwner) {}

  /** Terms that are only spread from call to call are never made into an array. */
  of(...terms: QueryTerm[]): Query {
    let branch = this.root;
    for (let i = 0; i < terms.length; i++) branch = branch.follow(terms[i]);
    return branch.query ?? this.create(branch, ...terms);
  }

  private create(branch: Branch, ...terms: QueryTerm[]): Query {
    if (terms.length === 0) throw new Error('A query needs at least one component.');
    branch.query = new Query(this.owner, terms);
    this.all.push(branch.query);
    return branch.query;
  }
}
