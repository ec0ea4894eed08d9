// The landmarks of the frozen theme.
import { type Animations, cellNoise, dither, hash, type Point, Raster, valueNoise } from '@lostgame/pipeline/art';
import { BRASS, ICE, PALETTES } from '../scenery/palettes';
import { drum, FOOTING, masonry, Part, wheel } from './part';

const palette = PALETTES[2];
const { metal, timber, cover, rock, wall } = palette;

const BERG: readonly Point[] = [
  [-140, FOOTING],
  [-132, -70],
  [-116, -132],
  [-98, -118],
  [-72, -172],
  [-48, -152],
  [-14, -196],
  [22, -158],
  [46, -178],
  [82, -128],
  [104, -142],
  [128, -76],
  [140, FOOTING],
];

export function frozenWhale(): Animations {
  const berg = new Part(200).shape(BERG, (x, y) => {
    const facet = valueNoise(Math.floor((x + y * 0.3) / 22) * 7, Math.floor((y - x * 0.8) / 60) * 7);
    return dither([wall[3], ICE[0], ICE[1], ICE[2]], 0.2 + facet * 0.35 - y / 520, x, y, 0.4);
  });
  const glaze = new Part(200).shape(BERG, (x, y) => {
    const streak = (x + y + 600) % 86;
    return streak < 7 || streak === 11 ? ICE[4] : undefined;
  });
  const cracks = new Part(200).shape(BERG, (x, y) => {
    const { edge } = cellNoise(x / 44, y / 52, { seed: 3 });
    return edge < 0.022 && Math.hypot(x - 30, y + 95) < 70 + hash(x >> 4, y >> 4) * 40 ? ICE[5] : undefined;
  });
  const skin = rock.slice(3);
  const backAt = (x: number): number =>
    -34 *
    Math.sqrt(Math.max(0, x > 40 ? 1 - ((x - 40) / 52) ** 2 : 1)) *
    (x > 40 ? 1 : 0.64 + 0.36 * Math.cos((x - 40) / 34));
  const whale = new Part(100).box(-62, -36, 156, 72, (x, y) => {
    const across = y / -backAt(x);
    if (!(Math.abs(across) < 1)) return undefined;
    const jaw = 0.28 - Math.max(0, x - 44) / 170;
    if (x > 44 && Math.abs(across - jaw) < 0.04) return metal[0];
    if (across > jaw) return Math.floor(across * 22) % 3 ? dither(cover, 1.05 - across * 0.5, x, y, 0.4) : cover[1];
    return hash(x >> 1, y >> 1) < 0.025 ? cover[3] : dither(skin, 0.5 - across * 0.3, x, y, 0.5);
  });
  const eye = new Part(6).oval(0, 0, 4, 3, cover[5]).oval(1, 0, 2, 2.5, metal[0]);
  whale.box(46, -3, 8, 1, metal[0]);
  const tail = new Part(60).shape(
    [
      [6, -10],
      [-16, -7],
      [-26, -22],
      [-48, -30],
      [-42, -12],
      [-33, 0],
      [-42, 12],
      [-48, 28],
      [-26, 20],
      [-16, 7],
      [6, 10],
    ],
    (x, y) => dither(skin, 0.5 - y / 90, x, y, 0.5),
  );
  const fin = new Part(46).shape(
    [
      [9, -2],
      [2, 16],
      [-14, 32],
      [-32, 38],
      [-20, 20],
      [-10, -2],
    ],
    (x, y) => dither(skin, 0.4 + (x + y) / 70, x, y, 0.5),
  );
  const bubble = new Part(4).ring(0, 0, 3, 1, cover.slice(2));
  const parts = { berg, glaze, cracks, whale, eye, tail, fin, bubble };
  return Object.fromEntries(Object.entries(parts).map(([tag, part]) => [tag, part.done(palette)]));
}

