// Puts shapes on a raster in flat ramp colours. A "level" is a position on a ramp: 0 is its darkest colour.
import { bayer, Raster } from '@lostgame/pipeline/art';
import { INK, type Ramp } from './palette';
import { clamp, grow, length, type Point, type Shape } from './shapes';

export type Field = (x: number, y: number) => number;
/** A colour, or a colour for each pixel given its depth inside the shape; undefined leaves the pixel alone. */
export type Ink = number | ((x: number, y: number, depth: number) => number | undefined);

/** Rounds a level, dithering only across `blend` of each step so that bands keep flat middles. */
export function band(level: number, x: number, y: number, blend = 0.5): number {
  return Math.floor(level + 0.5 + (bayer(x, y) - 0.5) * blend);
}

export function tone(colours: Ramp, level: number, x = 0, y = 0, blend = 0): number {
  return colours[clamp(band(level, x, y, blend), 0, colours.length - 1)];
}

/** 1 at the centre of an ellipse, falling to 0 at its edge. */
export function falloff(x: number, y: number, cx: number, cy: number, rx: number, ry = rx): number {
  return Math.max(0, 1 - length((x - cx) / rx, (y - cy) / ry));
}

/** Lays a colour over one pixel; opacity is 0 to 1. */
export function dab(image: Raster, x: number, y: number, colour: number, opacity = 1): void {
  image.blend(x, y, colour, opacity * 255);
}

export function eachPixel(image: Raster, bounds: Shape['bounds'], visit: (x: number, y: number) => void): void {
  const right = Math.min(image.width - 1, bounds[2]);
  const bottom = Math.min(image.height - 1, bounds[3]);
  for (let y = Math.max(0, Math.floor(bounds[1])); y <= bottom; y++) {
    for (let x = Math.max(0, Math.floor(bounds[0])); x <= right; x++) visit(x, y);
  }
}

export function paint(image: Raster, shape: Shape, ink: Ink, opacity = 1): void {
  eachPixel(image, shape.bounds, (x, y) => {
    const depth = -shape.distance(x + 0.5, y + 0.5);
    if (depth < 0) return;
    const colour = typeof ink === 'number' ? ink : ink(x, y, depth);
    if (colour !== undefined) dab(image, x, y, colour, opacity);
  });
}

/** One-pixel lines through the points; `gap` above 1 dots them. */
export function trace(image: Raster, path: readonly Point[], colour: number, gap = 1): void {
  let count = 0;
  path.slice(1).forEach(([bx, by], index) => {
    const [ax, ay] = path[index].map(Math.round);
    const [dx, dy] = [Math.round(bx) - ax, Math.round(by) - ay];
    const steps = Math.max(Math.abs(dx), Math.abs(dy));
    for (let i = index === 0 ? 0 : 1; i <= steps; i++) {
      const t = i / (steps || 1);
      if (count++ % gap === 0) dab(image, Math.round(ax + dx * t), Math.round(ay + dy * t), colour);
    }
  });
}

/** How squarely the nearest edge faces the light, from -1 to 1. */
export function facing(shape: Shape, x: number, y: number, [lightX, lightY]: Point): number {
  const dx = shape.distance(x + 1, y + 0.5) - shape.distance(x, y + 0.5);
  const dy = shape.distance(x + 0.5, y + 1) - shape.distance(x + 0.5, y);
  return (dx * lightX + dy * lightY) / (length(dx, dy) * length(lightX, lightY) || 1);
}

export interface Modelling {
  level: number;
  /** Width in pixels of the shaded edge. */
  bevel?: number;
  /** Levels gained on the lit edge and lost on the far one. */
  relief?: number;
  /** Direction toward the light. */
  light?: Point;
  /** Contour colour, or false for none. */
  line?: number | false;
  grain?: Field;
  blend?: number;
}

/** Paints a shape as a rounded solid with a dark contour. */
export function model(image: Raster, shape: Shape, colours: Ramp, how: Modelling): void {
  const { level, bevel = 1.6, relief = 1.6, light = [-0.5, -1], line = INK, grain, blend = 0 } = how;
  if (line !== false) paint(image, grow(shape, 1), line);
  paint(image, shape, (x, y, depth) => {
    const edge = depth < bevel ? facing(shape, x, y, light) * relief * Math.min(1, 1.3 * (1 - depth / bevel)) : 0;
    return tone(colours, level + edge + (grain?.(x, y) ?? 0), x, y, blend);
  });
}

/** A halo in dithered rings of rising opacity. */
export function glow(image: Raster, cx: number, cy: number, radius: number, colour: number, peak = 0.5): void {
  eachPixel(image, [cx - radius, cy - radius, cx + radius, cy + radius], (x, y) => {
    dab(image, x, y, colour, (band(falloff(x, y, cx, cy, radius) ** 1.8 * 6, x, y, 0.6) / 6) * peak);
  });
}

/** Brightens what is already painted, in steps, as a coloured light would. */
export function shine(image: Raster, bounds: Shape['bounds'], colour: number, strength: Field): void {
  const tint = [colour >> 16, (colour >> 8) & 255, colour & 255];
  eachPixel(image, bounds, (x, y) => {
    const at = (y * image.width + x) * 4;
    if (image.data[at + 3] === 0) return;
    const gain = band(strength(x, y) * 4, x, y, 0.5) / 4 / 255;
    if (gain <= 0) return;
    for (let channel = 0; channel < 3; channel++) {
      const old = image.data[at + channel];
      image.data[at + channel] = Math.min(255, old + Math.round((old + 14) * tint[channel] * gain));
    }
  });
}

export function lamplight(image: Raster, cx: number, cy: number, radius: number, peak = 1.3, colour = 0xff9628): void {
  const bounds = [cx - radius, cy - radius, cx + radius, cy + radius] as const;
  shine(image, bounds, colour, (x, y) => falloff(x, y, cx, cy, radius) ** 1.5 * peak);
}

/** Colours the pixels that have open air at the given offset. */
export function rimLight(image: Raster, dx: number, dy: number, colour: number, opacity = 1): void {
  eachPixel(image, [0, 0, image.width, image.height], (x, y) => {
    const inside = x + dx >= 0 && x + dx < image.width && y + dy >= 0 && y + dy < image.height;
    if (inside && image.alpha(x, y) === 255 && image.alpha(x + dx, y + dy) < 255) {
      dab(image, x, y, colour, opacity);
    }
  });
}

/** Sinks a picture into the air's colour, for distance or shadow. */
export function veil(image: Raster, colour: number, amount: Field): void {
  eachPixel(image, [0, 0, image.width, image.height], (x, y) => {
    if (image.alpha(x, y) === 255) dab(image, x, y, colour, clamp(band(amount(x, y) * 5, x, y) / 5));
  });
}

/** A new picture, filled in by `draw`. */
export function drawn(width: number, height: number, draw: (image: Raster) => void): Raster {
  const image = new Raster(width, height);
  draw(image);
  return image;
}
