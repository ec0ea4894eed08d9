// "Lost Stars" in chiselled capitals. The O is a burning star, between the pickaxe and the formation.
import type { Raster } from '@lostgame/pipeline/art';
import { dab, drawn, eachPixel, facing, model, paint, tone } from '../paint/ink';
import { haze } from '../paint/noise';
import { BRASS, FIRE, INK, NIGHT, type Ramp, STEEL } from '../paint/palette';
import { picture } from '../paint/picture';
import { box, cut, disc, grow, points, polygon, rim, type Shape, starShape, union } from '../paint/shapes';
import { sparkle } from '../paint/sky';
import { formation, pickaxe, sun } from '../props/emblems';

/** Letters are drawn 100 units tall. */
const LETTERS = {
  L: polygon('0,0 40,0 40,10 32,16 32,78 48,78 54,64 68,64 66,100 0,100 0,90 8,84 8,16 0,10'),
  S: polygon(
    '17,0 52,0 58,4 68,-2 68,32 52,32 45,20 29,20 24,25 24,31 29,36 58,45 70,57 70,84 54,100 18,100 12,96 1,102 1,67 18,67 26,80 41,80 46,75 46,68 41,63 12,54 0,42 0,17',
  ),
  T: polygon('0,0 74,0 74,34 62,34 57,22 49,22 49,84 58,90 58,100 16,100 16,90 25,84 25,22 17,22 12,34 0,34'),
  A: cut(
    polygon(
      '16,0 60,0 78,85 85,90 85,100 50,100 50,91 54,87 51,77 31,77 28,87 32,91 32,100 -3,100 -3,90 4,85 21,11 16,8',
    ),
    starShape(41, 44, 19, 6.5),
  ),
  R: cut(
    polygon(
      '0,0 58,0 73,15 73,42 61,54 74,84 82,90 82,100 56,100 40,62 32,62 32,84 39,90 39,100 0,100 0,90 8,84 8,16 0,10',
    ),
    polygon('32,19 45,19 50,24 50,38 45,43 32,43'),
  ),
};

interface Word {
  letters: readonly (readonly [keyof typeof LETTERS, number])[];
  /** Pixels per unit across. */
  stretch: number;
  top(x: number): number;
  height(x: number): number;
  face: Ramp;
  side: Ramp;
}

const arch = (x: number): number => ((x - 216) / 200) ** 2;

const LOST: Word = {
  letters: [
    ['L', 100],
    ['S', 227],
    ['T', 280],
  ],
  stretch: 0.68,
  top: (x) => 11 + arch(x) * 8,
  height: () => 56,
  face: [0x2e2158, 0x54489a, 0x7f7fcf, 0xaab4ee, 0xd3dcfa, 0xf1f4ff, 0xffffff],
  side: [NIGHT[2], NIGHT[3], NIGHT[4]],
};

const STARS: Word = {
  letters: [
    ['S', 17],
    ['T', 93],
    ['A', 168],
    ['R', 259],
    ['S', 345],
  ],
  stretch: 1,
  top: (x) => 78 + arch(x) * 8,
  height: (x) => 63 + arch(x) * 9,
  face: [0x7a1f3d, 0xc9502f, 0xf2872e, 0xffb23e, 0xffd45e, 0xffefa0, 0xfffbe8],
  side: [FIRE[0], FIRE[1], 0xa82e3a],
};

function outline({ letters, stretch, top, height }: Word): Shape {
  return union(
    ...letters.map(
      ([letter, left]): Shape => ({
        bounds: [left - 4, top(216) - 3, left + 86 * stretch, top(0) + height(0) + 3],
        distance: (x, y) =>
          LETTERS[letter].distance((x - left) / stretch, ((y - top(x)) / height(x)) * 100) * stretch * 0.8,
      }),
    ),
  );
}

function face(image: Raster, word: Word): void {
  const shape = outline(word);
  paint(image, shape, (x, y, depth) => {
    const down = (y - word.top(x)) / word.height(x);
    const horizon = 0.52 + Math.sin(x / 11) * 0.025;
    const polish = down < horizon ? 5.2 - down * 3.2 : 1.7 + (down - horizon) * 3.4;
    if (depth < 2.9 * word.stretch) {
      const lit = facing(shape, x, y, [-0.55, -1]);
      return tone(word.face, lit > 0.3 ? 6 - down * 1.2 : lit > -0.3 ? 3.4 - down : 1.3);
    }
    const pit = haze(x / 2.2, y / 1.8) > 0.93 ? -1 : 0;
    return tone(word.face, polish + pit, x, y, 0.7);
  });
}

/** The word with its thickness showing below it. */
function carve(image: Raster, word: Word, thickness: number): void {
  const front = drawn(image.width, image.height, (layer) => face(layer, word));
  const stamp = (dx: number, dy: number, colour: number): void =>
    eachPixel(front, [0, word.top(216) - 4, front.width, word.top(0) + word.height(0) + 4], (x, y) => {
      if (front.alpha(x, y)) dab(image, x + dx, y + dy, colour);
    });
  for (const [dx, dy] of points(`-1,0 1,0 0,-1 -1,${thickness} 1,${thickness} 0,${thickness + 1}`)) stamp(dx, dy, INK);
  for (let dy = thickness; dy > 0; dy--) stamp(0, dy, tone(word.side, dy === 1 ? 0 : dy === thickness ? 2 : 1));
  image.blit(front);
}

/** Adds a one-pixel border round everything painted. */
function border(image: Raster, colour: (y: number) => number): void {
  const edge: [number, number][] = [];
  eachPixel(image, [0, 0, image.width, image.height], (x, y) => {
    if (image.alpha(x, y)) return;
    if (image.alpha(x - 1, y) + image.alpha(x + 1, y) + image.alpha(x, y - 1) + image.alpha(x, y + 1)) {
      edge.push([x, y]);
    }
  });
  for (const [x, y] of edge) dab(image, x, y, colour(y));
}

function logo(image: Raster): void {
  paint(image, polygon('110,24 316,24 316,92 400,100 400,146 216,134 32,146 32,100 110,92'), NIGHT[1]);
  pickaxe(image, 52, 38, 1.25, -0.62);
  formation(image, 376, 45, 21);
  const rule = polygon('104,156 216,153 328,156 216,158.5');
  model(image, rule, BRASS, { level: 4 });
  model(image, starShape(216, 156, 9, 3.4), BRASS, { level: 5, bevel: 9 });
  paint(image, grow(box(160, 20, 50, 44), 4), NIGHT[1]);
  sun(image, 186, 41, 22.5, 0.3);
  carve(image, LOST, 4);
  model(image, rim(disc(186, 41, 25), 10), STARS.face, { level: 3.8, bevel: 5, relief: 2.4, line: FIRE[1] });
  paint(image, disc(186, 41, 14), (x, y, depth) => tone(FIRE, depth / 7 - 0.4, x, y, 0.6));
  model(image, starShape(186, 41, 14, 4.4), BRASS, { level: 5.6, bevel: 12, relief: 1, line: false });
  carve(image, STARS, 5);
  border(image, () => INK);
  border(image, () => INK);
  border(image, (y) => NIGHT[y < 80 ? 6 : 5]);
  for (const [x, y] of points('14,30 420,16 342,12')) sparkle(image, x, y, 3, STEEL[5]);
}

export function gameLogo(): Record<string, Raster> {
  return {
    ...picture('logo', logo),
    ...picture('logo-mask', (image) => {
      paint(image, outline(LOST), 0xffffff);
      paint(image, outline(STARS), 0xffffff);
    }),
  };
}
