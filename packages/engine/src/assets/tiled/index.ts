export { regionOf } from '../tile-lookup';
export { drawnObjects, type Placement, placeTile, placeTileObject } from '../tile-placement';
export { loadTiledMap, type TiledOptions } from './load-tiled-map';
