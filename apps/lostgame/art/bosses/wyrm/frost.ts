// The things of her lair: her pearl, the ice round her star, icicles, floes, her breath and the notes of her mirrors.
import type { Raster } from '@lostgame/pipeline/art';
import { drawn, model, paint, tone, trace } from '../../screens/paint/ink';
import { ICE } from '../../screens/paint/palette';
import { around, bar, cut, disc, oval, type Point, polygon, rim, starShape, union } from '../../screens/paint/shapes';
import { GLEAM } from './body';

export function pearl(phase: number): Raster {
  return drawn(32, 32, (image) => {
    model(image, disc(16, 16, 11), GLEAM, { level: 3.3, bevel: 8, relief: 1.6, blend: 0.5 });
    paint(image, cut(disc(16, 16, 8.5), disc(...around(16, 16, 2.2, phase * 2 * Math.PI), 8.5)), GLEAM[4]);
    paint(image, starShape(12, 11, 4 + 2 * Math.sin(phase * 2 * Math.PI), 1.2), GLEAM[4]);
  });
}

/** Clear enough for the star to show through. */
export function shell(damage: number): Raster {
  return drawn(64, 64, (image) => {
    const corners = Array.from({ length: 9 }, (_, i) => around(32, 32, 28 + 2 * Math.sin(i * 2.4), i * 0.698 + 0.2));
    const outline = polygon(corners);
    paint(image, outline, ICE[4], 0.5);
    paint(image, polygon([corners[4], corners[5], corners[6], corners[7], [30, 20], [19, 27]]), ICE[6], 0.55);
    paint(image, rim(outline, 2), (x, y) => ICE[x + y < 62 ? 7 : 4]);
    for (const [index, corner] of corners.entries()) {
      const depth = index % 3 < damage ? 6 : 20;
      const path = [corner, around(32, 32, 19, index * 0.698 + 0.35), around(32, 32, depth, index * 0.698)];
      trace(image, depth < 20 ? path : path.slice(0, 2), ICE[depth < 20 ? 7 : 5]);
    }
  });
}

/** Its point is at the foot of the picture. */
export function icicle(): Raster {
  return drawn(18, 36, (image) => {
    model(image, polygon('2,7 6,2 13,2 16,8 9,35'), ICE, { level: 5, bevel: 3, light: [-1, -0.3] });
    paint(image, polygon('6,5 9,4 9,27'), ICE[7]);
  });
}

/** Its top is 2 pixels below the picture's. */
export function floe(width: number): Raster {
  return drawn(width + 4, 24, (image) => {
    const keel = Array.from(
      { length: width / 8 - 1 },
      (_, i): Point => [width - 6 - i * 8, 17 + 4 * Math.sin(i * 2.3)],
    );
    const outline = polygon([[2, 4], [5, 2], [width - 1, 2], [width + 2, 4], [width, 12], ...keel, [4, 12]]);
    model(image, outline, ICE, { level: 4.6, bevel: 2, grain: (x, y) => (y > 7 && (x + y) % 13 < 3 ? 1 : 0) - y / 16 });
    paint(image, outline, (x, y) => (y < 6 + Math.sin(x / 2.7) + Math.sin(x / 7) ? ICE[y < 5 ? 7 : 6] : undefined));
  });
}

/** Lumps that roll over as `phase` runs from 0 to 1. */
export function puff(radius: number, phase: number): Raster {
  return drawn(48, 48, (image) => {
    const lumps = [0, 1, 2].map((i) => around(24, 24, radius * 0.45, ((i + phase) * 2 * Math.PI) / 3));
    for (const [x, y] of lumps.sort((a, b) => a[1] - b[1]))
      paint(image, disc(x, y, radius * 0.62), (px, py) =>
        tone(ICE, 6.2 - ((py - y + (px - x) / 2) / radius) * 2.4, px, py, 0.5),
      );
  });
}

export function note(): Raster {
  const shape = union(oval(5, 13, 3.4, 2.6), bar([7.5, 12], [7.5, 3], 0.9), bar([8, 3], [12, 7], 1.2));
  return drawn(16, 18, (image) => model(image, shape, GLEAM, { level: 3.4, relief: 0 }));
}
