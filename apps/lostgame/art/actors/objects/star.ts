import {
  type Animation,
  type Animations,
  cellNoise,
  dither,
  fractalNoise,
  type Ink,
  Raster,
  ramp,
  shade,
  valueNoise,
} from '@lostgame/pipeline/art';
import { cycle, easeOut, halo, oneShot, ray, ring, twinkle } from '../effects/shapes';
import { type Cel, reach, TURN } from '../kit/cel';
import { INK, STAR, WHITE } from '../kit/colours';

const CORE = 20;
const TONES = [...STAR, WHITE];

/** The boiling surface: bright cells on a ball, darker toward the limb. */
function surface(x: number, y: number, phase: number, heat: number): Ink {
  const out = Math.hypot(x, y) / CORE;
  // The cells crowd together at the limb, as they would on a sphere.
  const bulge = 1 / (7 * (0.62 + 0.38 * Math.sqrt(1 - out * out)));
  const { edge } = cellNoise(x * bulge + phase * 4, y * bulge + 9, { seed: 3, periodX: 4 });
  const churn = valueNoise(x / 7 + 20, y / 7 + phase * 3, { seed: 8, periodY: 3 }) - 0.5;
  const level = 0.82 - out ** 2.2 * 0.4 + Math.min(edge, 0.45) * 0.3 + churn * 0.16 - 0.04;
  return dither(TONES, level + heat, Math.floor(x), Math.floor(y), 0.15);
}

/** Tongues of flame that stream outward and curl, over a glow. */
function corona(x: number, y: number, phase: number, length: number, heat: number): Ink | undefined {
  const height = (Math.hypot(x, y) - CORE) / length;
  if (height > 1.45) return undefined;
  const around = Math.atan2(y, x) / TURN + 1;
  const curl = Math.sin((height * 0.9 - phase * 2 + around * 3) * TURN) * 0.011 * height;
  const tongues = Math.abs((((around + curl) * 13 + phase) % 1) - 0.5) * 2;
  const gusts = fractalNoise(around * 9, height * 0.8 - phase * 3, { seed: 4, periodX: 9, periodY: 3, octaves: 2 });
  const wisps = valueNoise((around + curl) * 34, height * 2.4 - phase * 8, { seed: 6, periodX: 34, periodY: 8 });
  const level = tongues ** 1.6 * 0.5 + gusts * 0.62 + wisps * 0.34 - 0.12 - height;
  if (height < 0.07) return shade(TONES, 0.84);
  if (level > 0.04) return shade(TONES, Math.min(0.66, 0.14 + level * 0.62) + heat);
  return [STAR[2], Math.ceil((1.45 - height) * 4) * 17];
}

function drawStar(cel: Cel, phase: number, length: number, heat: number): void {
  cel.disc([0, 0], CORE + length * 1.5, (x, y) =>
    Math.hypot(x, y) <= CORE ? undefined : corona(x, y, phase, length, heat),
  );
  cel.disc([0, 0], CORE, (x, y) => surface(x, y, phase, heat));
}

const EMBER = 17;
const CINDER = ramp('1c1020 34182a 54222e 7c3432 a85238');

/** A cinder with a four-pointed heart. The heart and the cracks that run from it glow as `pulse` goes from 0 to 1. */
function cinder(x: number, y: number, pulse: number): Ink {
  const out = Math.hypot(x, y) / EMBER;
  const heart = (Math.abs(x) ** 0.62 + Math.abs(y) ** 0.62) ** (1 / 0.62) / (10.5 + pulse * 2);
  if (heart < 1) return shade(STAR, 0.9 + pulse * 0.15 - heart * 0.55);
  const bulge = 1 / (10 * (0.66 + 0.34 * Math.sqrt(Math.max(0, 1 - out * out))));
  const plate = cellNoise(x * bulge + 5, y * bulge + 9, { seed: 5 });
  if (plate.edge < 0.11) return shade(STAR, 0.58 + pulse * 0.16 - out * 0.5);
  // Its own glow lights the limb from behind, which keeps it round on any sky.
  if (out > 0.92) return STAR[x + y < 0 ? 2 : 1];
  const lit = 0.42 - (x + y) * 0.011 - (plate.dx + plate.dy) * 0.3 + Math.max(0, 1.7 - heart) * 0.4;
  return dither(CINDER, lit, Math.floor(x), Math.floor(y), 0.15);
}

function darkStar(): Animation {
  return cycle(64, 12, 190, (cel, phase) => {
    const pulse = 0.5 - 0.5 * Math.cos(phase * TURN);
    halo(cel, 28 + pulse * 2, STAR[2], 110 + pulse * 50);
    // The stubs of its rays.
    for (let index = 0; index < 8; index++) {
      const length = index % 2 ? 23 + pulse : 26 + pulse * 3;
      ray(cel, index * 45, 14, length, index % 2 ? 2.2 : 3, STAR[index % 2 ? 1 : 2]);
    }
    cel.layer(INK, (sheet) => sheet.disc([0, 0], EMBER, (x, y) => cinder(x, y, pulse)));
  });
}

/** One ray of a star's light, pointing right from its pivot. */
function beam(): Animation {
  const picture = new Raster(130, 26).fill((x, y) => {
    const along = x / 128;
    const across = Math.abs(y - 12.5) / (1 + along * 11);
    const level = Math.floor((1 - along) * (1 - across * across) * 6 + 0.5);
    return x > 0 && across < 1 && level > 0 ? [WHITE, level * 42] : undefined;
  });
  return { frames: [picture], durations: 100, pivot: [0, 13] };
}

export function star(): Animations {
  return {
    'star/dark': darkStar(),
    'star/beam': beam(),
    'star/idle': cycle(96, 24, 80, (cel, phase) => {
      drawStar(cel, phase, 16, 0);
      for (let spark = 0; spark < 7; spark++) {
        const age = (phase + spark * 0.43) % 1;
        twinkle(cel, reach([0, 0], spark * 51 + age * 20, 30 + age * 14), 1.2 - age * 1.4, STAR[age < 0.6 ? 4 : 3]);
      }
    }),
    'star/flare': oneShot(176, 10, 55, (cel, age) => {
      const fading = 1 - age;
      const spread = easeOut(age);
      drawStar(cel, age * 0.5 + 0.5, 16 + Math.sin(Math.sqrt(age + 0.05) * Math.PI) * 14, fading * fading * 0.5);
      ring(cel, 30 + spread * 54, 6 * fading * fading + 0.4, shade(TONES, 0.9 - age * 0.6));
      for (let index = 0; index < 12; index++) {
        const length = index % 3 === 0 ? 86 : 60;
        const from = 14 + age * length * 1.05;
        const to = length * (0.72 + spread * 0.28);
        if (from < to) ray(cel, index * 30, from, to, (index % 3 === 0 ? 5 : 3) * fading, shade(TONES, 1 - age * 0.5));
        else twinkle(cel, reach([0, 0], index * 30, to - 3), fading * 8, STAR[4]);
      }
    }),
  };
}
