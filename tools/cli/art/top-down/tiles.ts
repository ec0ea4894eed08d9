// The ground. Water, paths and rock are corner sets of 16 tiles, which Tiled's terrain brush can paint.
import { cellNoise, hash, type Ink, Raster, ramp, shade, valueNoise } from '@lostgame/pipeline/art';
import { CREAM, EARTH, GRASS, INK, LEAF, SHADOW, STONE, WATER, WOOD } from './colours';

/** A tile's pictures, of which several are an animation, and what it stops. */
export interface Tile {
  readonly frames: readonly Raster[];
  readonly stops?: 'all' | 'feet';
}

const FLOOR = ramp('4c4464 5f5678 696082 7c7292');
const ROOF = ramp('161226 1d1830 2a2342 4e4868 706a88');

function paint(ink: (x: number, y: number) => Ink | undefined): Raster {
  return new Raster(16, 16).fill(ink);
}

/** Noise that repeats with the tile. */
function wobble(x: number, y: number, seed = 0): number {
  return valueNoise(x / 4, y / 4, { periodX: 4, periodY: 4, seed });
}

/** Pixels from a point to the tile's marked corners, and the sides and area between them. Bits are NW, NE, SW, SE. */
function distanceTo(corners: number, x: number, y: number): number {
  const has = (bits: number): boolean => (corners & bits) === bits;
  const [west, east, north, south] = [x + 0.5, 15.5 - x, y + 0.5, 15.5 - y];
  if (has(15)) return 0;
  const distances = [
    has(1) && Math.hypot(west, north),
    has(2) && Math.hypot(east, north),
    has(4) && Math.hypot(west, south),
    has(8) && Math.hypot(east, south),
    has(3) && north,
    has(12) && south,
    has(5) && west,
    has(10) && east,
  ];
  return Math.min(...distances.filter((distance) => distance !== false));
}

function water(corners: number, step: number, bank: readonly number[]): Raster {
  const depthAt = (x: number, y: number): number => 12.6 + 2 * wobble(x, y) - distanceTo(corners, x, y);
  return paint((x, y) => {
    const depth = depthAt(x, y);
    if (depth < 0) return depth > -1.2 ? bank[0] : undefined;
    // Only a north bank shows its face.
    if (y > 0 && depthAt(x, Math.max(-0.5, y - 3)) < 0) return bank[hash(x, 0) < 0.4 ? 1 : 2];
    const shore = Math.min(depth, depthAt(x, Math.max(-0.5, y - 3)));
    if (shore < [0.9, 1.4, 1.9, 1.4][step]) return WATER[shore < 0.9 && hash(x, y, step) < 0.6 ? 4 : 3];
    if (shore < 4 + 2 * wobble(x, y, 3)) return WATER[2];
    const ripple = y % 8 === 3 && (x + (y > 8 ? 9 - step : step) + 16) % 16 < [3, 4, 4, 2][step];
    return WATER[ripple ? 2 : 1];
  });
}

function path(corners: number): Raster {
  return paint((x, y) => {
    const depth = 9.5 + 4 * wobble(x, y, 5) + hash(x, y) - distanceTo(corners, x, y);
    if (depth < 0) return depth > -1.5 && hash(x, y, 1) < 0.5 ? GRASS[1] : undefined;
    if (depth < 1.2) return EARTH[1];
    return EARTH[hash(x >> 1, y, corners) < 0.05 ? 1 : hash(x >> 1, y, 9) < 0.06 ? 3 : 2];
  });
}

function grass(seed: number): Raster {
  const picture = paint(() => GRASS[2]);
  for (let tuft = 0; tuft < seed; tuft++) {
    const [x, y] = [1 + Math.floor(hash(tuft, seed) * 12), 2 + Math.floor(hash(seed, tuft, 4) * 13)];
    const colour = GRASS[tuft % 2 ? 3 : 1];
    picture
      .set(x, y - 1, colour)
      .set(x + 1, y, colour)
      .rect(x + 2, y - 2, 1, 2, colour);
  }
  return picture;
}

function floor(seed: number): Raster {
  return paint((x, y) => {
    const [here, above] = [y, y - 1].map((row) => hash(x >> 1, row, seed) < 0.012 * seed);
    return FLOOR[here ? 3 : above ? 0 : wobble(x, y, 2) > 0.68 && (x + y) % 2 ? 2 : 1];
  });
}

/** The top of a mass of rock, with a rim where it ends. */
function top(corners: number, colours: readonly number[]): Raster {
  return paint((x, y) => {
    const depth = 15.5 + 2 * wobble(x, y, 7) - distanceTo(corners, x, y);
    // Round a south corner the cliff shows, and round a north one the ground.
    if (depth < -0.5) return y > 7 && (corners & 12) === 0 ? STONE[1] : undefined;
    if (depth < 1) return colours[0];
    if (depth < 4.5) return colours[depth < 2.8 ? 4 : 3];
    return colours[depth < 7 || hash(x >> 1, y, 8) < 0.05 ? 2 : 1];
  });
}

