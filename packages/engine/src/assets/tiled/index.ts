export { loadTiledMap, type TiledOptions } from './load-tiled-map';
