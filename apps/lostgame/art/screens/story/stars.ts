// Dead stars and the Hollow Sun. Each has a hole in the shape of Pip, where its heart was.
import { type Raster, ramp } from '@lostgame/pipeline/art';
import { model, paint, tone } from '../paint/ink';
import { cellAt, haze } from '../paint/noise';
import { EMBER, FIRE, INK, type Ramp, SLATE } from '../paint/palette';
import { curve, disc, grow, length, mirror, oval, place, polygon, starShape, stroke, union } from '../paint/shapes';
import { PIP_SHAPE } from './pip';

const CINDER: Ramp = ramp('050309 0d0814 1a1022 2c1830');

/** In an 80x80 picture. */
export function darkStar(image: Raster): void {
  model(image, starShape(40, 40, 37, 22, 10), SLATE, { level: 2.2, bevel: 3, relief: 1.4, line: SLATE[1] });
  model(image, disc(40, 40, 25), SLATE, { level: 3, bevel: 12, relief: 1.5, line: SLATE[1] });
  const hole = place(PIP_SHAPE, 40, 41, 1.2);
  model(image, grow(hole, 2), SLATE, { level: 3, bevel: 3, relief: 2, light: [0.5, 1], line: false });
  paint(image, hole, INK);
}

const RADIUS = 72;

/** Tongues round the middle of a 250x250 picture. `top` is the level of their roots. */
function corona(image: Raster, colours: Ramp, top: number, phase: number): void {
  paint(image, disc(125, 125, 124), (x, y) => {
    const out = length(x - 125, y - 125) / RADIUS - 1;
    const angle = Math.atan2(y - 125, x - 125) + out * 0.4;
    const tongue = 1 - Math.abs(Math.sin(angle * 7 + Math.sin(out * 9 - phase * 2 * Math.PI) * 0.35));
    const heat = 1 - out / (0.16 + tongue * (0.2 + 0.4 * haze(Math.cos(angle) * 3 + 9, Math.sin(angle) * 3 + 9)));
    return out < 0 || heat < 0 ? undefined : tone(colours, top - 2.6 + heat * 2.8);
  });
}

export function hollowSun(image: Raster, phase: number): void {
  corona(image, EMBER, 5.4, phase);
  paint(image, disc(125, 125, RADIUS + 1), (x, y, depth) => {
    if (depth < 2) return EMBER[depth < 1 ? 8 : 6];
    const isCrack = cellAt(x / 26, y / 26).seam < 0.03 && depth < 22;
    return isCrack ? EMBER[depth < 11 ? 5 : 3] : tone(CINDER, 3 - depth / 9, x, y, 0.5);
  });
  const eye = polygon('82,106 108,92 112,104 102,114 88,114');
  for (const shape of [eye, mirror(eye, 121)]) {
    paint(image, grow(shape, 2), EMBER[3]);
    paint(image, shape, (_, __, depth) => (depth < 1.3 ? EMBER[6] : depth < 3 ? EMBER[4] : CINDER[0]));
  }
  const hole = place(PIP_SHAPE, 121, 152, 2);
  paint(
    image,
    grow(hole, 4),
    (_, __, depth) => [EMBER[2], EMBER[3], EMBER[5], EMBER[7], CINDER[0]][Math.min(4, Math.floor(depth))],
  );
}

export function wholeSun(image: Raster, phase: number): void {
  corona(image, FIRE, 4.8, phase);
  paint(image, disc(125, 125, RADIUS + 1), (x, y, depth) =>
    depth < 1.5 ? FIRE[6] : tone(FIRE, 3.8 + Math.min(1.6, depth / 22), x, y, 0.4),
  );
  const eye = union(stroke(curve('84,112 91,118 101,118 108,111'), 1.4), stroke(curve('84,102 95,99 105,93'), 0.9));
  for (const shape of [eye, mirror(eye, 121)]) paint(image, shape, FIRE[2]);
  for (const x of [84, 158]) paint(image, oval(x, 130, 9, 4), FIRE[4]);
  paint(image, stroke(curve('114,134 121,132 128,134'), 1), FIRE[2]);
  paint(image, grow(place(PIP_SHAPE, 121, 166, 1.5), 2), (_, __, depth) => (depth < 2 ? FIRE[4] : FIRE[6]));
}
