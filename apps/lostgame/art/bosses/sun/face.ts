// The Sun's face: hollow eyes, and for a mouth the hole where Pip was. Each is a sprite of its own, so that it can look about.
import type { Animations, Raster } from '@lostgame/pipeline/art';
import { TURN } from '../../actors/kit/cel';
import { RED, WHITE } from '../../actors/kit/colours';
import { paint } from '../../screens/paint/ink';
import { EMBER, FIRE } from '../../screens/paint/palette';
import {
  curve,
  disc,
  grow,
  mirror,
  oval,
  type Point,
  place,
  points,
  polygon,
  type Shape,
  stroke,
  union,
} from '../../screens/paint/shapes';
import { PIP_SHAPE } from '../../screens/story/pip';
import { frames, still } from './frames';

const VOID = 0x050309;

/** The left eye's corners, from between the eyes: outer, along the lid, inner, and back along the lower edge. */
export const SAD = points('-32,2 -22,-5 -10,-10 -7,0 -14,8 -27,8');
const ANGRY = points('-34,-10 -21,-4 -7,2 -9,6 -16,8 -29,4');
const WIDE = points('-32,-4 -24,-12 -12,-11 -8,0 -14,10 -28,9');
const SHUT = points('-32,4 -22,5 -10,2 -8,3 -15,8 -27,8');
const WINCE = points('-32,-8 -20,-4 -8,2 -20,5 -32,9 -22,1');

function between(from: readonly Point[], to: readonly Point[], share: number): Point[] {
  return from.map(([x, y], index) => [x + (to[index][0] - x) * share, y + (to[index][1] - y) * share]);
}

function pair(shape: Shape, x: number, y: number): Shape[] {
  return [place(shape, x, y), mirror(place(shape, x, y), x)];
}

export function drawEyes(image: Raster, x: number, y: number, corners: readonly Point[], fill = VOID): void {
  for (const eye of pair(polygon(corners), x, y)) {
    paint(image, grow(eye, 2), EMBER[3]);
    paint(image, eye, (_, __, depth) => (depth < 1.2 ? RED[2] : depth < 2.4 ? RED[1] : fill));
  }
}

/** `heat`, from 0 to 1, is how far it has filled with fire. */
export function drawHollow(image: Raster, x: number, y: number, scale: number, heat: number): void {
  const rim = [EMBER[2], EMBER[3], EMBER[5], EMBER[7]];
  paint(image, grow(place(PIP_SHAPE, x, y, scale), 4), (_, __, depth) => rim[Math.floor(depth)] ?? VOID);
  if (heat === 0) return;
  paint(image, place(PIP_SHAPE, x, y, scale * heat), (_, __, depth) => RED[2 + Math.floor(depth / 2)] ?? WHITE);
}

function eyes(poses: readonly (readonly Point[])[], durations: number | number[], fill?: number): Animations[string] {
  return frames(76, poses.length, durations, (image, middle, _, index) =>
    drawEyes(image, middle, middle, poses[index], fill),
  );
}

/** `open` is how far its eyes are open, and `smile` the pixels by which its mouth curves up. */
function drawWholeFace(image: Raster, middle: number, open: number, smile: number): void {
  const lid = stroke(curve(smile > 3 ? '-29,-7 -24,-12 -16,-12 -11,-7' : '-29,-10 -24,-6 -16,-6 -11,-10'), 1.3);
  const brow = stroke(curve(smile > 3 ? '-29,-19 -21,-23 -13,-21' : '-29,-18 -21,-20 -13,-24'), 0.8);
  for (const shape of pair(union(open > 0 ? oval(-20, -9, 5, 7 * open) : lid, brow), middle, middle))
    paint(image, shape, open > 0 ? FIRE[1] : FIRE[2]);
  if (open > 0.6) for (const x of [-22, 18]) paint(image, disc(middle + x, middle - 12, 1.8), WHITE);
  for (const cheek of pair(oval(-29, 4, 7, 3), middle, middle)) paint(image, cheek, FIRE[4]);
  const half = 5 + smile;
  paint(image, place(stroke(curve(`${-half},6 0,${6 + smile} ${half},6`), 1.1), middle, middle), FIRE[2]);
  paint(image, grow(place(PIP_SHAPE, middle, middle + 31, 1.1), 2), (_, __, depth) => (depth < 2 ? FIRE[4] : FIRE[6]));
}

export function faceAnimations(): Animations {
  const [half, droop] = [between(SAD, SHUT, 0.55), between(SAD, SHUT, 0.15)];
  const wave = (phase: number): number => Math.sin(phase * TURN);
  return {
    'eyes/shut': eyes([SHUT], 100),
    'eyes/sad': eyes([SAD, droop, SAD, half, SHUT, half], [1300, 500, 900, 60, 80, 70]),
    'eyes/angry': eyes([ANGRY, between(ANGRY, WIDE, 0.18)], 90, RED[3]),
    'eyes/wide': eyes([WIDE, between(WIDE, SAD, 0.2)], 140),
    'eyes/wince': eyes([WINCE, between(WINCE, ANGRY, 0.15)], 70, RED[2]),
    pupil: still(8, (image, middle) =>
      paint(image, oval(middle, middle, 2.4, 3), (_, __, depth) => (depth < 1 ? RED[3] : WHITE)),
    ),
    'mouth/breathe': frames(64, 8, 170, (image, middle, phase) =>
      drawHollow(image, middle, middle, 1.35 + 0.15 * wave(phase), 0),
    ),
    'mouth/gape': frames(64, 4, 60, (image, middle, phase) =>
      drawHollow(image, middle, middle, 2.1 + 0.12 * wave(phase), 0),
    ),
    'mouth/pinch': still(64, (image, middle) => drawHollow(image, middle, middle, 0.8, 0)),
    'mouth/charge': {
      ...frames(64, 9, 100, (image, middle, phase, index) =>
        drawHollow(image, middle, middle, 1.4 + 0.7 * phase, index === 8 ? 1 : 0.2 + 0.7 * phase),
      ),
      loop: false,
    },
    'face/whole': {
      ...frames(96, 7, [900, 90, 90, 900, 90, 120, 100], (image, middle, _, index) =>
        drawWholeFace(image, middle, [0, 0.3, 0.7, 1, 0.5, 0, 0][index], [-1, -1, 0, 1, 2, 4, 5][index]),
      ),
      loop: false,
    },
  };
}
