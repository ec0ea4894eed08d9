// Queries, which bitecs answers. Its results are live arrays whose order depends on the history of removals, so each
// is copied into row order: order then depends on the state alone, and a loop is never disturbed by what it changes.
import * as bitecs from 'bitecs';
import type { AnyComponent } from './component';
import type { ComponentStore } from './component-store';
import { printValue } from './field';
import { isFilter, type QueryTerm } from './query-terms';

/** What queries need to know of their world's entities. */
export interface QueryOwner {
  readonly ecs: bitecs.World;
  /** Rows that bitecs holds until the end of the tick, and that queries leave out. */
  readonly despawned: ReadonlySet<number>;
  store(component: AnyComponent): ComponentStore;
}

function ascending(a: number, b: number): number {
  return a - b;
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
  /** Whether a row may have joined, or left, since `sorted` was made. */
  private grown = true;
  private shrunk = false;
  /** Every row of `sorted` before this index has left. */
  private firstIndex = 0;

  constructor(
    private readonly owner: QueryOwner,
    terms: readonly QueryTerm[],
  ) {
    this.stores = terms.flatMap((term) => (isFilter(term) ? [] : [owner.store(term)]));
    this.results = bitecsTerms(terms).map((list) => {
      const result = bitecs.registerQuery(owner.ecs, list);
      bitecs.observe(owner.ecs, bitecs.onAdd(...list), () => this.invalidate());
      bitecs.observe(owner.ecs, bitecs.onRemove(...list), () => {
        this.shrunk = true;
      });
      return result;
    });
  }

  /** Ascending. The array never changes. */
  rows(): readonly number[] {
    if (this.grown || this.shrunk) this.refresh();
    return this.sorted;
  }

  /** The lowest row, or 0. It steps over rows that have left, so a loop that despawns each in turn sorts only once. */
  first(): number {
    if (this.grown) this.refresh();
    const { sorted } = this;
    while (this.shrunk && this.firstIndex < sorted.length && !this.has(sorted[this.firstIndex])) this.firstIndex++;
    return this.firstIndex < sorted.length ? sorted[this.firstIndex] : 0;
  }

  /** Whether a row of `rows`, an earlier result, still matches. */
  stillHas(rows: readonly number[], row: number): boolean {
    return (!this.shrunk && rows === this.sorted) || this.has(row);
  }

  /** Takes an array that is known to equal the result. A snapshot's own array is then recognised by identity. */
  adopt(rows: readonly number[]): void {
    this.sorted = rows;
    this.grown = false;
    this.shrunk = false;
    this.firstIndex = 0;
  }

  invalidate(): void {
    this.grown = true;
  }

  noteDespawn(row: number): void {
    this.shrunk ||= this.results[0].has(row);
  }

  private has(row: number): boolean {
    bitecs.commitRemovals(this.owner.ecs);
    return !this.owner.despawned.has(row) && this.results.every((result) => result.has(row));
  }

  private refresh(): void {
    const { ecs, despawned } = this.owner;
    const [result, ...others] = this.results;
    bitecs.commitRemovals(ecs);
    // Sorted in place, it is nearly in order the next time.
    result.sort(ascending);
    const rows = result.dense as number[];
    this.adopt(despawned.size > 0 || others.length > 0 ? rows.filter((row) => this.has(row)) : rows.slice());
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

  of(terms: readonly QueryTerm[]): Query {
    let branch = this.root;
    for (let i = 0; i < terms.length; i++) branch = branch.follow(terms[i]);
    return branch.query ?? this.create(branch, terms);
  }

  private create(branch: Branch, terms: readonly QueryTerm[]): Query {
    if (terms.length === 0) throw new Error('A query needs at least one component.');
    branch.query = new Query(this.owner, terms);
    this.all.push(branch.query);
    return branch.query;
  }
}
