export type { AnimationOptions, SheetOptions } from './assets/animation-options';
export { readAseprite } from './assets/aseprite/read';
export { AssetError } from './assets/asset-error';
export { type AtlasFrame, type AtlasOptions, type AtlasPage, loadAtlasData } from './assets/atlas/load-atlas-data';
export { decodeText } from './assets/decode-text';
export { type MapTile, tilesAt } from './assets/layer-cells';
export { type LoadProgress, loadAssets, loadJson, loadText } from './assets/load-assets';
export {
  boundsOfCells,
  cellAt,
  centreOfCell,
  cornersOfCell,
  type MapCell,
  type MapGrid,
  neighboursOf,
} from './assets/map-grid';
export { centreOfObject, placesOf } from './assets/map-objects';
export { retry } from './assets/retry';
export { sceneryOf } from './assets/scenery';
export { type Animation, Sheet, type SheetFrame, type SheetSlice, type SheetTag } from './assets/sheet';
export { defineSpawner, type Spawner, type SpawnOptions, spawnObjects } from './assets/spawn-objects';
export { hasAnimationEnded, playAnimation, Sprite } from './assets/sprite';
export * from './assets/tile-map';
export * from './core';
export * from './motion';
export * from './navigation';
export * from './physics';
export * from './physics/rigid';
export * from './physics/top-down';
export * from './rooms';
export * from './time';
export { childTransforms, LocalTransform, placeChildren } from './transform/child-transforms';
