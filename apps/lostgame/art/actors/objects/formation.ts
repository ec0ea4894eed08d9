// The formation is a cut ball whose facets catch the light as it turns.
// Short crystals stand out of it, few enough to leave it round.

import { type Animations, createRandom, type Point, shade } from '@lostgame/pipeline/art';
import { cycle, easeOut, halo, oneShot, ring, twinkle } from '../effects/shapes';
import { Cel, reach, TURN } from '../kit/cel';
import { CRYSTAL, WHITE } from '../kit/colours';

const RADIUS = 10;
const RIM = 0x0a2038;
const TONES = [...CRYSTAL, WHITE];
/** Each crystal's direction in degrees, and how far it reaches from the centre. */
const POINTS = [
  [-38, 13],
  [-112, 12.5],
  [-70, 16],
  [22, 12],
  [52, 14.5],
  [-172, 14.5],
  [158, 12],
  [112, 13],
];

/** The corners of each facet: a six-sided table, with three rings of triangles round it. */
function facets(radius: number, roll: number, tilt: number): Point[][] {
  const inner = (corner: number): Point =>
    reach([tilt * radius, -0.08 * radius], roll + corner * 60 - 90, radius * 0.56);
  const outer = (corner: number): Point => reach([0, 0], roll + corner * 60 - 90, radius * 1.05);
  const sides = [0, 1, 2, 3, 4, 5];
  return [
    ...sides.flatMap((side) => [
      [inner(side), outer(side - 0.5), outer(side)],
      [inner(side), outer(side), outer(side + 0.5)],
      [inner(side), outer(side + 0.5), inner(side + 1)],
    ]),
    sides.map(inner),
  ];
}

/** A two-faced crystal splinter that points toward `degrees`. */
export function drawShard(cel: Cel, base: Point, degrees: number, length: number, width: number): void {
  const tip = reach(base, degrees, length);
  const shoulder = reach(base, degrees, length * 0.68);
  for (const side of [-90, 90]) {
    const [outX, outY] = reach([0, 0], degrees + side, 1);
    cel.polygon(
      [base, reach(base, degrees + side, width * 0.5), reach(shoulder, degrees + side, width), tip],
      CRYSTAL[outX + outY < 0 ? 3 : 2],
    );
  }
  cel.line(base, reach(base, degrees, length - 1.5), CRYSTAL[4]);
}

/** `glint` (0 to 1) is where a band of light has got to on its way across. */
export function drawFormation(cel: Cel, size: number, roll: number, tilt: number, glint: number): void {
  const radius = RADIUS * size;
  for (const [degrees, length] of POINTS) {
    const base = reach([0, 0], degrees + roll, 5 * size);
    cel.layer(RIM, (sheet) => drawShard(sheet, base, degrees + roll, (length - 4) * size, 3 * size));
  }
  cel.layer(CRYSTAL[0], (sheet) => {
    const cut = facets(radius, roll, tilt);
    const swept = (x: number, y: number): number => (Math.abs(x + y - (glint * 5 - 1.5) * radius) < 2.2 ? 0.3 : 0);
    cut.forEach((corners, facet) => {
      const slope = corners.reduce((sum, [x, y]) => sum + x * 0.6 + y * 0.8, 0) / corners.length / radius;
      const table = corners.length > 3;
      const lit = 0.42 - slope * 0.3 + [-0.16, 0.04, 0.18][facet % 3];
      sheet.polygon(corners, (x, y) => shade(TONES, (table ? 0.56 + (x + y) * 0.045 : lit) + swept(x, y)));
    });
    cut[cut.length - 1].forEach((corner, side, table) => {
      sheet.line(corner, table[(side + 1) % table.length], (x, y) => (x + y < 0 ? WHITE : CRYSTAL[4]));
    });
    // Light that has crossed the stone leaves by its lower rim.
    sheet.disc([0, 0], radius, (x, y) => (Math.hypot(x + 1, y + 1.3) > radius + 0.5 ? CRYSTAL[3] : undefined));
  });
}

function drawPieces(cel: Cel, spread: number, size: number): void {
  const random = createRandom(9);
  for (let piece = 0; piece < 13; piece++) {
    const degrees = piece * 27.7 + random.range(-8, 8);
    const base = reach([0, 0], degrees, 2 + spread * (piece % 2 ? 11 : 22) * random.range(0.8, 1.1));
    const [heading, length] = [degrees + spread * random.range(-160, 160), random.range(8, 12) * size];
    cel.layer(RIM, (sheet) => drawShard(sheet, base, heading, length, length * 0.3));
  }
}

export function formation(): Animations {
  return {
    'formation/idle': cycle(48, 16, 100, (cel, phase, index) => {
      halo(cel, 19 + Math.sin(phase * TURN) * 1.5, CRYSTAL[3], 95);
      drawFormation(cel, 1, 0, Math.sin(phase * TURN) * 0.12 - 0.05, phase);
      const corner: Point[] = [
        [-5, -6],
        [13, -9],
        [-13, 8],
        [6, 4],
      ];
      twinkle(cel, corner[index >> 2], [1, 3, 2, 0][index & 3], WHITE);
    }),
    'formation/spin': cycle(48, 12, 35, (cel, phase) => {
      halo(cel, 20, CRYSTAL[3], 130);
      drawFormation(cel, 1, phase * 360, -0.1, 2);
    }),
    'formation/shatter': oneShot(80, 9, 50, (cel, age, index) => {
      if (index === 0) {
        drawFormation(cel, 1.15, 0, 0, 2);
        cel.raster = cel.raster.map(() => WHITE).outline(CRYSTAL[3]);
        return;
      }
      if (age < 0.6) ring(cel, 10 + easeOut(age) * 22, 4 - age * 5.5, CRYSTAL[age < 0.3 ? 4 : 3]);
      drawPieces(cel, easeOut(age), 1.1 - age * age);
    }),
    'formation/reform': oneShot(80, 12, 55, (cel, age, index) => {
      if (index < 8) {
        halo(cel, 4 + age * 22, CRYSTAL[3], 120);
        drawPieces(cel, 1 - (index / 8) ** 2, 0.3 + age);
        twinkle(cel, [0, 0], index, WHITE);
        return;
      }
      halo(cel, 20, CRYSTAL[3], 110);
      ring(cel, 15 + (index - 8) * 4, 2.6 - (index - 8) * 0.6, CRYSTAL[3]);
      const ball = new Cel(80);
      drawFormation(ball, [0.85, 1.18, 1.08, 0.96][index - 8], 0, -0.1, 2);
      cel.part(ball.raster).raster.blit(
        ball.raster.map(() => WHITE),
        0,
        0,
        (11 - index) / 3,
      );
    }),
    'fx/shard': cycle(12, 8, 50, (cel, phase) => {
      cel.layer(RIM, (sheet) => drawShard(sheet, reach([0, 0], phase * 360, -3.5), phase * 360, 7.5, 2));
    }),
  };
}
