// The Foreman: a mole in a blue suit and a white hard hat, in his rig and out of it. He faces left.
import { type Raster, ramp } from '@lostgame/pipeline/art';
import { drawn, type Modelling, model, paint, rimLight, tone, trace } from '../paint/ink';
import { haze } from '../paint/noise';
import { BRASS, CLOTH, FIRE, INK, LINEN, MOSS, type Ramp, SCARF, SLATE, STEEL, TIMBER } from '../paint/palette';
import {
  bar,
  box,
  curve,
  disc,
  oval,
  place,
  points,
  polygon,
  type Shape,
  stroke,
  union,
  within,
} from '../paint/shapes';
import { rivet, wheelShape } from '../props/timberwork';

const FUR: Ramp = ramp('140c20 2c2033 463545 66505a 8c7274 b89c90');
const PINK: Ramp = ramp('5a2238 a8506a e08890 ffb8b0 ffe0d0');
const PAINT: Ramp = ramp('2a0e26 4a1230 741a38 a82440 d4485a ff9488');

/** With the middle of his head at (x, y). */
function head(image: Raster, x: number, y: number, scale: number, isCross: boolean, phase: number): void {
  const at = (shape: Shape): Shape => place(shape, x, y, scale);
  const part = (shape: Shape, colours: Ramp, level: number, how: Partial<Modelling> = {}): void =>
    model(image, at(shape), colours, { level, bevel: 4 * scale, relief: 1.3, line: colours[0], ...how });
  const sniff = phase === 0.25 ? -1 : 0;
  part(union(oval(0, 0, 15, 13), bar([-6, 2], [-21, 3 + sniff], 8, 3.6)), FUR, 3, {
    grain: (px, py) => (haze(px / 1.5, py / 3) - 0.5) * 0.9,
  });
  paint(image, at(oval(-10, 6, 11, 5)), LINEN[3]);
  paint(image, at(stroke(curve(isCross ? '-17,8 -10,7 -4,10' : '-17,7 -10,8.5 -4,8'), 0.6)), FUR[0]);
  part(box(-15, 8, 4, 4), LINEN, 4, { relief: 0 });
  part(oval(-23, 2 + sniff, 4.2, 3.6), PINK, 2.4, { bevel: 2 * scale });
  for (const tip of [3, 8]) paint(image, at(bar([-14, 4], [2, tip + 1], 0.36)), FUR[5]);
  for (const lens of [-13, -1]) {
    part(disc(lens, -3, 5), BRASS, 4, { bevel: 1 });
    paint(image, at(disc(lens, -3, 3.8)), STEEL[6]);
    paint(image, at(oval(lens - 1, -2.4, 1.2, phase === 0.75 && !isCross ? 0.5 : 1.7)), INK);
    const slant = (lens < -5 ? 1 : -1) * (isCross ? 2 : -1.2);
    part(bar([lens - 4, -8 - slant], [lens + 4, -8 + slant], 1.2), FUR, 0, { relief: 0 });
  }
  const hat = (shape: Shape): Shape => place(shape, 1, -12, 1, isCross ? 0 : 0.2);
  part(hat(within(oval(0, 0, 14, 12), box(-15, -13, 30, 13))), STEEL, 4.8, { bevel: 6 * scale });
  part(hat(box(-13.4, -4.5, 26.8, 3.4)), SCARF, 2.8, { bevel: 1, line: false });
  part(hat(bar([-19, 0], [15, 0], 1.4)), STEEL, 4.8, { bevel: 1.4 });
  part(hat(oval(-12, -7, 3.4, 4.2)), STEEL, 2, { bevel: 1 });
  paint(image, at(hat(oval(-12.6, -7, 2, 2.8))), FIRE[6]);
}

function paw(image: Raster, x: number, y: number): void {
  for (const dy of [-4, 0, 4])
    model(image, bar([x - 2, y + dy * 0.7], [x - 9, y + dy], 1.7, 0.6), LINEN, { level: 3.4 });
  model(image, oval(x, y, 5, 5.5), PINK, { level: 2.2, line: PINK[0], bevel: 3 });
}

/** On foot with his book, in an 84x84 picture. */
export function foreman(image: Raster, phase: number): void {
  const breath = phase >= 0.5 ? 1 : 0;
  model(image, stroke(curve('62,72 72,72 77,65'), 1.5), PINK, { level: 2, line: PINK[0] });
  for (const x of [38, 54]) model(image, oval(x, 79, 8, 3), PINK, { level: 2, line: PINK[0] });
  model(image, oval(48, 59, 19, 20), FUR, { level: 2.6, bevel: 7 });
  model(image, within(oval(48, 59, 19.5, 20), box(20, 40, 60, 35)), CLOTH, { level: 1.6, bevel: 6, line: CLOTH[0] });
  paint(image, polygon('33,46 45,46 37,58'), LINEN[3]);
  paint(image, bar([39, 46], [38, 54], 1.4), SCARF[3]);
  head(image, 46, 32 + breath, 1, false, phase);
  model(image, polygon('8,50 22,56 38,54 38,68 22,70 11,63'), SCARF, { level: 1.6 });
  model(image, polygon('10,48 22,53 36,50 36,54 22,57'), LINEN, { level: 3.4, line: LINEN[0] });
  model(image, bar([56, 54], [44, 63], 5, 4), FUR, { level: 3, bevel: 3 });
  paw(image, 38, 64);
  rimLight(image, 1, -1, FIRE[4], 0.25);
}

