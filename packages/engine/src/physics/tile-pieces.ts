// What a tile collides as: convex pieces, from its kind or from the collision shapes drawn on it in Tiled.

import { drawnSize } from '../assets/tile-lookup';
import { CellFlags, type MapObject, type Tile, type TileMap, type Tileset } from '../assets/tile-map';
import { cos, sin } from '../core';

export interface Piece {
  /** x, y pairs from the cell's top left corner, clockwise on screen. */
  readonly points: Float64Array;
  readonly thin: boolean;
  readonly grip: number;
}

type Corner = readonly [x: number, y: number];

/** A thin tile holds things up by its top alone; this share of the cell counts as floor in queries. */
const THIN_DEPTH = 0.25;
const ELLIPSE_CORNERS = 12;

function box(width: number, height: number): Corner[] {
  return [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
}

function outlineOfKind(kind: string, width: number, height: number): Corner[] {
  const corners = box(width, height);
  if (kind === 'slope-up') return corners.toSpliced(0, 1);
  if (kind === 'slope-down') return corners.toSpliced(1, 1);
  return corners;
}

function outlineOfObject(object: MapObject): Corner[] {
  const { shape, width, height } = object;
  let corners: Corner[] = [];
  if (shape === 'polygon') corners = (object.points ?? []).map(({ x, y }) => [x, y]);
  if (shape === 'rectangle' || shape === 'capsule') corners = box(width, height);
  if (shape === 'ellipse') {
    corners = Array.from({ length: ELLIPSE_CORNERS }, (_, index) => {
      const turn = (index * 2 * Math.PI) / ELLIPSE_CORNERS;
      return [((1 + cos(turn)) * width) / 2, ((1 + sin(turn)) * height) / 2];
    });
  }
  const angle = (object.rotation * Math.PI) / 180;
  const snap = (value: number): number => Math.round(value * 1024) / 1024;
  return corners.map(([x, y]) => [
    snap(object.x + x * cos(angle) - y * sin(angle)),
    snap(object.y + x * sin(angle) + y * cos(angle)),
  ]);
}

/** Flips an outline as Tiled flips the picture, and stands it on the cell's bottom left corner as Tiled does. */
function flip(outline: Corner[], cell: number, width: number, height: number, cellHeight: number): Corner[] {
  const diagonal = (cell & CellFlags.flipDiagonal) !== 0;
  const [across, down] = diagonal ? [height, width] : [width, height];
  return outline.map((corner) => {
    const [x, y] = diagonal ? [corner[1], corner[0]] : corner;
    return [cell & CellFlags.flipX ? across - x : x, (cell & CellFlags.flipY ? down - y : y) + cellHeight - down];
  });
}

/** Cuts any outline, concave ones too, into convex pieces with upright sides. */
function slice(outline: Corner[]): Float64Array[] {
  const cuts = [...new Set(outline.map(([x]) => x))].sort((a, b) => a - b);
  const slices: Float64Array[] = [];
  for (let cut = 1; cut < cuts.length; cut++) {
    const [left, right] = [cuts[cut - 1], cuts[cut]];
    const crossings: Corner[] = [];
    for (const [index, [x0, y0]] of outline.entries()) {
      const [x1, y1] = outline[(index + 1) % outline.length];
      const heightAt = (x: number): number => y0 + ((x - x0) * (y1 - y0)) / (x1 - x0);
      if (Math.min(x0, x1) <= left && Math.max(x0, x1) >= right) crossings.push([heightAt(left), heightAt(right)]);
    }
    crossings.sort((a, b) => a[0] + a[1] - b[0] - b[1]);
    for (let i = 1; i < crossings.length; i += 2) {
      const [top, bottom] = [crossings[i - 1], crossings[i]];
      const points = [left, top[0], right, top[1]];
      if (bottom[1] - top[1] > 1e-9) points.push(right, bottom[1]);
      if (bottom[0] - top[0] > 1e-9) points.push(left, bottom[0]);
      if (points.length > 4) slices.push(Float64Array.from(points));
    }
  }
  return slices;
}

/** The pieces of one cell. `solidLayer` makes a tile that says nothing about collision a full block. */
export function piecesOf(
  map: TileMap,
  tileset: Tileset | undefined,
  tile: Tile | undefined,
  cell: number,
  solidLayer: boolean,
): Piece[] {
  const { tileWidth, tileHeight } = map;
  const kind = tile?.kind ?? '';
  if (tile?.properties.solid === false) return [];
  const thin = kind === 'thin';
  const grip = typeof tile?.properties.grip === 'number' ? tile.properties.grip : 1;
  let outlines: Corner[][] = [];
  if (tileset && tile?.collision?.length) {
    const width = tile.region?.width ?? tile.image?.width ?? tileset.tileWidth;
    const height = tile.region?.height ?? tile.image?.height ?? tileset.tileHeight;
    const drawn = drawnSize(map, tileset, width, height);
    const [scaleX, scaleY] = tileset.fit ? [drawn.width / width, drawn.height / height] : [1, 1];
    outlines = tile.collision.map((object) => {
      const scaled = outlineOfObject(object).map(([x, y]): Corner => [x * scaleX, y * scaleY]);
      const flipped = flip(scaled, cell, drawn.width, drawn.height, tileHeight);
      return flipped.map(([x, y]) => [x + drawn.offsetX, y + drawn.offsetY]);
    });
  } else if (thin) {
    outlines = [box(tileWidth, tileHeight * THIN_DEPTH)];
  } else if (solidLayer || tile?.properties.solid === true || ['solid', 'slope-up', 'slope-down'].includes(kind)) {
    outlines = [flip(outlineOfKind(kind, 1, 1), cell, 1, 1, 1).map(([x, y]) => [x * tileWidth, y * tileHeight])];
  }
  return outlines.flatMap(slice).map((points) => ({ points, thin, grip }));
}

/** The part of a piece that lies in the cell `column`, `row` cells away from its own, in that cell's coordinates. */
export function clipToCell(piece: Piece, column: number, row: number, width: number, height: number): Piece[] {
  let corners: Corner[] = [];
  for (let i = 0; i < piece.points.length; i += 2) {
    corners.push([piece.points[i] - column * width, piece.points[i + 1] - row * height]);
  }
  const sides: ((corner: Corner) => number)[] = [([x]) => x, ([, y]) => y, ([x]) => width - x, ([, y]) => height - y];
  for (const inside of sides) {
    corners = corners.flatMap((from, index, all): Corner[] => {
      const to = all[(index + 1) % all.length];
      const kept = inside(from) >= 0 ? [from] : [];
      if (inside(from) * inside(to) >= 0) return kept;
      const share = inside(from) / (inside(from) - inside(to));
      return [...kept, [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]];
    });
  }
  return corners.length < 3 ? [] : [{ ...piece, points: Float64Array.from(corners.flat()) }];
}
