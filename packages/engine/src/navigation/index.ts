export { findPath } from './find-path';
export { createFlowField, type FlowField } from './flow-field';
export { createMapNavGrid, type MapNavGridOptions } from './map-nav-grid';
export type { Costs, NavGrid, Point } from './nav-grid';
export { createNavGrid, type NavGridOptions } from './terrain-grid';