function drill(image: Raster, at: (shape: Shape) => Shape, phase: number): void {
  const cone = at(polygon('0,-36 -40,-23 -84,0 -40,23 0,36'));
  const [, top, , bottom] = cone.bounds;
  model(image, cone, STEEL, {
    level: 3.2,
    bevel: 3,
    blend: 0.4,
    grain: (x, y) => {
      const thread = ((x + y * 0.55) / 16 + phase) % 1;
      return (thread < 0.14 ? -2.4 : thread < 0.3 ? 1.2 : 0) + (0.42 - (y - top) / (bottom - top)) * 3.4;
    },
  });
}

function tracks(image: Raster, phase: number): void {
  model(image, box(84, 152, 152, 36, 18), SLATE, { level: 3, grain: (x) => ((x + phase * 8) % 8 < 2 ? -2 : 0) });
  paint(image, box(89, 157, 142, 26, 13), SLATE[1]);
  for (const x of [103, 131, 160, 189, 217]) model(image, wheelShape(x, 170, 12, -phase), BRASS, { level: 2.8 });
}

function boiler(image: Raster, isLit: boolean, phase: number): void {
  const metal = { bevel: 14, relief: 1.6, blend: 0.5 };
  const pipe = isLit ? '208,76 208,36' : '208,76 210,56 224,44';
  model(image, stroke(points(pipe), 6), SLATE, { level: 3, bevel: 5, light: [-1, 0] });
  if (isLit) model(image, polygon('196,28 220,28 215,40 201,40'), BRASS, { level: 3 });
  model(image, box(176, 70, 66, 82, 28), MOSS, { ...metal, level: isLit ? 2.7 : 2 });
  for (const y of [90, 134]) {
    model(image, box(177, y, 64, 5), BRASS, { level: 3.4 });
    for (let x = 182; x < 240; x += 9) rivet(image, x, y + 1, STEEL);
  }
  model(image, disc(217, 115, 15), BRASS, { level: 3.4, bevel: 3 });
  paint(image, disc(217, 115, 11), (x, y) => {
    if (x % 5 === 0 || !isLit) return x % 5 === 0 ? STEEL[1] : INK;
    return tone(FIRE, 3 + (y - 106) / 9 + haze(x / 3, y / 4 + phase * 8));
  });
}

function smoke(image: Raster, x: number, y: number, phase: number): void {
  for (const puff of [2, 1, 0]) {
    const age = (puff + phase) / 3;
    const ball = disc(x + age * 16, y - age * 20, 3 + Math.sin(age * Math.PI) * 6);
    model(image, ball, SLATE, { level: 5.4 - age * 2, bevel: 5, relief: 1, line: false });
  }
}

function hull(image: Raster, level: number): void {
  const scuffs = (x: number, y: number): number => (haze(x / 7, y / 4) < 0.22 ? -1 : 0);
  model(image, polygon('100,92 186,92 192,156 96,156'), PAINT, { level, bevel: 5, grain: scuffs });
  model(image, box(99, 146, 91, 4), BRASS, { level });
  for (let x = 112; x < 184; x += 10) rivet(image, x, 98, STEEL);
  model(image, disc(166, 119, 9), BRASS, { level: 3 });
  paint(image, disc(166, 119, 6.5), LINEN[3]);
  trace(image, points(level > 2.9 ? '166,119 170,115' : '166,119 162,123'), SCARF[2]);
  for (const y of [111, 117, 123, 129]) model(image, box(118, y, 28, 2), SLATE, { level: 1, line: PAINT[1] });
  model(image, polygon('96,70 108,76 108,160 78,176 86,122'), STEEL, { level: 2.4, bevel: 4, grain: scuffs });
  paint(image, polygon('99,76 107,80 107,158 96,164 97,122'), (x, y) => ((x + y) % 16 < 8 ? INK : BRASS[4]));
}

/** In a 250x190 picture, shaking as the drill turns. */
export function rig(image: Raster, phase: number): void {
  const body = drawn(250, 190, (part) => {
    boiler(part, true, phase);
    model(part, oval(152, 92, 24, 20), CLOTH, { level: 1.6, bevel: 8 });
    paint(part, polygon('134,76 154,76 142,94'), LINEN[4]);
    paint(part, bar([143, 78], [142, 92], 2), SCARF[3]);
    head(part, 150, 62, 1.35, true, phase);
    hull(part, 3);
    model(part, bar([116, 92], [112, 80], 1.4), STEEL, { level: 3 });
    paw(part, 124, 86);
    drill(part, (shape) => place(shape, 88, 122), phase);
    model(part, box(86, 84, 8, 76, 3), BRASS, { level: 3, bevel: 3 });
  });
  smoke(image, 208, 28, phase);
  image.blit(body, 0, (phase * 4) % 2);
  tracks(image, phase);
}

/** The same rig with its fire out and its drill on the floor. */
export function wreck(image: Raster, phase: number): void {
  smoke(image, 226, 40, phase);
  boiler(image, false, 0);
  const coil = Array.from(
    { length: 12 },
    (_, i) => `${166 + (i % 2) * 8 + (i * Math.sin(phase * 2 * Math.PI)) / 4},${92 - i * 3}`,
  );
  trace(image, points(coil.join(' ')), STEEL[4]);
  hull(image, 2.4);
  trace(image, points('150,93 146,104 153,112 148,124 152,138'), INK);
  tracks(image, 0);
  drill(image, (shape) => place(shape, 82, 152, 0.9, -0.42), 0);
  model(image, wheelShape(120, 178, 10), TIMBER, { level: 4 });
}
