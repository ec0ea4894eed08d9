// Dotted paths, as of the aim line.
import type { Layer } from '@lostgame/engine/render';
import { INK } from './palette';
import { pixel } from './pixel';

/** A white heart, a coloured rim and a dark outline, so that it reads on sky and rock alike. */
export function drawDot(layer: Layer, x: number, y: number, colour: number, alpha = 1): void {
  layer.rect(x - 3, y - 2, 6, 4, INK.night, alpha);
  layer.rect(x - 2, y - 3, 4, 6, INK.night, alpha);
  layer.rect(x - 2, y - 2, 4, 4, colour, alpha);
  layer.rect(x - 1, y - 1, 2, 2, 0xffffff, alpha);
}

/** Calls `draw` every `gap` pixels along a path of x, y pairs from (x, y), the first time after `first`. */
export function alongPath(
  points: readonly number[],
  from: { readonly x: number; readonly y: number },
  first: number,
  gap: number,
  draw: (x: number, y: number) => void,
  maxStep = Infinity,
): void {
  let { x, y } = from;
  let untilNext = first;
  for (let index = 0; index < points.length; index += 2) {
    const [dx, dy] = [points[index] - x, points[index + 1] - y];
    const length = Math.hypot(dx, dy);
    // A longer step is a jump between rifts.
    if (length > maxStep) untilNext += length;
    for (; untilNext < length; untilNext += gap)
      draw(pixel(x + (dx * untilNext) / length), pixel(y + (dy * untilNext) / length));
    untilNext -= length;
    x += dx;
    y += dy;
  }
}
