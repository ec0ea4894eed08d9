// What is drawn over a body to show its state.

import type { Animations } from '@lostgame/pipeline/art';
import { reach, TURN } from '../kit/cel';
import { FLAME, FROST, GOLD, INK, WHITE } from '../kit/colours';
import { cycle, flame, twinkle } from './shapes';

/** The ice round a chilled body's feet: where each spike stands, how far it leans, and its height. */
const ICICLES = [
  [-10, -4, 14],
  [10, 4, 12],
  [-5, -1, 8],
  [5, 1, 9],
  [0, 0, 5],
];

function shield(across: number, down: number, rim: number): Animations[string] {
  const bubble = cycle(52, 12, 60, (cel, phase) => {
    cel.disc(
      [0, 0],
      across,
      (x, y) => {
        const out = Math.hypot(x / across, y / down);
        const gleam = (Math.atan2(y, x) / Math.PI + 3 - phase) % 1;
        if (out > 0.94) return [gleam > 0.75 ? WHITE : rim, 135 + Math.round(gleam * 4) * 30];
        return out > 0.8 ? [GOLD[4], 56] : undefined;
      },
      down,
    );
    for (const glint of [0, 1, 2]) {
      const age = (phase + glint / 3) % 1;
      twinkle(cel, [[-12, 11, -3][glint], 12 - age * 28], Math.sin(age * Math.PI) * 2.4, GOLD[4]);
    }
  });
  return { ...bubble, pivot: [26, 39] };
}

export function overlays(): Animations {
  return {
    'hero/invincible': shield(16, 19, GOLD[3]),
    'hero/invincible-wide': shield(22, 24, WHITE),
    'status/burning': cycle(80, 8, 65, (cel, phase) => {
      // The flames stand round the body and on its head, so that the face still shows.
      cel.layer(FLAME[0], (sheet) => {
        flame(sheet, [-10, 11], 4.6, 24, phase);
        flame(sheet, [10, 12], 4.2, 20, phase + 0.4);
        flame(sheet, [-1, -10], 5.4, 19, phase + 0.7);
      });
      for (const ember of [0, 1, 2]) {
        const age = (phase + ember / 3) % 1;
        cel.dot([ember * 6 - 6 + Math.sin(age * TURN) * 2, -16 - age * 16], FLAME[age < 0.5 ? 3 : 2]);
      }
    }),
    'status/chilled': cycle(56, 10, 100, (cel, phase) => {
      cel.layer(FROST[0], (sheet) => {
        for (const [x, lean, height] of ICICLES) {
          const tip = [x + lean, 13 - height] as const;
          sheet.polygon([[x - 3, 13], tip, [x + 3, 13]], FROST[2]).polygon([[x - 3, 13], tip, [x, 13]], FROST[4]);
        }
      });
      [-15, 14, 2].forEach((x, flake) => {
        const age = (phase + flake / 3) % 1;
        const centre = [
          x + Math.round(Math.sin(age * TURN)) + 0.5,
          Math.round(age * 12) - (flake < 2 ? 14.5 : 22.5),
        ] as const;
        const size = 1.5 + Math.sin(age * Math.PI) * 2.8;
        cel.layer(FROST[0], (sheet) => {
          for (const degrees of size > 3 ? [45, 135, 225, 315] : []) sheet.dot(reach(centre, degrees, 3.2), FROST[3]);
          twinkle(sheet, centre, size, FROST[4]);
        });
      });
    }),
    'status/stunned': cycle(44, 8, 70, (cel, phase) => {
      cel.disc([0, 0], 13, (x, y) => (Math.hypot(x / 13, y / 4.5) > 0.8 ? [WHITE, 170] : undefined), 4.5);
      for (const glint of [0, 1, 2]) {
        const [x, y] = reach([0, 0], (phase + glint) * 120, 1);
        cel.layer(INK, (sheet) => twinkle(sheet, [x * 12, y * 4], y > 0 ? 4.4 : 2.6, GOLD[y > 0 ? 4 : 3]));
      }
    }),
  };
}
