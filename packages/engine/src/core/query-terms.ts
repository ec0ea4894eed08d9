import type { AnyComponent } from './component';

/** A condition on an entity's components, made by `Not` or `Or`. It gives `each` no values. */
export interface QueryFilter {
  readonly operator: 'Not' | 'Or';
  readonly components: readonly AnyComponent[];
}

/** Part of a query: a component that an entity must have, or a filter. */
export type QueryTerm = AnyComponent | QueryFilter;

/** Matches the entities that have none of these components. */
export function Not(...components: [AnyComponent, ...AnyComponent[]]): QueryFilter {
  return { operator: 'Not', components };
}

/** Matches the entities that have at least one of these components. */
export function Or(...components: [AnyComponent, ...AnyComponent[]]): QueryFilter {
  return { operator: 'Or', components };
}

export function isFilter(term: QueryTerm): term is QueryFilter {
  return (term as QueryFilter | undefined)?.operator !== undefined;
}
