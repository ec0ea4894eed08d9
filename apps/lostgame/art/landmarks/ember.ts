// The landmarks of the ember theme. Their fires are red, since orange is a star.
import { type Animations, cellNoise, dither, ramp, valueNoise } from '@lostgame/pipeline/art';
import { BRASS, LAVA, PALETTES } from '../scenery/palettes';
import { drum, FOOTING, masonry, Part, polar, smoke, wheel } from './part';

const palette = PALETTES[3];
const { metal, cover } = palette;
const BRICK = ramp('241420 3c2230 583440 7c4c50 a07068 c09c8c');
const FIRE = LAVA.slice(0, 5);

export function furnace(): Animations {
  const halfAt = (y: number): number =>
    y < -84 ? 21 + (y + 84) / 14 : 21 + 33 * Math.sqrt(Math.min(1, (y + 84) / 54));
  const profile = Array.from({ length: 49 }, (_, index) => [halfAt(index * 4 - 160), index * 4 - 160] as const);
  const stack = new Part(180)
    .bar(-70, FOOTING, -70, -52, 10, metal)
    .bar(-70, -52, -18, -104, 10, metal)
    .ball(-70, -52, 8, 8, metal)
    .bar(40, -26, 74, -26, 8, metal)
    .turned(
      74,
      [
        [3, -30],
        [14, FOOTING],
      ],
      drum(metal, 74, 12),
    )
    .turned(
      0,
      profile,
      masonry(() => BRICK, halfAt),
    )
    .turned(
      0,
      [
        [19, -170],
        [22, -163],
        [16, -154],
      ],
      drum(metal, 0, 21),
    );
  for (const y of [-134, -108, -86, -58]) {
    const half = Math.round(halfAt(y + 2)) + 1;
    stack.box(-half, y, half * 2, 5, drum(metal, 0, half)).rivets(3 - half, y + 2, half - 4, y + 2, half >> 2, metal);
  }
  stack.arch(0, 0, 27, 52, drum(metal, 0, 34)).arch(0, 0, 22, 47, FIRE[0]);
  const flames = Array.from({ length: 8 }, (_, index) => {
    const fire = new Part(48).arch(0, 0, 22, 47, (x, y) => {
      if ((x + 23) % 9 < 2 || y === -14 || y === -15) return metal[1];
      return dither(FIRE, 0.65 + y / 52 + valueNoise(x / 6, y / 14 + index / 2, { periodY: 4 }) * 0.6, x, y, 0.4);
    });
    return fire.done(palette, 0.2).frames[0];
  });
  return {
    stack: stack.done(palette),
    fire: { frames: flames, durations: 130, pivot: [48, 48] },
    fan: wheel(22, 8, metal).done(palette),
    smoke: smoke(cover.slice(1, 5)).done(palette),
  };
}

export function orrery(): Animations {
  const stand = new Part(130).turned(
    0,
    [
      [6, -104],
      [9, -50],
      [18, -22],
      [40, 0],
      [40, FOOTING],
    ],
    drum(metal, 0, 26),
  );
  const dial = new Part(100).ring(0, 0, 94, 8, metal);
  for (let mark = 0; mark < 48; mark++)
    dial.bar(...polar(mark % 4 ? 88 : 80, mark / 48), ...polar(93, mark / 48), 2, BRASS);
  const sun = new Part(52);
  for (let ray = 0; ray < 16; ray++) {
    const [turns, tip] = [ray / 16, polar(ray % 2 ? 40 : 50, ray / 16)];
    sun
      .shape([polar(26, turns - 0.035), tip, polar(26, turns)], BRICK[4])
      .shape([polar(26, turns), tip, polar(26, turns + 0.035)], BRICK[2]);
  }
  const face = new Part(30).ball(0, 0, 28, 28, BRASS).ring(0, 0, 28, 3, BRASS);
  for (const x of [-11, 11])
    face.oval(x, -5, 6, 4, (_, y) => (y > -4 ? BRASS[0] : undefined)).box(x - 5, -12, 10, 1, BRASS[1]);
  face
    .shape(
      [
        [0, -6],
        [4, 7],
        [0, 8],
      ],
      BRASS[1],
    )
    .oval(0, 12, 9, 5, (_, y) => (y > 14 ? BRASS[0] : undefined));
  const arm = new Part(100).bar(-26, 0, 90, 0, 4, BRASS).ball(-26, 0, 6, 6, metal);
  const parts = { stand, dial, rays: sun, face, arm, gear: wheel(44, 6, metal, 22), pinion: wheel(22, 4, BRICK, 11) };
  return Object.fromEntries(
    Object.entries(parts).map(([tag, part]) => [tag, part.done(palette, part === sun || part === face ? 0.12 : 0.36)]),
  );
}

/** Negative inside the heart, and -1 at its middle. */
function heartField(x: number, y: number): number {
  const [across, up] = [x / 74, 0.2 - y / 70];
  return across ** 2 + (up - Math.sqrt(Math.abs(across) + 0.01) * 0.62 + 0.2) ** 2 - 1;
}

export function heart(): Animations {
  const pipes = new Part(330);
  for (const side of [-1, 1]) {
    const runs = [
      [
        [18, -50],
        [30, -104],
        [30, -320],
      ],
      [
        [50, -40],
        [104, -92],
        [104, -320],
      ],
      [
        [50, 10],
        [128, 44],
        [128, 150],
      ],
      [
        [20, 40],
        [56, 84],
        [56, 150],
      ],
    ];
    for (const [[fromX, fromY], [x, y], [, endY]] of runs) {
      pipes
        .bar(side * fromX, fromY, side * x, y, 15, metal.slice(0, 5))
        .bar(side * x, y, side * x, endY, 15, metal.slice(0, 5))
        .ball(side * x, y, 11, 11, metal);
      for (let along = 28; along < Math.abs(endY - y); along += 44) {
        pipes.box(side * x - 10, y + along * Math.sign(endY - y), 20, 4, drum(BRASS, side * x, 10));
      }
    }
  }
  const isSeam = (x: number, y: number): boolean => cellNoise(x / 27, y / 27, { seed: 5 }).edge < 0.07;
  const shell = new Part(100).box(-90, -100, 180, 200, (x, y) => {
    const field = heartField(x, y);
    if (field > 0) return undefined;
    if (field > -0.14) return dither(metal, 0.36 - (x + y) / 420, x, y, 0.4);
    if (field > -0.18 || isSeam(x, y)) return FIRE[0];
    const fromLight = Math.hypot(Math.abs(x + 6) - 32, y + 44) / 120;
    return dither(BRICK, 0.5 - fromLight * 0.42 - x / 600 + field * -0.08, x, y, 0.5);
  });
  const veins = new Part(100).box(-90, -100, 180, 200, (x, y) => {
    const field = heartField(x, y);
    return field < -0.18 && isSeam(x, y) ? dither(FIRE, 0.62 - field * 0.5, x, y) : undefined;
  });
  return {
    pipes: pipes.done(palette, 0.5),
    shell: shell.done(palette),
    veins: veins.done(palette, 0.1),
    valve: wheel(14, 5, BRICK).done(palette),
  };
}
