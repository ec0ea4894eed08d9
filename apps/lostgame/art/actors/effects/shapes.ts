// The shapes that effects are made of. `age` always runs from 0 at birth to 1 at the end.

import { type Animation, type Colour, createRandom, type Point, shade, valueNoise } from '@lostgame/pipeline/art';
import { type Brush, Cel, reach, times } from '../kit/cel';
import { FLAME } from '../kit/colours';

/** Draws one frame of an effect. */
type Draw = (cel: Cel, age: number, index: number) => void;

/** A square animation that repeats, with its pivot in the middle. */
export function cycle(size: number, count: number, durations: number, draw: Draw): Animation {
  const frames = times(count, (age, index) => {
    const cel = new Cel(size);
    draw(cel, age, index);
    return cel.raster;
  });
  return { frames, durations };
}

/** Like `cycle`, but plays once. */
export function oneShot(size: number, count: number, durations: number, draw: Draw): Animation {
  return { ...cycle(size, count, durations, draw), loop: false };
}

/** Fast at first, then settling. */
export function easeOut(age: number): number {
  return 1 - (1 - age) ** 2.4;
}

export function ring(cel: Cel, radius: number, thickness: number, brush: Colour): void {
  cel.disc([0, 0], radius, (x, y) => (Math.hypot(x, y) > radius - thickness ? brush : undefined));
}

/** A translucent halo in three steps. */
export function halo(cel: Cel, radius: number, colour: Colour, alpha: number): void {
  cel.disc([0, 0], radius, (x, y) => [colour, (Math.ceil((1 - Math.hypot(x, y) / radius) * 5) * alpha) / 5]);
}

/** A four-pointed glint. */
export function twinkle(cel: Cel, [x, y]: Point, size: number, brush: Brush): void {
  const arm = Math.round(size);
  if (arm < 0) return;
  const [column, row] = [Math.floor(x), Math.floor(y)];
  cel.line([column - arm, row], [column + arm, row], brush).line([column, row - arm], [column, row + arm], brush);
  if (arm > 2) cel.disc([column + 0.5, row + 0.5], 1.5, brush);
}

/** A long thin diamond between two distances from the pivot. */
export function ray(cel: Cel, degrees: number, from: number, to: number, width: number, brush: Brush): void {
  const waist = reach([0, 0], degrees, from + (to - from) * 0.35);
  cel.polygon(
    [
      reach([0, 0], degrees, from),
      reach(waist, degrees + 90, width),
      reach([0, 0], degrees, to),
      reach(waist, degrees - 90, width),
    ],
    brush,
  );
}

/** A flash that opens into a ring, with rays and glints flying out and cooling down the ramp. */
export function burst(cel: Cel, age: number, radius: number, colours: readonly Colour[], rays = 8): void {
  const random = createRandom(radius + rays);
  const spread = easeOut(age);
  const tone = shade(colours, 1 - age * 0.65);
  if (age < 0.6) ring(cel, radius * (0.24 + spread * 0.5), age === 0 ? radius : 3.2 - age * 4, shade(colours, 1 - age));
  for (let index = 0; index < rays; index++) {
    const degrees = (index * 360) / rays + random.range(-10, 10);
    const length = radius * (index % 2 ? 0.72 : 1) * random.range(0.9, 1);
    if (age < 0.5)
      ray(cel, degrees, length * spread * 0.9, length * (0.7 + spread * 0.3), 1.6 + radius / 20 - age * 2.4, tone);
    else twinkle(cel, reach([0, age * 2], degrees, length * spread), (1 - age) * (index % 2 ? 3 : 5) - 0.5, tone);
  }
}

/** A ball of smoke lit from above, which is eaten away from below as it ages. */
export function cloud(
  cel: Cel,
  [centreX, centreY]: Point,
  radius: number,
  age: number,
  colours: readonly Colour[],
): void {
  cel.disc([centreX, centreY], radius, (x, y) => {
    const [across, down] = [(x - centreX) / radius, (y - centreY) / radius];
    if (Math.hypot(across + 0.4, down - 0.6) < (age - 0.45) * 2.4) return undefined;
    return shade(colours, 1.12 - Math.hypot(across - 0.25, down + 0.45) * 0.42 - age * 0.4);
  });
}

/** A tongue of flame standing on `base`. It loops as `phase` goes from 0 to 1. */
export function flame(cel: Cel, [baseX, baseY]: Point, width: number, height: number, phase: number): void {
  cel.disc(
    [baseX, baseY - height / 2],
    width * 2,
    (x, y) => {
      const up = (baseY - y) / height;
      const lick = valueNoise(x / 2.5 + 40, y / 4 + phase * 3, { seed: Math.round(baseX), periodY: 3 }) - 0.5;
      const girth = width * Math.min(1, 0.6 + up * 2.5);
      const heat = 1 - up * 0.95 - ((x - baseX + lick * up * 4) / girth) ** 2 + lick * up * 0.9;
      return up < 0 || heat < 0.1 ? undefined : shade(FLAME, 0.2 + heat * 0.85);
    },
    height,
  );
}
