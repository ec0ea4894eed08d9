// The Foreman's head: spectacles, a long snout, buck teeth and a white hard hat.
import { type Point, ramp } from '@lostgame/pipeline/art';
import { type Cel, reach } from '../../actors/kit/cel';
import { FROST, GOLD, INK, RED, STEEL, WHITE } from '../../actors/kit/colours';
import { ball, box } from './brushes';

export const FUR = ramp('2c2038 4a384c 70586a 9a8088 c0a8a4');
export const PINK = ramp('8c4054 c86c74 f09c94 ffd0bc');
const MUZZLE = ramp('8a6c70 c0a098 e8ccb4 fff0d8');
const HAT = ramp('5f6288 9ba3c4 d5dcee ffffff');

export interface Face {
  readonly eyes: 'smug' | 'angry' | 'wide' | 'laughing' | 'shut' | 'dizzy' | 'sad';
  readonly mouth: 'smirk' | 'laugh' | 'grit' | 'yell' | 'frown';
  /** Pixels: how far the jaw drops, where the pupils look, how far the snout tips up, and the hat's lift. */
  readonly jaw?: number;
  readonly look?: Point;
  readonly snout?: number;
  readonly hat?: number | 'off';
}

/** Pixels by which the inner and outer end of a brow are lowered. */
const BROWS = {
  smug: [1, -1],
  angry: [4, -2],
  wide: [-3, -1],
  laughing: [-2, 0],
  shut: [3, 0],
  dizzy: [-2, 1],
  sad: [-2, 3],
};

export function drawHat(cel: Cel, [x, y]: Point): void {
  cel.layer(INK, (part) => {
    const dome = ball([x, y], 14, HAT, 12);
    part.disc([x, y], 14, (px, py) => (py < y ? dome(px, py) : undefined), 12);
    part.polygon(box(x - 14, y - 4, x + 14, y - 1), (px) => RED[px < x - 6 ? 1 : 2]);
    part.stroke([x - 16, y], [x + 19, y], 1.5, (_, py) => HAT[py < y ? 3 : 1]);
    part.stroke([x - 4, y - 12], [x + 3, y - 12], 1.4, HAT[3]);
  });
  cel.layer(INK, (part) => part.disc([x + 12, y - 7], 3.5, STEEL[1], 4).disc([x + 13, y - 7], 2.4, GOLD[4], 3));
}

function drawEye(cel: Cel, at: Point, radius: number, inward: number, { eyes, look = [1, 0] }: Face): void {
  const [x, y] = at;
  const size = eyes === 'wide' ? radius + 1 : radius;
  cel.disc(at, size + 1, INK).disc(at, size, (_, py) => (py > y + size - 2 ? FROST[3] : WHITE));
  if (eyes === 'laughing')
    cel.stroke([x - 2.5, y + 1], [x, y - 1.5], 0.8, INK).stroke([x, y - 1.5], [x + 2.5, y + 1], 0.8, INK);
  else if (eyes === 'shut')
    for (const end of [-2.5, 2.5]) cel.stroke([x - inward * 2, y + end], [x + inward * 2, y], 0.75, INK);
  else if (eyes === 'dizzy') {
    for (let degrees = 0; degrees < 620; degrees += 15) cel.dot(reach(at, degrees + look[0] * 90, degrees / 170), INK);
  } else cel.disc([x + look[0], y + look[1] + 0.5], eyes === 'wide' ? 1.1 : 1.6, INK, eyes === 'wide' ? 1.1 : 2);
  const [inner, outer] = BROWS[eyes];
  if (eyes === 'smug' || eyes === 'sad' || eyes === 'angry') {
    const lid = (px: number): number => y - 1.5 + (((px - x) * inward) / size) * (inner - outer) * 0.35;
    cel.disc(at, size, (px, py) => (py < lid(px) ? (py > lid(px) - 1 ? INK : FUR[2]) : undefined));
  }
  const brow = y - size - 1;
  cel.layer(INK, (part) =>
    part.stroke([x + inward * 3, brow + inner], [x - inward * 4, brow + outer], 1.1, MUZZLE[3], 1.5),
  );
}

function drawMouth(cel: Cel, [x, y]: Point, { mouth, jaw = 0 }: Face): void {
  if (mouth === 'laugh' || mouth === 'yell') {
    const [wide, tall] = [mouth === 'laugh' ? 7.5 : 5, 3 + jaw];
    const at: Point = [x, y + jaw / 2];
    cel.layer(INK, (part) => part.disc([x, at[1] + 1], wide + 2, MUZZLE[1], tall + 1.5));
    cel.disc(at, wide, INK, tall).disc(at, wide - 1, (_, py) => (py > at[1] + tall - 4 ? RED[2] : RED[0]), tall - 1);
  } else if (mouth === 'grit') {
    cel.layer(INK, (part) => part.stroke([x - 6, y + 1], [x + 5, y + 1], 2.2, WHITE));
    for (const gap of [-4, -1, 2]) cel.line([x + gap, y - 1], [x + gap, y + 3], STEEL[1]);
    return;
  } else {
    const corner = mouth === 'smirk' ? -3 : 4;
    cel.stroke([x - 8, y + corner], [x - 4, y + 0.5], 0.7, INK).stroke([x - 4, y + 0.5], [x + 5, y], 0.7, INK);
  }
  cel.layer(INK, (part) => part.polygon(box(x + 1, y - 1, x + 6, y + 3), WHITE));
  cel.line([x + 3, y], [x + 3, y + 2], STEEL[2]);
}

export function drawHead(cel: Cel, at: Point, face: Face): void {
  const [x, y] = at;
  const { snout = 0, hat = 0 } = face;
  const nose: Point = [x + 23, y + 2 - snout];
  cel.layer(INK, (part) => {
    for (const degrees of [140, 165, 190]) part.stroke(at, reach(at, degrees, 19), 6, FUR[1], 0.6);
    if (hat !== 0) for (const degrees of [250, 270, 290]) part.stroke(at, reach(at, degrees, 18), 4, FUR[3], 0.5);
    part.disc(at, 16, ball(at, 16, FUR, 14), 14);
    part.disc([x + 6, y + 7], 10, ball([x + 6, y + 7], 10, MUZZLE, 7), 6.5);
  });
  drawMouth(cel, [x + 7, y + 9], face);
  if (hat !== 'off') drawHat(cel, [x - 1, y - 11 - hat]);
  drawEye(cel, [x + 11, y - 3], 4, -1, face);
  cel.stroke([x + 9, y + 4], nose, 4.6, (px, _) => (px > x + 14 ? INK : undefined), 3.4);
  const muzzle = (px: number, py: number): number => MUZZLE[py < y + 4 - ((px - x - 9) / 14) * (2 + snout) ? 3 : 2];
  cel.stroke([x + 9, y + 4], nose, 3.6, muzzle, 2.4);
  cel.layer(INK, (part) => part.disc(nose, 4, ball(nose, 4, PINK, 3.5), 3.5).dot([nose[0], nose[1] - 2], WHITE));
  drawEye(cel, [x + 1, y - 2], 4.6, 1, face);
  cel.line([x - 5, y - 3], [x - 12, y - 5], INK);
  for (const droop of [-1, 2]) cel.line([x + 12, y + 4 + droop / 2], [x + 8, y + 4 + droop], MUZZLE[0]);
}
