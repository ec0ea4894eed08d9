import { type Animations, Raster } from '@lostgame/pipeline/art';
import { type Cel, reach } from '../kit/cel';
import { DUST, FLAME, GOLD, INK, keyed, RED, STAR, WHITE } from '../kit/colours';
import { stretch, turn } from '../kit/warp';
import { burst, cloud, cycle, easeOut, halo, oneShot, ray, ring, twinkle } from './shapes';

const GREYS = [0xb8b8b8, 0xe0e0e0, WHITE];

const ALERT = `
  LYYy
  LYYy
  YYYy
  YYyy
  .Yy.
  .Yy.
  ....
  .LY.
  .Yy.`;

/** Dust that rolls along the ground to one side. */
function rollDust(cel: Cel, age: number, side: number, distance: number, size: number): void {
  for (const share of [0.35, 0.68, 1]) {
    const radius = size * (0.45 + share * 0.55) * (0.75 + easeOut(age) * 0.45 - age * 0.4);
    cloud(cel, [side * share * distance * (0.35 + easeOut(age) * 0.65), -radius - age * share * 3], radius, age, DUST);
  }
}

function dust(): Animations {
  return {
    'fx/dust-run': oneShot(32, 6, 50, (cel, age) => rollDust(cel, age, -1, 8, 2.8)),
    'fx/dust-jump': oneShot(40, 6, 45, (cel, age) => {
      for (const side of [-1, 1]) rollDust(cel, age, side, 8, 2.8);
      for (const x of age < 0.6 ? [-3, 0, 3] : [])
        cel.line([x, -3 - age * 18], [x, -9 - age * 10 + Math.abs(x)], DUST[3]);
    }),
    'fx/dust-land': oneShot(48, 7, 45, (cel, age) => {
      for (const side of [-1, 1]) rollDust(cel, age, side, 16, 3.8);
    }),
  };
}

/** Small white shapes for the particle system to tint. */
function tintable(): Animations {
  return {
    'particle/dot': cycle(4, 1, 100, (cel) => cel.disc([0, 0], 2, WHITE)),
    'particle/square': cycle(2, 1, 100, (cel) => cel.fill(WHITE)),
    'particle/spark': oneShot(10, 4, 70, (cel, _, index) => twinkle(cel, [0, 0], 3 - index, WHITE)),
    'particle/smoke': oneShot(14, 6, 80, (cel, age) => cloud(cel, [0, 0], 3 + easeOut(age) * 2.5, age, GREYS)),
    'particle/chip': cycle(6, 4, 70, (cel, phase) =>
      cel.part(turn(Raster.fromGrid('cc.\ncbb\n.ba', keyed('abc', GREYS)), phase * 360)),
    ),
    'particle/streak': cycle(12, 1, 100, (cel) => cel.stroke([4, 0], [-5, 0], 1.1, WHITE, 0.55)),
    'particle/glow': cycle(24, 1, 100, (cel) => halo(cel, 12, WHITE, 200)),
    'fx/ring': oneShot(40, 6, 45, (cel, age) => ring(cel, 5 + easeOut(age) * 14, 3.6 - age * 3.4, WHITE)),
    'fx/ring-big': oneShot(96, 8, 45, (cel, age) => ring(cel, 10 + easeOut(age) * 37, 6 - age * 6, WHITE)),
  };
}

export function particles(): Animations {
  return {
    ...dust(),
    ...tintable(),
    'fx/hit': oneShot(48, 5, 40, (cel, age) => {
      burst(cel, age, 15, [...GOLD.slice(2), WHITE]);
      for (const degrees of age < 0.5 ? [-35, 145] : []) ray(cel, degrees, age * 30, 23, 3 - age * 4, WHITE);
    }),
    'fx/puff': oneShot(56, 8, 50, (cel, age) => {
      for (let puff = 0; puff < 8; puff++) {
        const centre = reach([0, -age * 5], puff * 45 + 10, 4 + easeOut(age) * (puff % 2 ? 14 : 9));
        cloud(cel, centre, (puff % 2 ? 4.5 : 7) * (1 - age * 0.45), age, DUST);
      }
      if (age === 0) cel.disc([0, 0], 8, WHITE);
    }),
    'fx/ember': oneShot(8, 5, 110, (cel, _, index) => {
      twinkle(cel, [0, 0], index < 3 ? 1 : 0, STAR[[3, 2, 1, 2, 1][index]]);
      if (index < 3) cel.dot([0, 0], FLAME[index < 2 ? 4 : 3]);
    }),
    'fx/aim-dot': cycle(6, 1, 100, (cel) => cel.disc([0, 0], 1.2, WHITE).outline(INK)),
    'fx/aim-bounce': cycle(16, 4, 110, (cel, _, index) => {
      ring(cel, [4, 4.6, 5.2, 4.6][index], 1.3, GOLD[3]);
      cel.disc([0, 0], 1.2, WHITE).outline(INK);
    }),
    'fx/alert': {
      ...oneShot(28, 4, 60, (cel, _, index) => {
        const mark = stretch(Raster.fromGrid(ALERT, keyed('doyYL', GOLD)), [2, 0, 2, 0][index], [-4, 4, 0, 1][index]);
        cel
          .stand(mark, [0, index === 1 ? 3 : 5])
          .outline(RED[1])
          .outline(INK);
      }),
      durations: [40, 70, 60, 330],
    },
  };
}
