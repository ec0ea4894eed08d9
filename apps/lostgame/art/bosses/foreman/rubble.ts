// Fallen rocks, the rubble round a drill in the wall, and smoke.
import { type Animations, createRandom, type Point, ramp, shade } from '@lostgame/pipeline/art';
import { Cel, reach, times } from '../../actors/kit/cel';
import { FLAME, INK, WHITE } from '../../actors/kit/colours';
import { ball } from './brushes';

const STONE = ramp('47293a 6b3c40 955846 c58552 e8c08c');
const STEAM = ramp('7c7498 b4aecc e4e0f0 ffffff');

/** Cut in facets that meet off its middle. */
function drawStone(cel: Cel, at: Point, radius: number, seed: number): void {
  const random = createRandom(seed);
  const corners = times(8, (phase): Point => {
    const [x, y] = reach([0, 0], phase * 360 + 22, radius * (1.02 + random.next() * 0.16));
    return [at[0] + x, at[1] + y * 0.86];
  });
  const peak: Point = [at[0] + radius * (random.next() * 0.5 - 0.25), at[1] - radius * 0.25];
  cel.layer(INK, (part) =>
    corners.forEach((corner, index) => {
      const next = corners[(index + 1) % corners.length];
      const light = 0.5 - (corner[1] + next[1] - 2 * at[1]) / (4 * radius) + (corner[0] - at[0]) / (8 * radius);
      part.polygon([peak, corner, next], shade(STONE, light));
    }),
  );
}

function rock(seed: number): Cel {
  const cel = new Cel(32);
  drawStone(cel, [0, 0], 12, seed);
  return cel;
}

/** Its pivot is on the face of a wall that lies to the right. */
function crater(): Cel {
  const cel = new Cel(52, 72, [14, 36]);
  const stones = [
    [20, -12, 9],
    [21, 9, 9],
    [7, -21, 7],
    [8, 20, 7],
    [12, -2, 11],
    [2, -11, 6],
    [3, 10, 6],
  ];
  for (const [index, [x, y, radius]] of stones.entries()) drawStone(cel, [x, y], radius, index + 9);
  return cel;
}

/** Lumps that swell, then are eaten away from below. */
function cloud(age: number, size: number, colours: readonly number[]): Cel {
  const cel = new Cel(4 * size);
  const grown = size * (0.5 + 0.6 * Math.sqrt(age));
  const bite = Math.max(0, age - 0.35) * 2.1 * grown;
  const lumps = [
    [-0.5, -0.15, 0.66],
    [0.15, -0.4, 0.72],
    [0.55, 0.15, 0.56],
    [-0.1, 0.25, 0.7],
  ];
  for (const [x, y, share] of lumps) {
    const at: Point = [x * grown, y * grown];
    const paint = ball(at, share * grown, colours);
    cel.disc(at, share * grown, (px, py) => (Math.hypot(px, py - 0.45 * grown) < bite ? undefined : paint(px, py)));
  }
  return cel;
}

export function rubbleAnimations(): Animations {
  const once = (cels: Cel[], durations: number): Animations[string] => ({
    frames: cels.map(({ raster }) => raster),
    pivot: cels[0].pivot,
    durations,
    loop: false,
  });
  const heat = [...STEAM.slice(0, 1), FLAME[1], FLAME[2], FLAME[3], FLAME[4], WHITE, WHITE];
  return {
    rock: once([1, 2, 3].map(rock), 100),
    crater: once([crater()], 100),
    smoke: once(
      times(8, (age) => cloud(age, 9, STEAM)),
      90,
    ),
    blast: once(
      times(8, (age, index) => cloud(age, 22, heat.slice(Math.max(0, 3 - index), 7 - Math.floor(index * 0.7)))),
      55,
    ),
  };
}
