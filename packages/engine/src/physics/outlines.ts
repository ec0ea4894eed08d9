// Geometry for building terrain: the outlines of Tiled's shapes, cut into convex pieces and along the grid.

import type { MapObject } from '../assets/tile-map';
import { cos, sin } from '../core';

export type Corner = readonly [x: number, y: number];

const ELLIPSE_CORNERS = 12;
/** In pixels. */
const LINE_THICKNESS = 1;
/** Slicing takes time by the square of this. */
const MAX_CORNERS = 2000;
const MAX_PIECES = 500_000;

/** Counts the pieces made for one terrain, so that a map too intricate to hold is refused before memory runs out. */
export class Budget {
  private spent = 0;

  spend(pieces: number): void {
    this.spent += pieces;
    if (!(this.spent <= MAX_PIECES)) {
      throw new Error("cut along the grid, the map's collision shapes make more than the limit of 500,000 pieces");
    }
  }
}

/** An ellipse of the given radii, pulled apart to fill a box. */
function rounded(width: number, height: number, radiusX: number, radiusY: number): Corner[] {
  const quarter = ELLIPSE_CORNERS / 4;
  return [0, 1, 2, 3].flatMap((corner) =>
    Array.from({ length: quarter + 1 }, (_, step): Corner => {
      const angle = ((corner * quarter + step) * 2 * Math.PI) / ELLIPSE_CORNERS;
      const x = corner === 0 || corner === 3 ? width - radiusX : radiusX;
      const y = corner < 2 ? height - radiusY : radiusY;
      return [x + cos(angle) * radiusX, y + sin(angle) * radiusY];
    }),
  );
}

/** A shape's corners, measured from its origin. A polyline is closed if it ends where it began. */
export function outlineOf({ shape, width, height, points = [] }: MapObject): { corners: Corner[]; closed: boolean } {
  if (shape === 'ellipse') return { corners: rounded(width, height, width / 2, height / 2), closed: true };
  if (shape === 'rectangle' || shape === 'capsule') {
    const radius = shape === 'capsule' ? Math.min(width, height) / 2 : 0;
    return { corners: rounded(width, height, radius, radius), closed: true };
  }
  if (points.length > MAX_CORNERS) throw new Error(`a ${shape} has ${points.length} points, and the limit is 2,000`);
  const corners = points.map(({ x, y }): Corner => [x, y]);
  const meets = (axis: number): boolean => Math.abs(corners[0][axis] - corners[corners.length - 1][axis]) < 0.5;
  return { corners, closed: shape === 'polygon' || (corners.length > 3 && meets(0) && meets(1)) };
}

function rangeOf(corners: readonly Corner[], axis: number): [min: number, max: number] {
  const values = corners.map((corner) => corner[axis]);
  return [Math.min(...values), Math.max(...values)];
}

export function middleOf(corners: readonly Corner[]): number {
  const [left, right] = rangeOf(corners, 0);
  return (left + right) / 2;
}

/** A strip for each segment of a line. Floors grow downward and walls toward `middleX`, so the drawn face stays put. */
export function thicken(line: readonly Corner[], middleX: number): Corner[][] {
  return line.slice(1).map(([x1, y1], index) => {
    const [x0, y0] = line[index];
    const isWall = Math.abs(y1 - y0) > 2 * Math.abs(x1 - x0);
    const dx = isWall ? ((x0 + x1) / 2 > middleX ? -LINE_THICKNESS : LINE_THICKNESS) : 0;
    const dy = isWall ? 0 : LINE_THICKNESS;
    return [line[index], [x1, y1], [x1 + dx, y1 + dy], [x0 + dx, y0 + dy]];
  });
}

/** Cuts any outline, concave ones too, into convex pieces with upright sides. */
export function slice(outline: readonly Corner[], budget: Budget): Float64Array[] {
  const cuts = [...new Set(outline.map(([x]) => x))].sort((a, b) => a - b);
  if (!outline.flat().every(Number.isFinite)) throw new Error('a collision shape has a corner that is not finite');
  const slices: Float64Array[] = [];
  for (let cut = 1; cut < cuts.length; cut++) {
    const [left, right] = [cuts[cut - 1], cuts[cut]];
    const crossings: Corner[] = [];
    for (let index = 0; index < outline.length; index++) {
      const from = outline[index];
      const to = outline[(index + 1) % outline.length];
      if (Math.min(from[0], to[0]) > left || Math.max(from[0], to[0]) < right) continue;
      const heightAt = (x: number): number => from[1] + ((x - from[0]) * (to[1] - from[1])) / (to[0] - from[0]);
      crossings.push([heightAt(left), heightAt(right)]);
    }
    budget.spend(crossings.length / 2);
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

/** The part of a convex outline on one side of a line. `side` is 1 to keep what is above `bound`, or -1. */
function clip(corners: readonly Corner[], axis: number, bound: number, side: number): Corner[] {
  const kept: Corner[] = [];
  for (const [index, from] of corners.entries()) {
    const to = corners[(index + 1) % corners.length];
    const [start, end] = [(from[axis] - bound) * side, (to[axis] - bound) * side];
    if (start >= 0) kept.push(from);
    if (start * end >= 0) continue;
    const along = from[1 - axis] + ((to[1 - axis] - from[1 - axis]) * start) / (start - end);
    kept.push(axis === 0 ? [bound, along] : [along, bound]);
  }
  return kept;
}

/** The part of a convex outline in one column (axis 0) or row (axis 1), starting from the top of its left side. */
function band(corners: readonly Corner[], axis: number, index: number, size: number): Corner[] {
  const part = clip(clip(corners, axis, index * size, 1), axis, (index + 1) * size, -1);
  const first = part.reduce((best, [x, y], at) => ((x - part[best][0] || y - part[best][1]) < 0 ? at : best), 0);
  return [...part.slice(first), ...part.slice(0, first)];
}

/** The part of a piece that lies in one cell, in that cell's coordinates. */
export interface CellPart {
  readonly column: number;
  readonly row: number;
  readonly points: Float64Array;
  /** True if its top is where the grid cut it off from the part above. */
  readonly continuesAbove: boolean;
}

/** Cuts a convex piece along the grid. With `topOnly`, the cells under its top edge are left out. */
export function cutAlongGrid(
  corners: readonly Corner[],
  width: number,
  height: number,
  topOnly: boolean,
  budget: Budget,
): CellPart[] {
  const [left, right] = rangeOf(corners, 0);
  const firstColumn = Math.floor(left / width);
  const length = Math.ceil(right / width) - firstColumn;
  budget.spend(length);
  // Every column is counted before any is cut into rows, so that a huge shape is refused at once.
  const columns = Array.from({ length }, (_, index) => {
    const strip = band(corners, 0, firstColumn + index, width);
    const [top, bottom] = rangeOf(topOnly ? strip.slice(0, 2) : strip, 1);
    const firstRow = Math.floor(top / height);
    const rows = strip.length < 3 ? 0 : Math.max(1, Math.ceil(bottom / height) - firstRow);
    budget.spend(rows - 1);
    return { column: firstColumn + index, strip, firstRow, rows };
  });
  const parts: CellPart[] = [];
  for (const { column, strip, firstRow, rows } of columns) {
    for (let index = 0; index < rows; index++) {
      const row = firstRow + index;
      const part = band(strip, 1, row, height);
      const points = new Float64Array(part.length * 2);
      for (const [at, [x, y]] of part.entries()) {
        points[2 * at] = x - column * width;
        points[2 * at + 1] = y - row * height;
      }
      if (part.length >= 3) parts.push({ column, row, points, continuesAbove: index > 0 });
    }
  }
  return parts;
}
