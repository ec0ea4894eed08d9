// What shines by itself: the edge of space, and the haze round a lamp.
import { type Animations, bayer, type Ink, Raster, valueNoise } from '@lostgame/pipeline/art';
import { RIFT_PIECES } from '../../src/view/scenery/rift';
import { TILE } from '../../src/view/scenery/terrain-grid';
import { RIFT } from './palettes';
import { framesOf, still, variants } from './sprite-kit';

const RIFT_FRAMES = 12;

/** Pixels that the rift's light reaches out into the level, and back into the void. */
const OUT = 34;
const BACK = 26;

/** The rift at `x` pixels along it and `y` pixels into the void, `share` of the way through its loop. */
function riftInk(x: number, y: number, share: number): Ink | undefined {
  const along = x / (RIFT_PIECES * TILE);
  const wave = (humps: number, speed: number): number => Math.sin((along * humps + share * speed) * Math.PI * 2);
  const depth = y - wave(2, 1) * 1.5 - wave(5, -1) * 1.1;
  if (Math.abs(depth) < 0.9) return RIFT[5];
  if (Math.abs(depth) < 2) return RIFT[4];
  if (depth > 0) {
    if (depth < 3.5) return RIFT[3];
    if (Math.abs(y - 8 - wave(3, -1) * 2.2) < 0.6) return [RIFT[3], 210];
    if (Math.abs(y - 15 - wave(2, 1) * 3) < 0.5) return [RIFT[2], 170];
    const fade = Math.floor((1 - depth / (BACK - 3)) ** 2 * 6 + bayer(x, y) * 0.9);
    return fade > 0 && depth < BACK - 3 ? [RIFT[fade > 3 ? 2 : 1], fade * 48] : undefined;
  }
  const tongue = valueNoise(along * 24, share * 3, { seed: 1, periodX: 24, periodY: 3 }) ** 2;
  const reach = 5 + tongue * 20 + wave(3, 1) * 2;
  if (-depth < reach) return [RIFT[-depth < reach * 0.4 ? 3 : 2], -depth < reach * 0.7 ? 225 : 150];
  const spark = (share + valueNoise(x, 0, { seed: 2 }) * 9) % 1;
  if (x % 11 === 3 && Math.round(-6 - spark * (OUT - 7)) === y) return [RIFT[4], spark < 0.6 ? 255 : 130];
  return [RIFT[3], Math.floor(Math.max(0, 1 + depth / (OUT - 3)) * 4 + bayer(x, y) * 0.9) * 17];
}

export function glows(): Animations {
  const spark = (share: number): Raster => {
    const size = 4.5 + Math.sin(share * Math.PI * 2);
    return new Raster(15, 15).fill((x, y) => {
      const out = (Math.sqrt(Math.abs(x - 7)) + Math.sqrt(Math.abs(y - 7))) ** 2 / size;
      return out < 1.5 ? RIFT[out < 0.7 ? 5 : out < 1.1 ? 4 : 3] : undefined;
    });
  };
  const haze = new Raster(96, 96).fill((x, y) => {
    const fade = Math.max(0, 1 - Math.hypot(x - 47.5, y - 47.5) / 48) ** 2.4;
    return [0xffffff, Math.floor(fade * 14 + bayer(x, y) * 0.9) * 12];
  });
  return {
    ...variants('rift', RIFT_PIECES, (piece) => ({
      frames: framesOf(RIFT_FRAMES, (share) =>
        new Raster(TILE, OUT + BACK).fill((x, y) => riftInk(piece * TILE + x, y - OUT, share)),
      ),
      durations: 90,
      pivot: [TILE / 2, OUT],
    })),
    'rift/end': { frames: framesOf(4, spark), durations: 140 },
    haze: still(haze),
  };
}
