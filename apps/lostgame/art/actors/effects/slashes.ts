// The arcs of the hero's swings. They share her pivot and her timing, and reach as far as the blow does.

import { type Animation, type Animations, type Raster, shade } from '@lostgame/pipeline/art';
import { milliseconds } from '../hero/clip';
import { Cel, reach } from '../kit/cel';
import { GOLD, WHITE } from '../kit/colours';
import { twinkle } from './shapes';

interface Slash {
  /** Ticks of wind-up before the arc appears. */
  delay: number;
  /** Where the swing starts and ends, in degrees. */
  from: number;
  to: number;
  /** The arc's half width and half height. */
  radii: readonly [number, number];
  thickness: number;
}

/** The hero's centre is this far above her feet. */
const CENTRE = 11;
const TONES = [...GOLD.slice(2), WHITE];

function drawSlash({ from, to, radii, thickness }: Slash, stage: number): Raster {
  const cel = new Cel(80);
  const tail = [0, 0.2, 0.5, 0.76][stage];
  const head = [0.9, 1, 1.02, 1.04][stage];
  const depth = thickness * [1, 0.75, 0.4, 0.2][stage];
  const middle = (from + to) / 2;
  cel.disc(
    [0, 0],
    radii[0],
    (x, y) => {
      const degrees = (Math.atan2(y / radii[1], x / radii[0]) * 180) / Math.PI;
      const swept = (((degrees - middle + 540) % 360) - 180) / (to - from) + 0.5;
      const along = (swept - tail) / (head - tail);
      if (along < 0 || along > 1) return undefined;
      const inward = (1 - Math.hypot(x / radii[0], y / radii[1])) * radii[0];
      const girth = depth * Math.sin(along ** 1.7 * Math.PI) ** 0.8 + 0.6;
      if (inward < girth) return shade(TONES, 1.25 - (inward / girth) ** 2 * 1.1 - stage * 0.17 - (1 - along) * 0.25);
      const streak = stage < 2 && along > 0.15 && along < 0.8 && Math.abs(inward - girth - 2) < 0.55;
      return streak ? [GOLD[3], 170] : undefined;
    },
    radii[1],
  );
  for (const spark of stage > 1 ? [0.45, 0.7, 0.95] : []) {
    const [x, y] = reach([0, 0], from + (to - from) * spark, 0.9 + stage * 0.06);
    twinkle(cel, [x * radii[0], y * radii[1]], 3 - stage, GOLD[4]);
  }
  return cel.raster;
}

function slash(shape: Slash): Animation {
  const frames = [0, 1, 2, 3].map((stage) => drawSlash(shape, stage));
  const pivot = [40, 40 + CENTRE] as const;
  if (shape.delay === 0) return { frames, durations: milliseconds(3), pivot, loop: false };
  return {
    frames: [new Cel(80).raster, ...frames],
    durations: milliseconds([shape.delay, 3, 2, 2, 3]),
    pivot,
    loop: false,
  };
}

export function slashes(): Animations {
  return {
    'slash/attack-1': slash({ delay: 4, from: -115, to: 38, radii: [31, 23], thickness: 10 }),
    'slash/attack-2': slash({ delay: 4, from: 55, to: -100, radii: [31, 19], thickness: 11 }),
    'slash/attack-3': slash({ delay: 7, from: -150, to: 26, radii: [34, 32], thickness: 15 }),
    'slash/air-side': slash({ delay: 3, from: -105, to: 100, radii: [31, 20], thickness: 11 }),
    'slash/air-up': slash({ delay: 3, from: 5, to: -175, radii: [23, 33], thickness: 8 }),
    'slash/air-down': slash({ delay: 3, from: -5, to: 170, radii: [21, 31], thickness: 8 }),
    'slash/shoot': slash({ delay: 0, from: -140, to: 50, radii: [30, 21], thickness: 13 }),
  };
}
