export { type CellReader, cellReader, extentOf } from '../layer-cells';
export type { MapFileOptions } from '../map-files';
export { boxOfCell, eachCellIn } from '../map-grid';
export { layOutText, type TextLine, type TextMetrics } from '../text-layout';
export { regionOf } from '../tile-lookup';
export {
  drawnObjects,
  type Placement,
  placeLooseTile,
  placeOnObject,
  placeTile,
  placeTileObject,
} from '../tile-placement';
export { loadTiledMap, type TiledOptions } from './load-tiled-map';
