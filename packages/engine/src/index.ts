export { readAseprite } from './assets/aseprite';
export { AssetError } from './assets/asset-error';
export { decodeText } from './assets/decode-text';
export { type Animation, Sheet, type SheetFrame, type SheetSlice, type SheetTag } from './assets/sheet';
export { defineSpawner, type Spawner, type SpawnOptions, spawnObjects } from './assets/spawn-objects';
export { Sprite } from './assets/sprite';
export * from './assets/tile-map';
export * from './core';
export * from './physics';
