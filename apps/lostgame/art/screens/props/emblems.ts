// The three things the game is about: the pickaxe, the formation and the star.
import type { Raster } from '@lostgame/pipeline/art';
import { model, paint, tone } from '../paint/ink';
import { cellAt, haze } from '../paint/noise';
import { BRASS, CRYSTAL, FIRE, INK, type Ramp, SCARF, STEEL, TIMBER } from '../paint/palette';
import { bar, box, curve, disc, grow, length, type Point, place, polygon, type Shape, stroke } from '../paint/shapes';

/** A pickaxe with its head at (x, y); at angle 0 and scale 1 the haft hangs 60 pixels straight down. */
export function pickaxe(image: Raster, x: number, y: number, scale: number, angle: number, dim = 0): void {
  const at = (shape: Shape): Shape => place(shape, x, y, scale, angle);
  const along = (px: number, py: number): number => ((py - y) * Math.cos(angle) - (px - x) * Math.sin(angle)) / scale;
  model(image, at(bar([0, -7], [0, 60], 2.3, 2.8)), TIMBER, { level: 4 - dim, bevel: 2.4 * scale, relief: 2 });
  model(image, at(box(-3, 40, 6, 16, 1)), SCARF, {
    level: 2.2 - dim,
    bevel: 2 * scale,
    grain: (px, py) => (along(px, py) % 4 < 1 ? -1.3 : 0),
  });
  const blade = stroke(curve('-29,11 -16,2 0,-1 16,2 29,11'), (t) => 0.4 + 4.2 * Math.sin(t * Math.PI));
  model(image, at(blade), STEEL, { level: 3.6 - dim, bevel: 7 * scale, relief: 2 });
  model(image, at(box(-4.5, -6, 9, 12, 1)), BRASS, { level: 3.4 - dim, bevel: 2 * scale, relief: 2 });
  paint(image, at(disc(0, 0, 1.3)), BRASS[1]);
}

/** One six-sided crystal growing from (x, y). */
export function shard(image: Raster, [x, y]: Point, height: number, angle: number, colours: Ramp, level = 3): void {
  const at = (outline: string): Shape => place(polygon(outline), x, y, height / 100, angle);
  const whole = at('0,4 -14,-12 -18,-70 0,-100 18,-70 14,-12');
  const facet = (outline: string, lift: number): void =>
    paint(image, at(outline), (px, py) =>
      tone(colours, level + lift + (length(px - x, py - y) / height - 0.55) * 1.7, px, py, 0.5),
    );
  paint(image, grow(whole, 1), colours[0]);
  facet('0,4 -14,-12 -18,-70 0,-100 18,-70 14,-12', -1);
  facet('0,4 -6,-10 -7,-66 7,-66 6,-10', 0.3);
  facet('0,4 6,-10 7,-66 18,-70 14,-12', 1.2);
  facet('-7,-66 0,-100 7,-66', 1.2);
  facet('7,-66 0,-100 18,-70', 2);
  facet('-7,-66 -7,-30 -4,-66 0,-100', 1.8);
}

/** A formation: a faceted ball of the given radius, bristling with points. */
export function formation(image: Raster, cx: number, cy: number, radius: number): void {
  [1.85, 1.5, 1.7, 1.45, 1.75, 1.5, 1.65, 1.5].forEach((reach, i) => {
    shard(image, [cx, cy], radius * reach, (i * Math.PI) / 4 + 0.3, CRYSTAL, i > 1 && i < 5 ? 2.2 : 3);
  });
  paint(image, disc(cx, cy, radius + 1), CRYSTAL[0]);
  paint(image, disc(cx, cy, radius), (x, y, depth) => {
    const [u, v] = [(x - cx) / radius, (y - cy) / radius];
    const bulge = 2.7 / (1 + Math.sqrt(Math.max(0, 1 - u * u - v * v)) * 0.6);
    const cell = cellAt(u * bulge + 20, v * bulge + 31);
    const level = 3.3 - (cell.x - 20) * 0.36 - (cell.y - 31) * 0.5 + (cell.luck - 0.5) * 0.9;
    return tone(CRYSTAL, Math.min(5, level) + (cell.seam * radius < 1.1 || (depth < 1.2 && v > 0) ? 1.2 : 0));
  });
}

/** A burning star. Its flames reach about 1.6 radii, and repeat as `phase` runs from 0 to 1. */
export function sun(image: Raster, cx: number, cy: number, radius: number, phase = 0): void {
  const looped = (u: number, v: number): number =>
    haze(u + Math.cos(phase * 2 * Math.PI) * 0.55 + 30, v + Math.sin(phase * 2 * Math.PI) * 0.55 + 30);
  paint(image, disc(cx, cy, radius * 1.75), (x, y) => {
    const u = (x + 0.5 - cx) / radius;
    const v = (y + 0.5 - cy) / radius;
    const reach = length(u, v);
    if (reach < 1) {
      const boil = (looped(u * 4.5, v * 4.5) - 0.5) * 1.3;
      return reach > 1 - 1.3 / radius ? FIRE[5] : tone(FIRE, 6.3 - reach ** 3 * 2.3 + boil, x, y, 0.4);
    }
    const angle = Math.atan2(v, u) + (reach - 1) * 0.45;
    const tongue = 1 - Math.abs(Math.sin(angle * 6 + Math.sin(reach * 7 - phase * 2 * Math.PI) * 0.5));
    const flame = 0.14 + (tongue * 0.5 + 0.14) * (0.25 + looped((u / reach) * 3, (v / reach) * 3));
    const heat = 1 - (reach - 1) / flame;
    return heat < 0 ? undefined : tone(FIRE, 1.9 + heat * 2.2);
  });
}

/** A padlock 14 by 16 pixels with its top left at (x, y). */
export function padlock(image: Raster, x: number, y: number): void {
  const shackle = stroke(curve('4,8 4,4.5 7,2.2 10,4.5 10,8'), 1.1);
  model(image, place(shackle, x, y), STEEL, { level: 3 });
  model(image, box(x + 1, y + 7, 12, 8, 1), BRASS, { level: 3.4, relief: 2 });
  paint(image, box(x + 6, y + 9, 2, 4), INK);
}
