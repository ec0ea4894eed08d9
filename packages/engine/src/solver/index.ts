export { createJumpField, type FieldCell, type JumpField, type JumpGrid } from './jump-field';
export { type Mark, Pilot } from './pilot';
export { type Goal, type Move, type SearchOptions, type SearchResult, search } from './search';
