// Things to shoot at that stay in one place: ore, moss, mirrors and plates. They look the same in every theme.

import {
  type Animations,
  cellNoise,
  createRandom,
  hash,
  type Point,
  Raster,
  ramp,
  shade,
} from '@lostgame/pipeline/art';
import { cycle, easeOut, oneShot, twinkle } from '../effects/shapes';
import { Cel, reach, TURN, times } from '../kit/cel';
import { GOLD, INK, LIME, RED, STEEL, WHITE } from '../kit/colours';

const SLATE = ramp('241e38 403a58 625c7c 8c86a0 c0bccc');
/** Ultramarine, which no grass, snow or ash is. */
const VELVET = ramp('1a1260 2c24a8 4448e8 6c80ff a8bcff');
const GLASS = ramp('5c74cc 92b0f4 cfe0ff ffffff');
const BRONZE = ramp('3a2420 6e4a2a a87c38 dcb858');

/** Each variant's nuggets: x, y and radius. */
const NUGGETS = [
  [-2.5, -2.5, 3, 3, 3, 2.2],
  [2, -2, 3.2, -3.5, 3.5, 1.8],
  [-1.5, 2, 3.3, 3.5, -3.5, 1.8],
  [-3, -3, 2, 2, 2, 3],
];

function nugget(cel: Cel, [x, y]: Point, radius: number, roll: number): void {
  const corners = times(5, (phase) => reach([x, y], roll + phase * 360, radius + 0.4));
  cel.layer(GOLD[0], (sheet) =>
    sheet.polygon(corners, (atX, atY) => shade(GOLD, 0.55 - ((atX - x + atY - y) / radius) * 0.3)),
  );
}

/** A bevelled block that fills its cell, with a crack to say that it breaks. */
function oreBlock(variant: number, glint: number): Raster {
  const cel = new Cel(20).layer(INK, (sheet) =>
    sheet.fill((x, y) => {
      const [across, down] = [Math.abs(x), Math.abs(y)];
      if (across > 7.5 || down > 7.5 || across + down > 13.5) return undefined;
      if (y < -7 || x < -7) return SLATE[y < -7 ? 4 : 3];
      if (y > 6 || x > 6) return SLATE[y > 7 || x > 7 ? 0 : 1];
      const facet = cellNoise(x / 6 + 9, y / 6 + 9, { seed: variant + 4 });
      return facet.edge < 0.12 ? SLATE[0] : shade(SLATE, 0.5 - (facet.dx + facet.dy) * 0.25 + (facet.id - 0.5) * 0.2);
    }),
  );
  const [x, y, radius, smallX, smallY, smallRadius] = NUGGETS[variant];
  nugget(cel, [smallX, smallY], smallRadius, variant * 50);
  nugget(cel, [x, y], radius, variant * 31);
  twinkle(cel, [x - 1, y - 1], glint, WHITE);
  return cel.raster;
}

function oreBreaking(cel: Cel, age: number, index: number): void {
  if (index === 0) {
    cel.part(oreBlock(0, -1).map(() => WHITE));
    return;
  }
  const random = createRandom(5);
  for (let piece = 0; piece < 9; piece++) {
    const [x, y] = reach([0, 0], piece * 40 + random.range(-12, 12), 4 + easeOut(age) * random.range(8, 16));
    const [at, size]: [Point, number] = [[x, y + age * age * 14 - age * 6], random.range(2.4, 4) * (1.1 - age * age)];
    const corners = times(4, (phase) => reach(at, piece * 70 + age * 200 + phase * 360, size));
    if (piece % 3 === 0) nugget(cel, at, size * 0.8, age * 300);
    else cel.layer(INK, (sheet) => sheet.polygon(corners, (atX, atY) => SLATE[atX + atY < at[0] + at[1] ? 3 : 2]));
  }
}

