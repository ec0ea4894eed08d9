// Ways to bend a drawn part, so that one grid serves many poses.

import { type Colour, type Point, Raster, shade } from '@lostgame/pipeline/art';
import { TURN } from './cel';
import { INK } from './colours';

function sample(part: Raster, width: number, height: number, locate: (x: number, y: number) => Point): Raster {
  return new Raster(width, height).fill((x, y) => {
    const [fromX, fromY] = locate(x + 0.5 - width / 2, y + 0.5 - height / 2);
    const [column, row] = [Math.floor(fromX + part.width / 2), Math.floor(fromY + part.height / 2)];
    return [part.get(column, row), part.alpha(column, row)];
  });
}

/** Made wider and taller by whole pixels; negative amounts squash. */
export function stretch(part: Raster, wider: number, taller: number): Raster {
  const [width, height] = [part.width + wider, part.height + taller];
  return sample(part, width, height, (x, y) => [(x * part.width) / width, (y * part.height) / height]);
}

/** The top row slid `pixels` to the right, with the bottom row staying put. */
export function lean(part: Raster, pixels: number): Raster {
  const width = part.width + Math.abs(pixels) * 2;
  return sample(part, width, part.height, (x, y) => [x - Math.round(pixels * (0.5 - y / part.height)), y]);
}

/** Turned clockwise about its middle. */
export function turn(part: Raster, degrees: number): Raster {
  if (degrees % 90 === 0) return part.rotate(degrees / 90);
  const [cos, sin] = [Math.cos((degrees * TURN) / 360), Math.sin((degrees * TURN) / 360)];
  const margin = Math.max(part.width, part.height) & ~1;
  return sample(part, part.width + margin, part.height + margin, (x, y) => [x * cos + y * sin, y * cos - x * sin]);
}

/** Redrawn in one ramp by brightness, keeping the outline. `lift` brightens it. */
export function retint(part: Raster, colours: readonly Colour[], lift = 0): Raster {
  return part.map((colour) => {
    const brightness = ((colour >> 16) * 0.3 + ((colour >> 8) & 255) * 0.55 + (colour & 255) * 0.15) / 255;
    return colour === INK ? INK : shade(colours, brightness + lift);
  });
}
