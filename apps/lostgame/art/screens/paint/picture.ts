import type { Raster } from '@lostgame/pipeline/art';
import { type PictureName, pictureSize } from '../../../src/screens/backdrops/pictures';
import { drawn } from './ink';

/**
 * Draws a backdrop picture at the size the page expects. A strip's frames are laid side by side;
 * `phase` runs from 0 toward 1 across them.
 */
export function picture(name: PictureName, draw: (image: Raster, phase: number) => void): Record<string, Raster> {
  const { width, height, frames } = pictureSize(name);
  const frame = (index: number): Raster => drawn(width, height, (image) => draw(image, index / frames));
  if (frames === 1) return { [name]: frame(0) };
  return {
    [name]: drawn(width * frames, height, (strip) => {
      for (let index = 0; index < frames; index++) strip.blit(frame(index), index * width);
    }),
  };
}