export function crane(): Animations {
  const tower = new Part(180);
  for (let y = 0; y > -84; y -= 21) {
    const [low, high] = [26 + y / 7, 23 + y / 7];
    tower.bar(-low, y, high, y - 21, 3, timber).bar(low, y, -high, y - 21, 3, timber);
  }
  for (const side of [-1, 1]) {
    tower.bar(side * 27, 8, side * 14, -86, 6, BRASS).rivets(side * 26, -4, side * 15, -80, 8, metal);
    tower.bar(side * 16 - 8, -110, -14, -168, 4, BRASS);
  }
  tower
    .bar(-14, -168, -58, -104, 2, metal)
    .bar(-60, -104, -20, -92, 6, metal)
    .turned(
      -58,
      [
        [2, -104],
        [13, -90],
        [13, -68],
        [8, -62],
      ],
      drum(rock, -58, 13),
    )
    .box(-26, -114, 50, 32, (x, y) => timber[y % 5 ? (x < 8 ? 3 : 2) : 1])
    .turned(
      -1,
      [
        [3, -132],
        [31, -113],
      ],
      drum(cover, -1, 30),
    )
    .arch(10, -94, 7, 16, metal[1])
    .arch(10, -95, 5, 13, palette.glow[2])
    .ring(-14, -168, 6, 4, metal);
  const jib = new Part(310);
  const halfAt = (x: number): number => Math.min(2 + x / 4, 12 - x / 32);
  for (let x = 0; x < 300; x += 20) {
    jib
      .bar(x, halfAt(x), x + 10, -halfAt(x + 10), 2, BRASS)
      .bar(x + 10, -halfAt(x + 10), x + 20, halfAt(x + 20), 2, BRASS);
    for (const side of [-1, 1]) jib.bar(x, side * halfAt(x), x + 20, side * halfAt(x + 20), 4, BRASS);
    jib.turned(
      x + 8,
      [
        [2, halfAt(x) + 1],
        [0, halfAt(x) + 6 + hash(x, 1) * 12],
      ],
      ICE[3],
    );
  }
  jib.ring(300, 0, 8, 5, metal);
  const claw = new Part(50)
    .bar(0, 0, 17, 12, 5, metal)
    .bar(16, 10, 20, 27, 5, metal)
    .shape(
      [
        [23, 26],
        [17, 25],
        [5, 43],
      ],
      metal[3],
    )
    .ball(17, 12, 4, 4, BRASS)
    .ball(0, 0, 7, 8, metal);
  const rope = new Raster(2, 64).fill((x) => metal[3 - x]);
  return {
    tower: tower.done(palette, 0.2),
    jib: jib.done(palette, 0.2),
    claw: claw.done(palette, 0.2),
    winch: wheel(15, 6, BRASS).done(palette),
    rope: { frames: [rope], pivot: [1, 0] },
  };
}

export function lookingGlasses(): Animations {
  const stand = new Part(200);
  for (const [x, half, height] of [
    [-84, 34, 136],
    [84, 34, 136],
    [0, 46, 184],
  ]) {
    stand
      .arch(
        x,
        FOOTING,
        half + 6,
        height + FOOTING + 6,
        masonry(
          () => rock.slice(1),
          () => 150,
        ),
      )
      .arch(x, -8, half, height - 8, wall[0])
      .bar(x, -height, x, -8, 3, metal)
      .turned(
        x,
        [
          [0, -height - 16],
          [7, -height - 5],
          [0, -height + 4],
        ],
        drum(cover, x, 7),
      );
  }
  const glass = (sweep: number): Raster => {
    const part = new Part(86).oval(0, 0, 40, 80, drum(BRASS, 0, 44));
    for (let bead = 0; bead < 36; bead++) {
      const angle = (bead * Math.PI) / 18;
      part.ball(Math.cos(angle) * 38, Math.sin(angle) * 78, 3, 3, BRASS);
    }
    part.oval(0, 0, 34, 73, metal[0]).oval(0, 0, 33, 72, (x, y) => {
      // It shows arches within arches, as two mirrors do that face each other.
      const size = Math.max(Math.abs(x + 0.5) / 33, y > 0 ? y / 72 : Math.hypot(x / 33, y / 72));
      const depth = Math.log(size + 0.03) * -3.2;
      const glint = Math.abs(x + y * 0.6 - (sweep * 200 - 100));
      const shine = glint < 7 || (glint > 11 && glint < 13) ? 0.28 : 0;
      return dither(cover, 0.55 - Math.floor(depth) * 0.08 - (depth % 1) * 0.24 + shine, x, y, 0.3);
    });
    return part.done(palette).frames[0];
  };
  const frames = Array.from({ length: 12 }, (_, index) => glass(((index + 5) % 12) / 11));
  return {
    stand: stand.done(palette),
    glass: { frames, durations: frames.map((_, index) => (index === 7 ? 1800 : 90)), pivot: [86, 86] },
  };
}
