// Driftlamp: a lantern on a swirl of wind, over its name in a slanted pen script.
import type { Raster } from '@lostgame/pipeline/art';
import { drawn, glow, model, paint, tone } from '../paint/ink';
import { BRASS, DEEP, INK, LAMPLIGHT, NIGHT } from '../paint/palette';
import { picture } from '../paint/picture';
import {
  around,
  bar,
  clamp,
  curve,
  disc,
  type Point,
  points,
  rim,
  type Shape,
  starShape,
  stroke,
  union,
} from '../paint/shapes';
import { sparkle } from '../paint/sky';
import { lantern } from '../props/timberwork';

/** Pen strokes, upright, with the baseline at y 42. */
const STROKES = [
  '15,9 15,26 14,42',
  '4,12 14,6 29,9 36,24 30,38 17,43 6,40',
  '46,22 46,42',
  '46,31 51,23 57,22 59,25',
  '67,22 67,37 70,42 75,39',
  '95,7 89,5 84,11 84,34 83,50 77,55',
  '78,22 94,22 109,22',
  '102,11 102,36 106,42 112,39',
  '120,5 120,36 123,42 128,39',
  '149,25 141,22 134,28 134,38 141,42 149,35',
  '150,22 150,37 153,42 157,40',
  '163,22 163,42',
  '163,29 169,22 175,25 175,42',
  '175,29 181,22 187,25 187,38 190,42 194,40',
  '201,22 201,57',
  '201,29 208,22 216,26 216,37 209,42 202,39',
];

function slant([x, y]: Point): Point {
  return [x + 9 + (42 - y) * 0.2, y];
}

/** A broad nib: thick going down, thin going across. */
function penStroke(text: string): Shape {
  const path = curve(text, 4).map(slant);
  const weight = (t: number): number => {
    const i = Math.round(t * (path.length - 1));
    const [from, to] = [path[Math.max(0, i - 1)], path[Math.min(path.length - 1, i + 1)]];
    return 1.3 + 1.5 * Math.abs(Math.sin(Math.atan2(to[1] - from[1], to[0] - from[0])));
  };
  return stroke(path, weight);
}

/** The name with each pixel's level on the brass ramp kept as its colour. */
function lettering(): Raster {
  const name = union(...STROKES.map(penStroke), starShape(...slant([67, 11]), 6.5, 2.2));
  const flourish = stroke(curve('98,54 130,51 165,51 192,53'), (t) => 0.4 + Math.sin(t * Math.PI) * 1.1);
  return drawn(240, 64, (image) => {
    model(image, union(name, flourish), [1, 2, 3, 4, 5, 6], {
      level: 4.6,
      relief: 1.2,
      line: false,
      blend: 0.6,
      grain: (_, y) => -y / 44,
    });
  });
}

/** The light spreads out from the middle of the name as `lit` goes from 0 to 1. */
function name(image: Raster, letters: Raster, lit: number): void {
  const warmth = (x: number): number => clamp((lit * 190 - Math.abs(x - 120)) / 60);
  image.blit(
    letters.map((_, x) => (warmth(x) > 0.5 ? BRASS[1] : undefined)),
    0,
    2,
  );
  image.blit(
    letters.map((_, x) => (warmth(x) > 0.5 ? INK : undefined)),
    0,
    1,
  );
  image.blit(
    letters.map((level, x, y) =>
      warmth(x) > 0 ? tone(BRASS, level * warmth(x), x, y, warmth(x) < 1 ? 1 : 0) : NIGHT[3],
    ),
  );
}

function ring(image: Raster): void {
  glow(image, 160, 52, 52, LAMPLIGHT, 0.3);
  for (let i = 0; i < 24; i++) {
    const angle = (i * Math.PI) / 12;
    paint(image, bar(around(160, 50, 29, angle), around(160, 50, i % 2 ? 33 : 38, angle), 0.55), BRASS[i % 2 ? 2 : 4]);
  }
  model(image, rim(disc(160, 50, 45), 3), BRASS, { level: 4 });
  for (const wind of [
    '70,72 96,66 124,76 156,86 190,82 214,68 212,56 202,58 204,65',
    '92,80 120,86 156,93 192,89 224,78 250,76',
  ]) {
    model(
      image,
      stroke(curve(wind), (t) => 0.5 + Math.sin(t * Math.PI) * 2.2),
      DEEP,
      { level: 6.6, bevel: 2 },
    );
  }
  for (const [x, y] of points('96,40 226,30 108,16 240,54')) sparkle(image, x, y, 2 + (x % 3));
}

export function studioLogo(): Record<string, Raster> {
  const letters = lettering();
  return {
    ...picture('studio-ring', ring),
    ...picture('studio-name', (image, phase) => name(image, letters, phase / 0.9)),
    ...picture('studio-lamp-dark', (image) => {
      lantern(image, 48, 52, 2.3, false);
      sparkle(image, 48, 54, 1, LAMPLIGHT);
    }),
    ...picture('studio-lamp', (image, phase) => {
      lantern(image, 48, 52, 2.3);
      const lean = Math.sin(phase * 2 * Math.PI) * 1.6;
      paint(image, bar([48.5, 58], [48.5 + lean, 45], 4.4, 0.8), BRASS[3]);
      paint(image, bar([48.5, 58], [48.5 + lean, 48], 3, 0.4), 0xffffff);
    }),
  };
}
