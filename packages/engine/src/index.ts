export * from './assets/tile-map';
export * from './core';
