// Stones are the cells of a weighted Voronoi diagram, cut to the shape of the ground and shaded as faceted lumps.
import { type Colour, hash, type Point, type Raster } from '@lostgame/pipeline/art';
import { TILE } from '../../src/view/scenery/terrain-grid';
import { type Pattern, variantAt } from '../../src/view/scenery/tile-sheets';

/** Keeps the points for which x * normalX + y * normalY <= limit. */
export type Cut = readonly [normalX: number, normalY: number, limit: number];

/** How a kind of rock breaks. */
export interface Grain {
  readonly pattern: Pattern;
  /** The number of stones in a cell is one of these. */
  readonly counts: readonly number[];
  /** Stones are `stretch` times as long as they are wide, along `angle`. */
  readonly stretch: number;
  readonly angle: number;
  /** Pixels worn off each corner. */
  readonly wear: number;
  /** Pixels of sloping border round a stone's face. */
  readonly bevel: number;
  readonly finish: 'pitted' | 'layered' | 'glassy';
}

export interface Stone {
  /** The stone's centre, from the middle of the cell being drawn. */
  readonly x: number;
  readonly y: number;
  readonly weight: number;
  /** Which cell it belongs to, counted from the one being drawn. */
  readonly column: number;
  readonly row: number;
  /** The same wherever this stone appears. */
  readonly id: number;
}

/** Toward the light: above and a little to the left. */
const LIGHT: Point = [-0.42, -0.91];

/** The stones of one of the pattern's cells and of the cells round it. */
export function stonesAround(grain: Grain, variant: number): Stone[] {
  const stones: Stone[] = [];
  const reach = grain.counts.includes(0) ? 3 : 2;
  for (let row = -reach; row <= reach; row++) {
    for (let column = -reach; column <= reach; column++) {
      const cell = variantAt(grain.pattern, variant + column, row);
      const count = grain.counts[Math.floor(hash(cell, 0, 5) * grain.counts.length)];
      for (let index = 0; index < count; index++) {
        const turn = (hash(cell, 1, 5) + index / count) * Math.PI * 2;
        const out = count === 1 ? hash(cell, 2, 5) * 7 : 5 + hash(cell, index, 6) * 2;
        const [x, y] = [column * TILE + Math.cos(turn) * out, row * TILE + Math.sin(turn) * out];
        stones.push({ x, y, column, row, weight: count === 1 ? hash(cell, 3, 5) * 60 : 0, id: cell * 4 + index });
      }
    }
  }
  return stones;
}

/** The corners of a stone that is hemmed in by `others` and by `cuts`. */
export function outlineOf(
  grain: Grain,
  stone: Stone,
  others: readonly Stone[],
  cuts: readonly Cut[],
  reach: number,
): Point[] {
  const [alongX, alongY] = [Math.cos(grain.angle), Math.sin(grain.angle)];
  const squash = ({ x, y }: Stone): Point => {
    const along = x * alongX + y * alongY;
    const across = y * alongX - x * alongY;
    const [long, wide] = [along / grain.stretch, across * grain.stretch];
    return [long * alongX - wide * alongY, long * alongY + wide * alongX];
  };
  const power = (of: Stone): number => squash(of)[0] * of.x + squash(of)[1] * of.y - of.weight;
  let corners: Point[] = [
    [-reach, -reach],
    [reach, -reach],
    [reach, reach],
    [-reach, reach],
  ];
  const [ownX, ownY] = squash(stone);
  for (const other of others) {
    if (other === stone) continue;
    const [x, y] = squash(other);
    corners = clip(corners, [2 * (x - ownX), 2 * (y - ownY), power(other) - power(stone)]);
  }
  return wearCorners(cuts.reduce(clip, corners), grain.wear, stone.id);
}

function clip(corners: Point[], [normalX, normalY, limit]: Cut): Point[] {
  const beyond = (point: Point): number => point[0] * normalX + point[1] * normalY - limit;
  if (corners.every((corner) => beyond(corner) <= 0)) return corners;
  return corners.flatMap((from, index): Point[] => {
    const to = corners[(index + 1) % corners.length];
    const kept = beyond(from) <= 0 ? [from] : [];
    if (beyond(from) <= 0 === beyond(to) <= 0) return kept;
    const share = beyond(from) / (beyond(from) - beyond(to));
    return [...kept, [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]];
  });
}

