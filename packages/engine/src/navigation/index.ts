export type { Costs } from './costs';
export { findPath } from './find-path';
export { createFlowField, type FlowField } from './flow-field';
export { createMapNavGrid, type MapNavGridOptions } from './map-nav-grid';
export type { NavGrid, Point } from './nav-grid';
export { createNavGrid, type NavGridOptions } from './terrain-grid';
