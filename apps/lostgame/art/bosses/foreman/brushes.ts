// Brushes that shade a shape as a solid, lit from above and a little in front.
import { type Colour, dither, type Point } from '@lostgame/pipeline/art';

type Brush = (x: number, y: number) => Colour;

export function ball([x, y]: Point, radius: number, colours: readonly Colour[], radiusY = radius): Brush {
  return (px, py) => {
    const [u, v] = [(px - x) / radius, (py - y) / radiusY];
    const depth = Math.sqrt(Math.max(0, 1 - u * u - v * v));
    return dither(colours, 0.22 + 0.12 * u - 0.4 * v + 0.4 * depth, Math.floor(px), Math.floor(py), 0.3);
  };
}

/** From one level of the ramp at `top` to another at `bottom`. */
export function fade(top: number, bottom: number, colours: readonly Colour[], from = 0.8, to = 0.15): Brush {
  return (x, y) =>
    dither(colours, from + ((to - from) * (y - top)) / (bottom - top), Math.floor(x), Math.floor(y), 0.35);
}

export function box(left: number, top: number, right: number, bottom: number): Point[] {
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}
