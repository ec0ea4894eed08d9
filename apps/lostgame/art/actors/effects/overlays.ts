// What is drawn over a body to show its state.

import type { Animations } from '@lostgame/pipeline/art';
import { reach, TURN } from '../kit/cel';
import { FLAME, FROST, GOLD, INK, WHITE } from '../kit/colours';
import { cycle, flame, twinkle } from './shapes';

export function overlays(): Animations {
  const shield = cycle(52, 12, 60, (cel, phase) => {
    cel.disc(
      [0, 0],
      16,
      (x, y) => {
        const out = Math.hypot(x / 16, y / 19);
        const gleam = (Math.atan2(y, x) / Math.PI + 3 - phase) % 1;
        if (out > 0.94) return [gleam > 0.75 ? WHITE : GOLD[3], 135 + Math.round(gleam * 4) * 30];
        return out > 0.8 ? [GOLD[4], 56] : undefined;
      },
      19,
    );
    for (const glint of [0, 1, 2]) {
      const age = (phase + glint / 3) % 1;
      twinkle(cel, [[-12, 11, -3][glint], 12 - age * 28], Math.sin(age * Math.PI) * 2.4, GOLD[4]);
    }
  });
  return {
    'hero/invincible': { ...shield, pivot: [26, 39] },
    'status/burning': cycle(56, 8, 65, (cel, phase) => {
      flame(cel, [-6, 4], 3, 14, phase);
      flame(cel, [6, 8], 2.6, 11, phase + 0.4);
      flame(cel, [-3, -11], 3.2, 12, phase + 0.7);
      for (const ember of [0, 1, 2]) {
        const age = (phase + ember / 3) % 1;
        cel.dot([ember * 6 - 6 + Math.sin(age * TURN) * 2, -8 - age * 14], FLAME[age < 0.5 ? 3 : 2]);
      }
    }),
    'status/chilled': cycle(40, 10, 100, (cel, phase) => {
      [-10, 9, -3, 5].forEach((x, flake) => {
        const age = (phase + flake * 0.27) % 1;
        const centre = [x + Math.round(Math.sin(age * TURN)) + 0.5, Math.round(age * 24) - 14.5] as const;
        const size = Math.sin(age * Math.PI) * (flake < 2 ? 3 : 1.5);
        for (const degrees of size > 2 ? [45, 135, 225, 315] : []) cel.dot(reach(centre, degrees, 2.6), FROST[2]);
        twinkle(cel, centre, Math.min(2, size), FROST[4]);
      });
    }),
    'status/stunned': cycle(32, 8, 70, (cel, phase) => {
      cel.disc([0, 0], 10, (x, y) => (Math.hypot(x / 10, y / 3.5) > 0.8 ? [GOLD[3], 90] : undefined), 3.5);
      for (const glint of [0, 1, 2]) {
        const [x, y] = reach([0, 0], (phase + glint) * 120, 1);
        cel.layer(INK, (sheet) => twinkle(sheet, [x * 9, y * 3], y > 0 ? 2.6 : 1, GOLD[y > 0 ? 3 : 2]));
      }
    }),
  };
}