/** One cell of plump cushions with spore stalks. They overhang the cell, so that a row of them has no seams. */
function mossCell(variant: number, phase: number, swell: number): Raster {
  const cel = new Cel(28, 20, [14, 16]);
  for (const stalk of [0, 1]) {
    const x = -5 + stalk * 8 + Math.round(hash(variant, stalk, 3) * 3);
    const tip: Point = [
      x + Math.round(Math.sin((phase + stalk / 3) * TURN)),
      (-10 - ((variant + stalk) % 2) * 2) * swell,
    ];
    cel.line([x, -4], tip, VELVET[3]).disc(tip, 1.3, LIME[3]);
  }
  cel.layer(INK, (sheet) => {
    for (const [puff, x] of [0, -5.5, 5.5].entries()) {
      const height = (puff === 0 ? 6.5 : 4.5 + hash(variant, puff, 7) * 1.5) * swell;
      sheet.disc(
        [x, -1.5],
        4.8,
        (atX, atY) => {
          const round = Math.hypot((atX - x + 1) / 4.8, (atY + 1.5 + height * 0.5) / height);
          const nap = hash(Math.floor(atX) + 20, Math.floor(atY) + 20, variant) * 0.3;
          return atY > 2 ? undefined : shade(VELVET, 0.82 - round * 0.62 + nap);
        },
        height,
      );
    }
  });
  return cel.raster;
}

/** A two-faced glass with bronze caps, on a toothed hub. `glint` (0 to 1) is how far a light has run along it. */
function drawMirror(cel: Cel, degrees: number, glint: number): void {
  const [alongX, alongY] = reach([0, 0], degrees, 1);
  cel.layer(INK, (sheet) => {
    for (let tooth = 0; tooth < 8; tooth++) sheet.disc(reach([0, 0], degrees + 22.5 + tooth * 45, 7), 1.6, BRONZE[2]);
    sheet.disc([0, 0], 6.5, (x, y) => shade(BRONZE, 0.5 - (x + y) * 0.05));
  });
  cel.layer(INK, (sheet) =>
    sheet.fill((x, y) => {
      const [along, across] = [x * alongX + y * alongY, y * alongX - x * alongY];
      if (Math.abs(along) > 20.5 || Math.abs(across) > (Math.abs(along) > 17 ? 4 : 3)) return undefined;
      if (Math.abs(along) > 17) return BRONZE[across * (alongX - alongY) < 0 ? 3 : 2];
      if (Math.abs(along + across - (glint * 120 - 24)) < 3.5) return WHITE;
      if (Math.abs(across) > 2) return GLASS[3];
      return GLASS[(along + across + 44) % 11 < 3 ? 2 : Math.abs(across) < 1 ? 0 : 1];
    }),
  );
  cel.layer(INK, (sheet) => sheet.disc([0, 0], 2.2, (x, y) => BRONZE[x + y < 0 ? 3 : 2]));
}

/** One cell of a plate: a tread on a spring, over a lamp in the colours of a gate's cable. */
function plateCell(isDown: boolean, bright: boolean): Raster {
  const picture = new Raster(20, 14);
  const top = isDown ? 7 : 3;
  const lamp = isDown ? LIME : RED;
  picture.rect(7, top, 6, 9 - top, (_, y) => STEEL[y % 2 ? 1 : 3]);
  picture.rect(2, top, 16, 3, (x, y) => (y === top ? STEEL[4] : (x + y) % 4 < 2 ? lamp[2] : STEEL[3]));
  picture.rect(2, 9, 16, 3, (x, y) => (y === 10 && x % 4 > 1 ? lamp[bright ? 3 : 2] : STEEL[y === 9 ? 1 : 0]));
  return picture.outline(INK);
}

export function targets(): Animations {
  const animations: Animations = {
    'ore/break': oneShot(64, 8, 50, oreBreaking),
    'plate/up': { frames: [plateCell(false, false), plateCell(false, true)], durations: 500, pivot: [10, 10] },
    'plate/down': { frames: [plateCell(true, true)], pivot: [10, 10] },
    'moss/squash': {
      frames: [0.45, 0.6, 1.15, 0.9].map((swell) => mossCell(0, 0, swell)),
      durations: 80,
      pivot: [14, 16],
      loop: false,
    },
  };
  for (let index = 0; index < 4; index++) {
    animations[`ore/${index}`] = {
      frames: [-1, 1, 3, 2].map((glint) => oreBlock(index, glint)),
      durations: [2200, 70, 110, 70],
    };
    animations[`moss/${index}`] = {
      frames: times(4, (phase) => mossCell(index, phase, 1)),
      durations: 320,
      pivot: [14, 16],
    };
    animations[`mirror/${index}`] = {
      ...cycle(48, 6, 60, (cel, phase) => drawMirror(cel, index * 45, phase * 0.42)),
      durations: [1400, 60, 60, 60, 60, 60],
    };
    animations[`mirror/turn-${index}`] = oneShot(48, 4, 45, (cel, _, frame) =>
      drawMirror(cel, index * 45 + [-28, -10, 8, -3][frame], 0.2),
    );
  }
  return animations;
}
