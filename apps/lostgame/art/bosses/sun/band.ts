// The mine's iron band, and its latches. A latch points to the right, and pivots where it is hit.
import type { Animations, Raster } from '@lostgame/pipeline/art';
import { SUN_RADIUS } from '../../../src/rules/bosses/sun/body';
import { TURN, times } from '../../actors/kit/cel';
import { RED, WHITE } from '../../actors/kit/colours';
import { model, paint, tone } from '../../screens/paint/ink';
import { INK, STEEL } from '../../screens/paint/palette';
import { around, bar, box, cut, disc, rim, within } from '../../screens/paint/shapes';
import { frames, still } from './frames';

const OUTER = SUN_RADIUS + 6;
const WIDTH = 9;

export function drawBand(image: Raster, middle: number): void {
  paint(image, rim(disc(middle, middle, OUTER), WIDTH), (x, y) => {
    const inward = Math.floor(OUTER - Math.hypot(x + 0.5 - middle, y + 0.5 - middle));
    return [INK, STEEL[4], STEEL[3], STEEL[2], STEEL[2], STEEL[2], STEEL[2], STEEL[1]][inward] ?? INK;
  });
  for (const angle of times(24, (phase) => (phase + 1 / 48) * TURN))
    paint(image, disc(...around(middle, middle, OUTER - WIDTH / 2, angle), 1.4), STEEL[5]);
}

/** `out` is the pixels by which its bolt is drawn, and `glow` how bright its lamp is. */
function drawLatch(image: Raster, middle: number, out: number, glow: number): void {
  const iron = { level: 2.6, bevel: 2, relief: 1.6, line: INK };
  const head = middle - 12 + out;
  model(image, bar([middle - 16, middle], [head, middle], 5), STEEL, { ...iron, level: 3.4 });
  model(image, box(middle - 25, middle - 13, 15, 26, 3), STEEL, iron);
  for (const y of [-9, 9]) paint(image, disc(middle - 20, middle + y, 1.5), STEEL[5]);
  const radius = 7 + out / 2;
  model(image, disc(head, middle, radius), STEEL, { ...iron, level: 3.4 + glow });
  paint(image, disc(head, middle, radius - 4), (x, y, depth) =>
    tone([...RED, WHITE], glow * (1.4 + depth / 1.8) + 0.4, x, y),
  );
}

export function bandAnimations(): Animations {
  return {
    band: still(2 * OUTER + 2, drawBand),
    'band/shard': still(48, (image, middle) => {
      const hoop = cut(disc(middle - OUTER + 6, middle, OUTER), disc(middle - OUTER + 6, middle, OUTER - WIDTH));
      model(image, within(hoop, box(0, 3, 48, 42)), STEEL, { level: 2.6, bevel: 2, relief: 1.6, line: INK });
    }),
    'latch/shut': still(56, (image, middle) => drawLatch(image, middle, 0, 0)),
    'latch/opening': {
      ...frames(56, 4, 45, (image, middle, _, index) => drawLatch(image, middle, [3, 8, 14, 13][index], index / 3)),
      loop: false,
    },
    'latch/open': frames(56, 6, 100, (image, middle, phase) =>
      drawLatch(image, middle, 12, 0.85 + 0.2 * Math.sin(phase * TURN)),
    ),
    'latch/broken': still(56, (image, middle) => {
      const stump = cut(box(middle - 25, middle - 13, 12, 26, 3), disc(middle - 11, middle + 1, 9));
      model(image, stump, STEEL, { level: 1.6, bevel: 2, relief: 1.4, line: INK });
    }),
  };
}
