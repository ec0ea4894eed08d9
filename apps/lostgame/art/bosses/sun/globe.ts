// The Sun's globe and corona: hollow, in four stages of cracking, and whole.
import { type Animations, type Raster, ramp } from '@lostgame/pipeline/art';
import { SUN_RADIUS } from '../../../src/rules/bosses/sun/body';
import { TURN } from '../../actors/kit/cel';
import { paint, tone } from '../../screens/paint/ink';
import { cellAt, haze } from '../../screens/paint/noise';
import { EMBER, FIRE, type Ramp } from '../../screens/paint/palette';
import { disc, length } from '../../screens/paint/shapes';
import { drawBand } from './band';
import { drawEyes, drawHollow, SAD } from './face';
import { frames, still } from './frames';

const CINDER = ramp('050309 0d0814 1a1022 2c1830');
/** Red, since only a whole star is orange. */
const SMOULDER = ramp('2a0e26 47132f 7a1f3d b03238 ec3b4b ff8078');
const SIZE = { globe: 2 * SUN_RADIUS + 4, corona: 192 };
/** Pixels from the rim that the cracks reach at each stage. */
const CRACKS = [13, 24, 38, 60];

/** Fourteen tongues that lick outward. `top` is the level of their roots. */
function drawCorona(image: Raster, middle: number, colours: Ramp, top: number, phase: number): void {
  paint(image, disc(middle, middle, middle - 1), (x, y) => {
    const out = length(x - middle, y - middle) / SUN_RADIUS - 1;
    const angle = Math.atan2(y - middle, x - middle) + out * 0.4;
    const tongue = 1 - Math.abs(Math.sin(angle * 7 + Math.sin(out * 9 - phase * TURN) * 0.38));
    const gust = haze(
      Math.cos(angle) * 3 + 9 + Math.cos(phase * TURN) / 2,
      Math.sin(angle) * 3 + 9 + Math.sin(phase * TURN) / 2,
    );
    const heat = 1 - out / (0.2 + tongue * (0.22 + 0.44 * gust));
    return out < -0.25 || heat < 0 ? undefined : tone(colours, top - 2.8 + Math.min(1, heat) * 3);
  });
}

function drawGlobe(image: Raster, middle: number, stage: number): void {
  paint(image, disc(middle, middle, SUN_RADIUS + 1), (x, y, depth) => {
    if (depth < 2) return depth < 1 ? EMBER[8] : SMOULDER[4];
    const { seam, luck } = cellAt((x - middle) / 21 + 7, (y - middle) / 21 + 7);
    const heat = 1 - depth / CRACKS[stage];
    if (heat > 0 && seam < 0.028 + 0.012 * stage * heat) return tone(EMBER, 2.6 + heat * (2.6 + stage));
    if (heat > 0 && seam < 0.05 * stage) return EMBER[2];
    return tone(CINDER, 3 - depth / 8 + luck * 0.9, x, y, 0.5);
  });
}

export function globeAnimations(): Animations {
  return {
    'corona/hollow': frames(SIZE.corona, 10, 90, (image, middle, phase) =>
      drawCorona(image, middle, SMOULDER, 3.8, phase),
    ),
    'corona/whole': frames(SIZE.corona, 10, 90, (image, middle, phase) => drawCorona(image, middle, FIRE, 4.6, phase)),
    'globe/hollow': frames(SIZE.globe, CRACKS.length, 1000, (image, middle, _, stage) =>
      drawGlobe(image, middle, stage),
    ),
    'globe/whole': still(SIZE.globe, (image, middle) =>
      paint(image, disc(middle, middle, SUN_RADIUS + 1), (x, y, depth) =>
        depth < 1.5 ? FIRE[6] : tone(FIRE, 3.8 + Math.min(1.4, depth / 16), x, y, 0.4),
      ),
    ),
    'sun/icon': still(SIZE.corona, (image, middle) => {
      drawCorona(image, middle, SMOULDER, 3.8, 0);
      drawGlobe(image, middle, 0);
      drawBand(image, middle);
      drawEyes(image, middle, middle - 15, SAD);
      drawHollow(image, middle, middle + 21, 1.4, 0);
    }),
  };
}
