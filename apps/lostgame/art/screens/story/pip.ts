// Pip at twice his size in play, from shining to gone out.
import { type Raster, ramp } from '@lostgame/pipeline/art';
import { dab, glow, model, paint, tone, trace } from '../paint/ink';
import type { Ramp } from '../paint/palette';
import { box, disc, grow, oval, place, points, polygon, type Shape, within } from '../paint/shapes';
import { sparkle } from '../paint/sky';

export const PEARL: Ramp = ramp('241850 54409c 8c74dc c0acfc e8dcff ffffff');
const EYE = 0x140c20;

interface Look {
  readonly colours: Ramp;
  /** The radius of his halo. */
  readonly halo: number;
  readonly eyes: 'open' | 'heavy' | 'shut';
  /** Pixels by which his hands are raised. */
  readonly hands: number;
}

export const PIP_LOOKS = {
  shining: { colours: ramp('3a2878 8c74dc c0acfc e8dcff fbf6ff ffffff'), halo: 46, eyes: 'open', hands: 7 },
  bright: { colours: PEARL, halo: 36, eyes: 'open', hands: 2 },
  dim: { colours: ramp('241850 463a80 6f60b0 9a8ccf bfb3e2 dad2f0'), halo: 27, eyes: 'open', hands: 0 },
  faint: { colours: ramp('1c1638 383058 554c7c 776e9c 9990b8 b4add0'), halo: 20, eyes: 'heavy', hands: -4 },
  out: { colours: ramp('16141f 2f2d3a 474552 605e6a 7a7882 918f98'), halo: 0, eyes: 'shut', hands: -7 },
} as const satisfies Record<string, Look>;

/** His outline about the origin, 14 wide and 18 high. */
export const PIP_SHAPE: Shape = polygon('0,-10.5 5,-5.5 7,0 5.5,5 0,8 -5.5,5 -7,0 -5,-5.5');

function face(image: Raster, x: number, y: number, { eyes, halo }: Look): void {
  for (const left of [x - 8, x + 2]) {
    if (eyes === 'shut')
      trace(image, points(`${left - 1},${y} ${left + 1},${y + 1} ${left + 2},${y + 1} ${left + 4},${y}`), EYE);
    if (eyes === 'heavy') {
      // The lids droop outward.
      const [outer, inner] = left < x - 2 ? [left - 1, left + 4] : [left + 5, left];
      paint(image, polygon(`${outer},${y} ${inner},${y - 3} ${inner},${y + 2} ${outer},${y + 2}`), EYE);
      dab(image, left + 2, y, 0xffffff);
    }
    if (eyes === 'open') {
      paint(image, box(left, y - 4, 4, 6, 1.4), EYE);
      paint(image, box(left, y - 3, 2, 2), 0xffffff);
    }
  }
  if (halo > 30) {
    paint(image, within(disc(x - 1, y + 3, 3.4), box(x - 5, y + 3, 9, 5)), EYE);
    paint(image, box(x - 2, y + 5, 2, 1), 0xff94a8);
  } else trace(image, points(`${x - 3},${y + 4} ${x - 2},${y + 5} ${x - 1},${y + 5} ${x},${y + 4}`), EYE);
  if (halo > 25) for (const side of [-9, 8]) paint(image, oval(x + side, y + 3.5, 2.2, 1.2), 0xff94a8);
}

/** In the middle of a 96x96 picture, looking left. */
export function pip(image: Raster, look: Look, phase: number): void {
  const { colours, halo, hands } = look;
  const wave = Math.sin(phase * 2 * Math.PI);
  const at = (shape: Shape): Shape => place(shape, 48, 48, 1.8);
  if (halo > 0) glow(image, 48, 47, halo, PEARL[3], 0.75);
  for (const side of [-1, 1]) {
    const hand = place(polygon('0,-4 3,0 0,4 -3,0'), 48 + side * (halo > 20 ? 17 : 13), 54 - hands - Math.round(wave));
    model(image, hand, colours, { level: 3.4, line: colours[0] });
  }
  paint(image, grow(at(PIP_SHAPE), 1), colours[0]);
  paint(image, at(PIP_SHAPE), (x, y) => tone(colours, 3.7 - (x - 48) * 0.05 - (y - 48) * 0.03, x, y, 0.4));
  for (const [corners, level] of [
    ['0,-10.5 -5,-5.5 -1,-4.5', 5],
    ['0,-10.5 5,-5.5 1.5,-4.5', 3],
    ['5,-5.5 7,0 5,-1', 2],
    ['7,0 5.5,5 0,8 4,4.5', 2],
    ['-5.5,5 0,8 1,6', 3],
  ] as const)
    paint(image, at(polygon(corners)), colours[level]);
  face(image, 48, 48, look);
  if (halo > 30) sparkle(image, 43, 35, [1, 3, 4, 2][phase * 4], 0xffffff);
  else if (halo > 0 && phase === 0) dab(image, 44, 36, 0xffffff);
}
