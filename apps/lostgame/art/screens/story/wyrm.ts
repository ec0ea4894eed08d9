// The Aurora Wyrm: round mirrors with a mane of aurora, and a head that faces left.
import { type Raster, ramp } from '@lostgame/pipeline/art';
import { glow, model, paint, tone, trace } from '../paint/ink';
import { ICE, INK, type Ramp, STEEL } from '../paint/palette';
import { around, bar, curve, disc, oval, type Point, polygon, stroke } from '../paint/shapes';

export const AURORA: Ramp = ramp('1d2b5e 4a48b0 3f8f8a 4fc878 9cf09a e6ffd0');

/** A lock of her mane, which waves as `phase` runs from 0 to 1. */
export function plume(image: Raster, root: Point, degrees: number, length: number, phase: number): void {
  const angle = (degrees * Math.PI) / 180;
  const spine = [0, 1, 2, 3, 4].map((i) =>
    around(...root, (length * i) / 4, angle + Math.sin(i * 1.2 - phase * 2 * Math.PI + degrees) * 0.05 * i),
  );
  paint(
    image,
    stroke(spine, (t) => 0.5 + 7.5 * (1 - t)),
    (x, y, depth) =>
      tone(AURORA, 4.6 - (Math.hypot(x - root[0], y - root[1]) / length) * 3.4 + Math.min(depth, 2) * 0.4, x, y, 0.5),
  );
}

/** In the middle of a 56x56 picture. A gleam crosses it as `phase` runs from 0 to 1. */
export function segment(image: Raster, radius: number, phase: number): void {
  for (let degrees = 15; degrees < 360; degrees += 45) plume(image, [28, 28], degrees, radius + 10, phase);
  const frame = polygon([0, 1, 2, 3, 4, 5, 6, 7].map((i) => around(28, 28, radius + 1, ((i + 0.5) * Math.PI) / 4)));
  model(image, frame, ICE, { level: 4, bevel: 3, relief: 2.2 });
  paint(image, disc(28, 28, radius - 2.5), ICE[1]);
  paint(image, disc(28, 28, radius - 3.5), (x, y) => {
    const across = x + y - 56 + radius * (0.8 - phase * 0.5);
    if (Math.abs(across) < 2.5 || Math.abs(across - 5) < 0.8) return STEEL[6];
    return y - 28 > radius * 0.25 + Math.sin(x / 3) ? AURORA[2] : tone(STEEL, 4.2 - (y - 28) / 9, x, y, 0.5);
  });
}

/** In a 120x100 picture, with her neck at the right. */
export function wyrmHead(image: Raster, isCross: boolean, phase: number): void {
  const scale = { bevel: 6, relief: 1.7, blend: 0.4 };
  for (const degrees of [-58, -34, -10, 16, 42]) plume(image, [76, 50], degrees, 43, phase);
  model(
    image,
    stroke(curve('66,38 72,20 86,8'), (t) => 3.6 - t * 3),
    ICE,
    { level: 4.6 },
  );
  const jaw = isCross ? '74,60 44,62 18,76 24,81 52,77 78,70' : '74,60 44,60 16,62 20,68 50,73 78,69';
  if (isCross) paint(image, polygon('24,58 66,56 60,68 26,74'), 0x3a1c50);
  model(image, polygon(jaw), ICE, { ...scale, level: 4 });
  if (isCross) for (const x of [20, 30, 40]) paint(image, polygon(`${x},59 ${x + 6},59 ${x + 2},68`), ICE[7]);
  model(image, polygon('8,52 13,44 24,45 40,41 50,31 70,29 86,38 90,54 80,68 62,61 40,60 12,60'), ICE, {
    ...scale,
    level: 5.2,
    grain: (x, y) => (x > 66 && (x + Math.abs((y % 8) - 4)) % 7 === 0 ? -1.4 : 0),
  });
  paint(image, polygon('24,46 40,42 50,33 62,31 48,40 38,47'), ICE[7]);
  model(
    image,
    stroke(curve('74,36 86,22 106,14'), (t) => 4.4 - t * 3.8),
    ICE,
    { level: 6, bevel: 3 },
  );
  paint(image, bar([15, 49], [19, 50], 1), ICE[1]);
  if (isCross) {
    glow(image, 56, 45, 13, AURORA[4], 0.6);
    model(image, polygon('47,48 64,40 63,47 56,50'), AURORA, { level: 4.4, relief: 0 });
    paint(image, oval(55.5, 46, 1.2, 3.4), INK);
    paint(image, bar([45, 47], [66, 37], 1.2), ICE[2]);
  } else {
    paint(image, stroke(curve('48,44 52,48 59,48 64,43'), 1), ICE[1]);
    for (const x of [53, 57, 61]) paint(image, bar([x, 48], [x + 1, 51], 0.5), ICE[1]);
    trace(image, curve('54,61 62,60 66,56'), ICE[1]);
  }
  const sway = Math.sin(phase * 2 * Math.PI) * 2;
  paint(image, stroke(curve(`22,55 32,${68 + sway} 52,${86 - sway} 70,${90 + sway}`), 0.7), AURORA[4]);
}
