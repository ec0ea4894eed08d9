// The iron formation is a riveted shell, with a formation's light shining from its seams and its port.

import { type Animations, ramp, shade } from '@lostgame/pipeline/art';
import { cycle, halo } from '../effects/shapes';
import { type Cel, reach } from '../kit/cel';
import { CRYSTAL, INK, WHITE } from '../kit/colours';

const IRON = ramp('1c1a2e 353253 545878 8088a8 c4cce0');
const RADIUS = 10.5;

/** The plates turn by `roll` degrees, and the light on them stays put. */
function drawIron(cel: Cel, roll: number): void {
  const [alongX, alongY] = reach([0, 0], roll, 1);
  halo(cel, 15, CRYSTAL[3], 80);
  cel.layer(INK, (sheet) => {
    sheet.disc([0, 0], RADIUS, (x, y) => {
      const distance = Math.hypot(x, y);
      const seam = Math.min(Math.abs(x * alongX + y * alongY), Math.abs(y * alongX - x * alongY));
      if (distance < 3.8) return Math.hypot(x + 1, y + 1) < 1.3 ? WHITE : CRYSTAL[x + y < 1 ? 4 : 3];
      if (distance < 4.9) return CRYSTAL[x + y < 0 ? 1 : 2];
      if (seam < 0.85) return CRYSTAL[distance < 8 ? 3 : 2];
      return shade(IRON, 1.02 - Math.hypot(x + 4.5, y + 5.5) / 17 - (seam < 1.7 ? 0.15 : 0));
    });
    for (let rivet = 0; rivet < 4; rivet++) {
      const [x, y] = reach([0, 0], roll + 45 + rivet * 90, 7.4);
      sheet.dot([x, y + 1], IRON[0]).dot([x, y], IRON[4]);
    }
  });
}

/** The frames are a quarter of a turn, after which it looks the same. */
export function iron(): Animations {
  return { 'iron/roll': cycle(34, 8, 60, (cel, phase) => drawIron(cel, phase * 90)) };
}
