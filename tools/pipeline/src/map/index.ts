// Draws maps without a browser, for the `lost` command and for art that shows a level.
export { drawLayers, drawMap } from './draw-map';
export { readImage } from './read-image';
export { stamp } from './stamp';
export { TilePictures } from './tile-pictures';
