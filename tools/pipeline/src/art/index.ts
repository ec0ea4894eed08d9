export type { AssetFiles, AssetSource } from '../build/source';
export { type Animation, type Animations, type AtlasData, defineAtlas, defineImages } from './atlas';
export { bayer, type Colour, dither, type Ink, mix, ramp, shade } from './colour';
export {
  type Cell,
  cellNoise,
  createRandom,
  fractalNoise,
  hash,
  type NoiseOptions,
  type Random,
  valueNoise,
} from './noise';
export { encodePng } from './png';
export { type Bounds, type Paint, type Palette, type Point, Raster } from './raster';
