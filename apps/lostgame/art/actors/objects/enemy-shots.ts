import type { Animations, Point } from '@lostgame/pipeline/art';
import { burst, cloud, cycle, easeOut, flame, oneShot, twinkle } from '../effects/shapes';
import { type Cel, reach } from '../kit/cel';
import { DUST, FLAME, FROST, INK, MANA, STEEL, WHITE } from '../kit/colours';

/** An iron bomb with a hot seam and a lit fuse, which points toward `degrees`. */
export function drawBomb(cel: Cel, centre: Point, degrees: number, phase: number): void {
  const fuse = reach(centre, degrees, 6.5);
  const [alongX, alongY] = reach([0, 0], degrees, 1);
  cel.layer(INK, (sheet) => {
    sheet.line(centre, fuse, DUST[2]).disc(centre, 4.6, (x, y) => {
      const [dx, dy] = [x - centre[0], y - centre[1]];
      const seam = Math.abs(dx * alongX + dy * alongY);
      if (seam < 1.3) return FLAME[seam < 0.6 ? 3 : 2];
      return STEEL[Math.hypot(dx + 1.5, dy + 1.5) < 2.6 ? 3 : dx + dy < 2.5 ? 2 : 1];
    });
  });
  cel.disc(fuse, 2, FLAME[2]);
  twinkle(cel, fuse, (phase * 4) % 2 < 1 ? 2 : 1, FLAME[4]);
}

/** Clear enough to show the ball inside, and flat on top, where it is stood on. `cracks` runs from 0 to 1. */
function drawIceBlock(cel: Cel, glint: number, cracks: number): void {
  const corners: Point[] = [
    [-15, -13],
    [15, -13],
    [15, 6],
    [10, 13],
    [3, 11],
    [-2, 15],
    [-10, 12],
    [-15, 7],
  ];
  cel.polygon(corners, (x, y) => {
    if (y < -10) return y < -11 ? WHITE : FROST[3];
    if (Math.abs(x + y - (glint * 90 - 30)) < 2) return [WHITE, 180];
    if (x < -12) return [FROST[3], 215];
    return x > 12 || y > 9 ? [FROST[1], 215] : [FROST[2], 100];
  });
  corners.forEach((corner, index) => {
    cel.line(corner, corners[(index + 1) % corners.length], index === 0 ? WHITE : FROST[0]);
  });
  for (const degrees of cracks > 0 ? [-130, -50, 20, 100, 170] : []) {
    const bend = reach([0, 0], degrees, 3 + cracks * 4);
    cel.line([0, 0], bend, WHITE).line(bend, reach(bend, degrees + 35, cracks * 7), WHITE);
  }
}

/** The frost spitter's icicle, and the block that it makes of a ball. */
export function iceShot(): Animations {
  return {
    'ice-shot/fly': cycle(40, 4, 60, (cel, phase, index) => {
      for (const flake of [0, 1, 2]) {
        const age = (phase + flake) / 3;
        twinkle(cel, [-7 - age * 11, [-2, 2, -1][flake]], 1.4 - age * 1.6, FROST[3]);
      }
      cel.layer(INK, (sheet) => {
        const ridge = [-1, 0, 1, 0][index];
        sheet.polygon(
          [
            [-7, -4],
            [-2, -2],
            [-7, 0],
            [-2, 2],
            [-7, 4],
            [1, 2],
            [1, -2],
          ],
          MANA[2],
        );
        sheet.polygon(
          [
            [-5, 0],
            [-1, -4],
            [9, 0],
            [-1, 4],
          ],
          (x, y) => (y < ridge ? WHITE : FROST[x > index - 1 ? 3 : 2]),
        );
      });
    }),
    'ice-block/whole': cycle(40, 10, 100, (cel, phase) => drawIceBlock(cel, phase, 0)),
    'ice-block/crack': oneShot(40, 5, 230, (cel, age) => drawIceBlock(cel, 1, 0.2 + age)),
    'ice-shot/impact': oneShot(40, 6, 45, (cel, age) => burst(cel, age, 14, FROST)),
  };
}

function blaze(cel: Cel, height: number, phase: number): void {
  // Outlined, because the stage that it burns in is red too.
  cel.layer(INK, (sheet) => {
    flame(sheet, [-5, 0], 3.5, height * 0.65, phase + 0.33);
    flame(sheet, [5, 0], 3.5, height * 0.75, phase + 0.66);
    flame(sheet, [0, 0], 5, height, phase);
  });
}

/** The fire lobber's bomb, and the flame that it leaves on the ground. */
export function fireBomb(): Animations {
  return {
    'fire-bomb/fly': cycle(24, 8, 55, (cel, phase) => drawBomb(cel, [0, 0], phase * 360 - 90, phase)),
    'fire-bomb/impact': oneShot(64, 8, 50, (cel, age) => {
      for (let puff = 0; puff < 7; puff++) {
        const centre = reach([0, -age * 8], puff * 51, 4 + easeOut(age) * (8 + (puff % 3) * 2));
        cloud(cel, centre, 7 - age * 3, age, age < 0.55 ? FLAME : DUST.slice(0, 3));
      }
      burst(cel, age, 24, FLAME, 10);
    }),
    'ground-flame/start': oneShot(56, 3, 60, (cel, age) => blaze(cel, 7 + age * 18, age)),
    'ground-flame/burn': cycle(56, 8, 70, (cel, phase) => blaze(cel, 19, phase)),
    'ground-flame/end': oneShot(56, 5, 70, (cel, age) => {
      cloud(cel, [-2, -10 - age * 10], 3.5, age, DUST.slice(0, 3));
      blaze(cel, 14 - age * 14, age);
    }),
  };
}
