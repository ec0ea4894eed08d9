// The hero at three times her size in play: yellow helmet, auburn braid, red scarf, blue overalls.
import { Raster } from '@lostgame/pipeline/art';
import { drawn, type Modelling, model, paint, rimLight, trace } from '../paint/ink';
import { BRASS, CLOTH, FIRE, HAIR, HELMET, LINEN, type Ramp, SCARF, SKIN, STEEL, TIMBER } from '../paint/palette';
import {
  bar,
  box,
  curve,
  cut,
  disc,
  oval,
  type Point,
  place,
  points,
  polygon,
  type Shape,
  stroke,
  within,
} from '../paint/shapes';
import { pickaxe } from './emblems';

const SUNWARD: Point = [0.8, -0.8];

const FACE = `
  .ddhhhhhhhhhhhhhhhhhhd.
  ddhhhhhhhHhhhhhhHhhhhhd
  dhhHhhhhHHhdkhhHhdkkhHd
  dhhHhhhHhdkkkkhdkkkkkd.
  dhhhhhdheeeeessssseeee.
  dhdkkdhdswwewssssweewo.
  ddkskdhsswbeessssweeSo.
  .dkkskhsswbbbsssswbbSo.
  .ddkskhsssssssssSsssSo.
  ..ddkksrrrssssssksrrSo.
  ..dhdkksssssssssssSSo..
  ...ddokksssmsssmssSo...
  .....ookksssmmmssSo....
  .......ookkssssSoo.....
  .........ooooooo.......`;

/** She shoulders her pickaxe, waves it, or has put it down to hold Pip at (80, 58). */
export type MinerPose = 'ready' | 'cheering' | 'sad' | 'glad';

/** The rows of the face that differ, by their number. */
const EXPRESSIONS: Partial<Record<MinerPose, Readonly<Record<number, string>>>> = {
  sad: {
    4: 'dhhhhhdhsssddssssddsso.',
    5: 'dhdkkdhdsddssssssssddo.',
    6: 'ddkskdhsseeeesssseeeSo.',
    7: '.dkkskhsswwbesssswbeSo.',
    11: '...ddokkssssmmmsssSo...',
    12: '.....ookkssmsssmsSo....',
  },
  glad: {
    4: 'dhhhhhdhssssssssssssso.',
    5: 'dhdkkdhdsseesssssseeso.',
    6: 'ddkskdhssessessssesseo.',
    7: '.dkkskhsstssssssssssSo.',
    8: '.ddkskhsstssssssSsssSo.',
    11: '...ddokksssmmmmmssSo...',
    12: '.....ookksssmrmssSo....',
  },
};

function face(pose: MinerPose): Raster {
  const rows = FACE.trim()
    .split(/\s+/)
    .map((row, index) => EXPRESSIONS[pose]?.[index] ?? row);
  return Raster.fromGrid(rows.join('\n'), {
    t: CLOTH[5],
    d: HAIR[1],
    h: HAIR[2],
    H: HAIR[3],
    o: SKIN[0],
    k: SKIN[2],
    s: SKIN[3],
    S: SKIN[4],
    r: 0xf79c86,
    m: 0xa8404a,
    e: 0x1c1030,
    w: 0xffffff,
    b: CLOTH[3],
  });
}

/** Her helmet, with the middle of its brim at (x, y) and its lamp on the right. */
export function helmet(image: Raster, x: number, y: number, scale: number, angle: number, lit = true): void {
  const at = (shape: Shape): Shape => place(shape, x, y, scale, angle);
  const how = { line: HELMET[0], light: SUNWARD, blend: scale > 2 ? 0.5 : 0 };
  const dome = within(oval(0, 0, 13, 14), box(-14, -15, 28, 15));
  const crown = at(oval(0, 0, 13, 14));
  model(image, within(crown, at(dome)), HELMET, { ...how, level: 2.7, bevel: 8 * scale, relief: 1.7 });
  model(image, at(stroke(curve('-8,-10.5 -3,-13.6 3,-13.6 8,-10.5'), 1.2)), HELMET, {
    ...how,
    level: 3.8,
    line: HELMET[1],
  });
  paint(image, at(stroke(curve('-6,-7 -4,-9.4 -1,-10.4'), 0.8)), HELMET[5]);
  model(image, at(polygon('-12.6,-4 12.6,-4 13,-1 -13,-1')), TIMBER, { level: 2, line: false, bevel: scale });
  if (scale > 2) for (const u of [-10, -5, 0, 5]) model(image, at(disc(u, -2.6, 0.55)), BRASS, { level: 5 });
  model(image, at(stroke(curve('-15,1 -8,0 8,0 18,1'), 1.3)), HELMET, { ...how, level: 3, bevel: 1.5 * scale });
  model(image, at(box(7, -11, 7, 8, 1.5)), STEEL, { level: 2.6, bevel: 2.4 * scale, light: SUNWARD });
  model(image, at(oval(14, -7, 3.2, 5)), STEEL, { level: 4, bevel: scale });
  model(image, at(oval(14.5, -7, 2.1, 3.7)), lit ? FIRE : STEEL, { level: lit ? 6 : 1.4, relief: 1, line: false });
}