function wearCorners(corners: Point[], wear: number, id: number): Point[] {
  return corners.flatMap(([x, y], index) =>
    [corners.length - 1, 1].map((step): Point => {
      const [toX, toY] = corners[(index + step) % corners.length];
      const share = Math.min(0.36, (wear * (0.6 + hash(id, index, 9))) / (Math.hypot(toX - x, toY - y) || 1));
      return [x + (toX - x) * share, y + (toY - y) * share];
    }),
  );
}

/** How one stone is coloured. Levels are steps of `ramp`. */
export interface StoneLight {
  readonly ramp: readonly Colour[];
  /** The level of its face. */
  readonly level: number;
  /** Steps between its face and its brightest side. */
  readonly relief: number;
  /** The crack round it. */
  readonly seam: (x: number, y: number) => Colour;
}

/** Paints a stone on a square picture whose middle is the middle of the cell. */
export function paintStone(tile: Raster, grain: Grain, id: number, corners: readonly Point[], light: StoneLight): void {
  const sides = corners.flatMap(([x, y], index): Cut[] => {
    const [toX, toY] = corners[(index + 1) % corners.length];
    const length = Math.hypot(toX - x, toY - y);
    return length < 0.05 ? [] : [[(toY - y) / length, (x - toX) / length, (x * (toY - y) + y * (x - toX)) / length]];
  });
  if (sides.length < 3) return;
  const half = tile.width / 2;
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [left, top] = [Math.floor(Math.min(...xs)) - 1, Math.floor(Math.min(...ys)) - 1];
  const [width, height] = [Math.max(...xs) + 2 - left, Math.max(...ys) + 2 - top];

  tile.rect(left + half, top + half, width, height, (column, row) => {
    const x = column - half + 0.5;
    const y = row - half + 0.5;
    let gap = 99;
    let facing = 0;
    let depth = 99;
    for (const side of sides) {
      const inside = side[2] - x * side[0] - y * side[1];
      if (inside < -0.6) return undefined;
      const lit = side[0] * LIGHT[0] + side[1] * LIGHT[1];
      // Tops and undersides are broad and flanks are narrow, which makes a stone look heavy.
      const scaled = inside / (0.75 + Math.abs(lit) * 0.55);
      gap = Math.min(gap, inside);
      if (scaled >= depth) continue;
      depth = scaled;
      facing = lit;
    }
    if (gap < 0.5) return light.seam(x, y);
    const relief =
      depth < grain.bevel
        ? bevelLight(facing, gap, grain)
        : faceLight(grain, id, x - left - width / 2, y - top - height / 2, facing);
    return light.ramp[Math.max(0, Math.min(light.ramp.length - 1, Math.round(light.level + relief * light.relief)))];
  });
}

function bevelLight(facing: number, gap: number, grain: Grain): number {
  if (facing > 0.72 && gap < 1.5) return grain.finish === 'glassy' ? 1.5 : 1;
  if (facing > 0.3) return 0.5;
  if (facing < -0.6) return gap < 1.5 ? -1 : -0.5;
  return facing < -0.1 ? -0.5 : 0;
}

/** Marks on a stone's face, at (x, y) from its middle. */
function faceLight(grain: Grain, id: number, x: number, y: number, facing: number): number {
  if (grain.finish === 'glassy') {
    const streak = Math.abs(x + y * 0.7 + 2 - hash(id, 0, 12) * 4);
    if (streak < 0.6 && hash(id, 1, 12) < 0.5) return 0.7;
    return facing > 0.2 ? 0.35 : facing < -0.3 ? -0.4 : 0;
  }
  if (grain.finish === 'layered') {
    const across = Math.floor(y * Math.cos(grain.angle) - x * Math.sin(grain.angle));
    return hash(id, across, 13) < 0.3 && hash(id + across, Math.floor(x / 6), 14) < 0.6 ? -0.4 : 0;
  }
  const fleck = hash(id * 64 + Math.floor(x / 2 + (Math.floor(y) & 1) * 0.5), Math.floor(y), 15);
  const turn = hash(id, 2, 12) * 1.6 - 0.3;
  const shaded = x * Math.sin(turn) + y * Math.cos(turn) + (fleck - 0.5) * 1.6 > 1.2;
  if (fleck < 0.05) return -0.5;
  return shaded ? -0.3 : fleck > 0.95 ? 0.5 : 0.12;
}