/** A cliff, two tiles wide and two high. */
function cliff(): Raster {
  const cellAt = (x: number, y: number): ReturnType<typeof cellNoise> =>
    cellNoise(x / 8, y / 11, { periodX: 4, seed: 3, jitter: 0.8 });
  return new Raster(32, 32).fill((x, y) => {
    const differs = (dx: number, dy: number): boolean => cellAt(x, y).id !== cellAt(x + dx, y + dy).id;
    if (y < 1 + 2 * wobble(x, 0) || y > 30 || differs(1, 0) || differs(0, 1)) return STONE[0];
    return shade(STONE, 0.55 - y / 110 + (differs(0, -2) || differs(-1, 0) ? 0.22 : 0) + (cellAt(x, y).id - 0.5) / 5);
  });
}

function mouth(): Raster {
  const picture = cliff().ellipse(16, 26, 15, 21, (_, y) => STONE[y < 16 ? 3 : 2]);
  return picture.ellipse(16, 27, 12.5, 19.5, (x, y) => (y > 27 && (x + y) % 2 ? STONE[0] : 0x100c1c));
}

function bridge(rail: number): Raster {
  const picture = paint((x, y) => WOOD[x % 4 === 3 ? 1 : hash(x >> 2, y >> 2, rail) < 0.3 ? 3 : 2]);
  return picture.rect(0, rail, 16, 3, (_, y) => WOOD[[3, 1, 0][y - rail]]).rect(6, rail, 3, 3, WOOD[0]);
}

function flowers(petal: number, step: number): Raster {
  const picture = new Raster(16, 16);
  for (const [index, [x, y]] of [
    [3, 4],
    [11, 7],
    [6, 11],
  ].entries()) {
    const at = x + (index % 2 === step ? 1 : 0);
    picture
      .rect(x, y + 1, 1, 3, GRASS[0])
      .rect(at - 1, y, 3, 1, petal)
      .rect(at, y - 1, 1, 3, petal)
      .set(at, y, 0xffcf5c);
  }
  return picture;
}

function lily(): Raster {
  const picture = new Raster(16, 16).ellipse(7, 9, 5, 3.4, (x, y) =>
    x > 7 && y === 9 ? undefined : LEAF[y > 9 ? 2 : 3],
  );
  return picture.rect(5, 6, 3, 2, 0xffa8c8).set(6, 5, CREAM).ellipse(13, 3, 2.4, 1.6, LEAF[3]);
}

function pebbles(): Raster {
  return new Raster(16, 16).ellipse(5, 6, 2.4, 1.6, STONE[2]).ellipse(11, 11, 1.6, 1.2, STONE[3]).outline([INK, 110]);
}

function series(name: string, count: number, make: (index: number) => Tile): Record<string, Tile> {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [`${name}-${index}`, make(index)]));
}

function quarter(picture: Raster, index: number): Raster {
  return picture.crop((index % 2) * 16, (index >> 1) * 16, 16, 16);
}

function pool(bank: readonly number[]): (corners: number) => Tile {
  return (corners) => ({ frames: [0, 1, 2, 3].map((step) => water(corners, step, bank)), stops: 'feet' });
}

/** The names of the corner sets. A tile's number in its set says which of its corners are inside. */
export const CORNER_SETS = ['pond', 'pool', 'path', 'hill', 'rock'];

/** Every tile, by name. */
export const TILES: Record<string, Tile> = {
  ...series('pond', 16, pool([GRASS[0], WOOD[0], WOOD[1]])),
  ...series('pool', 16, pool([FLOOR[3], ROOF[2], STONE[0]])),
  ...series('path', 16, (corners) => ({ frames: [path(corners)] })),
  ...series('hill', 16, (corners) => ({ frames: [top(corners, [LEAF[0], ...GRASS.slice(0, 4)])], stops: 'all' })),
  ...series('rock', 16, (corners) => ({ frames: [top(corners, ROOF)], stops: 'all' })),
  ...series('grass', 6, (seed) => ({ frames: [grass(seed)] })),
  ...series('floor', 6, (seed) => ({ frames: [floor(seed)] })),
  ...series('cliff', 4, (index) => ({ frames: [quarter(cliff(), index)], stops: 'all' })),
  ...series('mouth', 4, (index) => ({ frames: [quarter(mouth(), index)], stops: index < 2 ? 'all' : undefined })),
  ...series('bridge', 2, (index) => ({ frames: [bridge(index * 13)] })),
  ...series('flowers', 2, (index) => ({ frames: [0, 1].map((step) => flowers([CREAM, 0xff8fa8][index], step)) })),
  lily: { frames: [lily()] },
  pebbles: { frames: [pebbles()] },
  shadow: { frames: [paint((x, y) => (y < 3 + 3 * wobble(x, 0) ? SHADOW : undefined))] },
};