/** Cloth streaming left from a knot, rippling as `phase` runs from 0 to 1. */
export function scarfTail(image: Raster, [x, y]: Point, span: number, droop: number, phase: number, level = 2.4): void {
  const wave = (t: number): number => t * 8 - phase * 2 * Math.PI;
  const spine = (t: number): number => y + t * droop + Math.sin(wave(t)) * 3.4 * t;
  const edge = (side: number): Point[] =>
    Array.from({ length: 13 }, (_, i): Point => [x - (i / 12) * span, spine(i / 12) + side * (1.8 + i * 0.17)]);
  model(image, polygon([...edge(-1), [x - span + 4, spine(0.95)], ...edge(1).reverse()]), SCARF, {
    level,
    relief: 1,
    line: SCARF[0],
    grain: (px) => Math.cos(wave((x - px) / span)) * 0.7 + (Math.abs(x - px - span + 8) < 1.2 ? 1.6 : 0),
  });
}

/** The miner in a 96x100 picture, her feet at (52, 98). */
export function miner(phase: number, pose: MinerPose = 'ready'): Raster {
  const cheering = pose === 'cheering';
  const holding = pose === 'sad' || pose === 'glad';
  return drawn(96, 100, (image) => {
    const breath = phase >= 0.5 ? 1 : 0;
    const part = (shape: Shape, colours: Ramp, level: number, how: Partial<Modelling> = {}): void =>
      model(image, shape, colours, { level, bevel: 3, relief: 1.4, light: SUNWARD, line: colours[0], ...how });
    const upper = (shape: Shape): Shape => place(shape, 0, breath);

    scarfTail(image, [46, 54 + breath], 40, 5, phase);
    scarfTail(image, [46, 55 + breath], 27, 15, phase + 0.3, 1.6);
    for (let i = 6; i >= 0; i--) {
      const y = 45 + breath + i * 0.2 + Math.sin(i * 0.7 - phase * 2 * Math.PI) * i * 0.33;
      if (i === 6) part(bar([21, y], [14, y - 1], 2.2, 0.5), HAIR, 2.6);
      else
        part(
          place(oval(0, 0, 3.3, 2.7 - i * 0.12), 40 - i * 3.5, y, 1, 0.6),
          i === 5 ? BRASS : HAIR,
          i === 5 ? 4 : 2.4,
        );
    }

    const hand: Point = cheering ? [73, 43 + breath * 2] : holding ? [85, 74] : [72, 63 + breath];
    if (cheering) pickaxe(image, 78, 16 + breath * 2, 0.56, 0.16);
    else if (!holding) pickaxe(image, 82, 50, 0.56, 0.66);
    const elbow: Point = cheering ? [68, 54] : [holding ? 68 : 65, 66];
    part(bar(elbow, hand, 2.3), SKIN, 2.6);
    part(bar([58, 58 + breath], elbow, 3.4, 3), LINEN, 2.6);
    part(disc(hand[0] + 0.5, hand[1], 3.2), TIMBER, 4.4);

    part(stroke(points('56,74 61,82 61,89'), 4.6), CLOTH, 2.4);
    part(polygon('56,89 65,89 66,92 71,94 72,98 56,98'), TIMBER, 3.2);
    part(box(55, 87, 12, 3, 1), CLOTH, 4, { bevel: 1 });
    part(stroke(points('49,74 46,82 44,89'), 4.8), CLOTH, 2.6);
    part(polygon('39,89 48,89 49,92 53,94 54,98 38,98'), TIMBER, 3.4);
    part(box(38, 87, 12, 3, 1), CLOTH, 4, { bevel: 1 });
    for (const sole of ['38,97 53,97', '56,97 71,97']) trace(image, points(sole), TIMBER[1]);

    part(upper(polygon('45,53 60,53 62,60 60,71 45,71 43,60')), LINEN, 2.8);
    part(upper(polygon('47,54 50,54 50,60 57,60 57,54 60,54 61,64 61,72 45,72 47,64')), CLOTH, 3, { bevel: 2 });
    paint(image, polygon('44,72 61,72 62,77 53,78 43,78'), CLOTH[3]);
    paint(image, upper(box(51, 64, 6, 4, 1)), CLOTH[2]);
    for (const x of [48, 57]) paint(image, upper(box(x, 60, 2, 2)), BRASS[5]);
    part(box(44, 71, 18, 3), TIMBER, 3, { bevel: 1 });
    paint(image, cut(box(53, 70, 5, 5), box(54, 71, 3, 3)), BRASS[5]);

    part(holding ? bar([56, 68], [73, 74], 2.3) : bar([37, 65 + breath], [43, 70], 2.3), SKIN, 2.6);
    part(bar([holding ? 48 : 44, 57 + breath], holding ? [55, 67] : [38, 63 + breath], 3.6, 3.1), LINEN, 2.8);
    part(holding ? oval(76, 75, 4.4, 2.9) : disc(44, 70.5, 2.9), TIMBER, 4.2);

    part(upper(stroke(curve('45,52 52,54.5 60,52.5'), 3)), SCARF, 2.6);
    const bow = pose === 'sad' ? 1 : 0;
    image.blit(face(pose), 41 + bow, 37 + breath + bow);
    helmet(image, 52 + bow, 36 + breath + bow, 1, -0.06 + bow * 0.12);
    rimLight(image, 2, 0, FIRE[4], 0.25);
  });
}
