// What the miners built: beams, lanterns, crates, carts and the headframe.
import type { Raster } from '@lostgame/pipeline/art';
import { dab, glow, model, paint, tone, trace } from '../paint/ink';
import { haze } from '../paint/noise';
import { BRASS, FIRE, LAMPLIGHT, type Ramp, STEEL, TIMBER } from '../paint/palette';
import { around, bar, box, disc, length, type Point, place, polygon, rim, type Shape, union } from '../paint/shapes';

export function beam(image: Raster, [ax, ay]: Point, [bx, by]: Point, width: number, level = 3, wood = TIMBER): void {
  const span = length(bx - ax, by - ay);
  const [ux, uy] = [(bx - ax) / span, (by - ay) / span];
  model(image, place(box(0, -width / 2, span, width), ax, ay, 1, Math.atan2(uy, ux)), wood, {
    level,
    light: [0.7, -1],
    relief: 2,
    grain: (x, y) => (width > 4 && haze((x * ux + y * uy) / 17, (y * ux - x * uy) / 1.3) < 0.3 ? -1 : 0),
  });
}

export function rivet(image: Raster, x: number, y: number, metal = BRASS): void {
  paint(image, box(x, y, 2, 2), metal[4]);
  dab(image, x, y, metal[6]);
  dab(image, x + 1, y + 1, metal[1]);
}

export function strap(image: Raster, x: number, y: number, width: number, height: number): void {
  model(image, box(x, y, width, height), STEEL, { level: 1.6 });
  rivet(image, x + 2, y + Math.floor(height / 2) - 1, STEEL);
  if (width > 8) rivet(image, x + width - 4, y + Math.floor(height / 2) - 1, STEEL);
}

export function chain(image: Raster, x: number, top: number, bottom: number): void {
  for (let y = top; y < bottom; y++) {
    if ((y - top) % 5 < 2) dab(image, x, y, STEEL[3]);
    else {
      dab(image, x - 1, y, STEEL[2]);
      dab(image, x + 1, y, STEEL[1]);
    }
  }
}

/** A storm lantern with its flame at (x, y), about 26 pixels tall at scale 1. */
export function lantern(image: Raster, x: number, y: number, scale = 1, lit = true): void {
  const at = (shape: Shape): Shape => place(shape, x + 0.5, y, scale);
  const metal = { level: lit ? 2.6 : 1.2, bevel: 1.3 * scale };
  if (lit) glow(image, x, y, 24 * scale, LAMPLIGHT, 0.4);
  model(image, at(rim(disc(0, -12, 3.2), 1.2)), BRASS, metal);
  model(image, at(polygon('-4,-6 4,-6 5.5,0 4,6 -4,6 -5.5,0')), lit ? FIRE : STEEL, {
    level: lit ? 6.4 : 1,
    relief: 0,
    blend: 0.4,
    grain: (px, py) => (lit ? (-length(px - x, (py - y) * 0.7) / scale) * 0.55 : 0),
  });
  if (scale >= 1) {
    for (const side of [-3.4, 3.4]) paint(image, at(bar([side, -6], [side, 6], 0.45)), BRASS[2]);
  }
  model(image, at(polygon('-2,-10 2,-10 6.5,-5 -6.5,-5')), BRASS, metal);
  model(image, at(box(-5.5, 6, 11, 3, 0.6)), BRASS, metal);
}

export function crate(image: Raster, x: number, y: number, size: number, level = 3): void {
  model(image, box(x, y, size, size), TIMBER, { level: level - 1, grain: (px) => ((px - x) % 6 === 0 ? -1 : 0) });
  beam(image, [x + 3, y + size - 3], [x + size - 3, y + 3], 4, level);
  model(image, rim(box(x, y, size, size), 4), TIMBER, { level });
  for (const dx of [1, size - 3]) for (const dy of [1, size - 3]) rivet(image, x + dx, y + dy, STEEL);
}

export function wheelShape(x: number, y: number, radius: number, turn = 0): Shape {
  const spokes = [0, 1, 2, 3, 4, 5].map((i) =>
    bar([x, y], around(x, y, radius - 1, ((i + turn) * Math.PI) / 3), Math.max(0.6, radius / 22)),
  );
  return union(rim(disc(x, y, radius), Math.max(2, radius / 6)), disc(x, y, radius / 5), ...spokes);
}

/** An ore cart standing on (x, y). */
export function cart(image: Raster, x: number, y: number, scale = 1): void {
  const at = (shape: Shape): Shape => place(shape, x, y, scale);
  for (const [dx, dy] of [
    [-4, -30],
    [5, -29],
    [-12, -27],
    [13, -26],
    [0, -26],
  ]) {
    model(image, at(place(box(-4, -4, 8, 8, 1), dx, dy, 1, dx)), BRASS, { level: 3.2, bevel: 3 * scale, relief: 2 });
  }
  model(image, at(polygon('-20,-24 20,-24 16,-6 -16,-6')), STEEL, {
    level: 1.7,
    bevel: 3,
    blend: 0.5,
    grain: (px, py) => haze(px / 5, py / 9) - 0.5,
  });
  for (const side of [-10, 10]) model(image, at(bar([side, -23], [side * 0.85, -8], 1.4)), TIMBER, { level: 3 });
  model(image, at(box(-22, -26, 44, 4)), STEEL, { level: 2.6 });
  for (const side of [-10, 10]) model(image, at(wheelShape(side, -5, 5.5)), STEEL, { level: 2.6 });
}

/** The winding tower standing on (x, y), without its wheel, whose hub is `height` above. */
export function headframe(image: Raster, x: number, y: number, height: number, wood: Ramp = TIMBER, level = 3): void {
  const thick = Math.max(2, Math.round(height / 26));
  const leg = (side: number, t: number): Point => [x + side * height * (0.22 - t * 0.14), y - t * height * 0.9];
  beam(image, [x - height * 0.6, y], leg(-1, 0.92), thick, level - 0.6, wood);
  const storeys = [0, 0.3, 0.56, 0.79, 1];
  storeys.slice(1).forEach((t, i) => {
    for (const side of [-1, 1]) {
      paint(image, bar(leg(side, storeys[i]), leg(-side, t), thick / 4.5), tone(wood, level - 1));
    }
    beam(image, leg(-1, t), leg(1, t), thick - 1, level, wood);
  });
  for (const side of [-1, 1]) {
    beam(image, leg(side, 0), leg(side, 1), thick, level, wood);
    beam(image, leg(side, 1), [x, y - height], thick - 1, level, wood);
  }
  beam(image, [x - height * 0.17, y - height * 0.86], [x + height * 0.17, y - height * 0.86], thick, level, wood);
}

/** A sagging line of small lamps. */
export function festoon(image: Raster, [ax, ay]: Point, [bx, by]: Point, sag: number, lamps: number): void {
  const at = (t: number): Point => [ax + (bx - ax) * t, ay + (by - ay) * t + sag * 4 * t * (1 - t)];
  trace(
    image,
    Array.from({ length: 13 }, (_, i) => at(i / 12)),
    TIMBER[1],
  );
  for (let i = 1; i <= lamps; i++) {
    const [x, y] = at(i / (lamps + 1)).map(Math.round);
    glow(image, x, y + 2, 8, LAMPLIGHT, 0.55);
    paint(image, box(x, y + 1, 2, 3), FIRE[5]);
  }
}
