import { type Animations, Raster } from '@lostgame/pipeline/art';
import { times } from '../../actors/kit/cel';

/** `middle` is the pivot's x and y. `phase` runs from 0 to just under 1. */
type Draw = (image: Raster, middle: number, phase: number, index: number) => void;

/** Square frames that pivot on their middle. `durations` are milliseconds. */
export function frames(size: number, count: number, durations: number | number[], draw: Draw): Animations[string] {
  const middle = size / 2;
  const drawn = times(count, (phase, index) => {
    const image = new Raster(size, size);
    draw(image, middle, phase, index);
    return image;
  });
  return { frames: drawn, pivot: [middle, middle], durations };
}

export function still(size: number, draw: Draw): Animations[string] {
  return frames(size, 1, 100, draw);
}
