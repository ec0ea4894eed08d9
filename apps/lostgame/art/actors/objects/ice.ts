// Ice that a star can melt. Unlike the ground's ice it is clear and cut square, and it bears a star's orange mark.
import { type Animations, cellNoise, Raster, shade } from '@lostgame/pipeline/art';
import { cycle, halo, ray } from '../effects/shapes';
import { TURN } from '../kit/cel';
import { FROST, INK, STAR, WHITE } from '../kit/colours';

/** One quarter of a pattern that repeats every two tiles. */
function pane(quarter: number): Raster {
  return new Raster(18, 18).rect(1, 1, 16, 16, (column, row) => {
    const [x, y] = [column - 1 + (quarter & 1) * 16, row - 1 + (quarter >> 1) * 16];
    const streak = (x + y) % 32;
    if (streak === 9 || streak === 10 || streak === 13) return [WHITE, 215];
    const facet = cellNoise(x / 16, y / 16, { seed: 2, periodX: 2, periodY: 2 });
    if (facet.edge < 0.05) return [FROST[3], 225];
    return [shade(FROST, 0.42 + facet.id * 0.25 + facet.dy * 0.25), 185];
  });
}

export function ice(): Animations {
  return {
    ...Object.fromEntries([0, 1, 2, 3].map((at) => [`ice/pane-${at}`, { frames: [pane(at)], durations: 100 }])),
    'ice/seal': cycle(20, 6, 260, (cel, phase) => {
      halo(cel, 8, STAR[3], 150 - Math.cos(phase * TURN) * 70);
      cel.layer(INK, (sheet) => {
        for (const degrees of [0, 90, 180, 270]) ray(sheet, degrees, -1, 7, 2, STAR[2]);
        sheet.disc([0, 0], 2, STAR[phase > 0.3 && phase < 0.7 ? 4 : 3]);
      });
    }),
  };
}
