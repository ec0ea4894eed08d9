// Where a map's cells lie and which of them touch, in each of Tiled's orientations.
import type { TileMap } from './tile-map';

/** The parts of a map that decide where its cells lie. */
export type MapGrid = Pick<TileMap, 'height' | 'tileWidth' | 'tileHeight' | 'orientation' | 'stagger' | 'renderOrder'>;

/** A cell of a map, in every layer. */
export interface MapCell {
  readonly column: number;
  readonly row: number;
}

type Point = { x: number; y: number };
type Rectangle = Point & { width: number; height: number };

/**
 * A staggered or hexagonal grid as lines of cells, with every other line shifted by half a cell. The lines are rows,
 * or columns if the grid is `transposed`.
 */
interface Lines {
  readonly transposed: boolean;
  /** A cell's size along its line and across it, in pixels. */
  readonly length: number;
  readonly depth: number;
  /** Pixels from one line to the next, and the depth of the zigzag where they interlock. */
  readonly pitch: number;
  readonly overlap: number;
  /** The lowest bit of a shifted line's number. */
  readonly parity: number;
}

const linesByStagger = /* @__PURE__ */ new WeakMap<object, Lines>();

function linesOf({ stagger, tileWidth, tileHeight }: MapGrid): Lines | undefined {
  if (!stagger) return undefined;
  const transposed = stagger.axis === 'x';
  // As in Tiled, sizes are rounded down to even, so that half a cell is whole pixels.
  const length = (transposed ? tileHeight : tileWidth) & ~1;
  const depth = (transposed ? tileWidth : tileHeight) & ~1;
  let lines = linesByStagger.get(stagger);
  if (lines?.length !== length || lines.depth !== depth) {
    const overlap = Math.trunc((depth - stagger.side) / 2);
    const parity = stagger.index === 'odd' ? 1 : 0;
    lines = { transposed, length, depth, pitch: overlap + stagger.side, overlap, parity };
    linesByStagger.set(stagger, lines);
  }
  return lines;
}

function shiftOf({ parity, length }: Lines, line: number): number {
  return (line & 1) === parity ? length / 2 : 0;
}

/** Adding 0 turns -0 into 0. */
function cellOf(column: number, row: number, transposed = false): MapCell {
  return transposed ? cellOf(row, column) : { column: column + 0, row: row + 0 };
}

/** The upright box round a cell, in pixels. A tile's picture stands on its bottom left corner. */
export function boxOfCell(grid: MapGrid, column: number, row: number): Rectangle {
  const { tileWidth: width, tileHeight: height } = grid;
  if (grid.orientation === 'isometric') {
    const x = Math.floor((grid.height * width) / 2) + ((column - row - 1) * width) / 2;
    return { x, y: ((column + row) * height) / 2, width, height };
  }
  const lines = linesOf(grid);
  if (!lines) return { x: column * width, y: row * height, width, height };
  const { length, depth, pitch } = lines;
  return lines.transposed
    ? { x: column * pitch, y: row * length + shiftOf(lines, column), width: depth, height: length }
    : { x: column * length + shiftOf(lines, row), y: row * pitch, width: length, height: depth };
}

/** The upright box round a rectangle of cells, in pixels. By default that is the whole of a finite map. */
export function boundsOfCells(
  map: MapGrid & Pick<TileMap, 'width'>,
  { x, y, width, height }: Readonly<Rectangle> = { x: 0, y: 0, width: map.width, height: map.height },
): Rectangle {
  // The second line may be the shifted one.
  const ends = (first: number, count: number): number[] =>
    count > 1 ? [first, first + 1, first + count - 1] : [first];
  const corners = ends(x, width).flatMap((column) =>
    ends(y, height).flatMap((row) => cornersOfCell(map, { column, row })),
  );
  const left = Math.min(...corners.map((corner) => corner.x));
  const top = Math.min(...corners.map((corner) => corner.y));
  if (width * height === 0) return { x: left, y: top, width: 0, height: 0 };
  const right = Math.max(...corners.map((corner) => corner.x));
  const bottom = Math.max(...corners.map((corner) => corner.y));
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The middle of a cell, in pixels. */
export function centreOfCell(map: MapGrid, { column, row }: MapCell): Point {
  const { x, y, width, height } = boxOfCell(map, column, row);
  return { x: x + width / 2, y: y + height / 2 };
}

/** A cell's outline in pixels, clockwise: a box, a diamond or a hexagon. */
export function cornersOfCell(map: MapGrid, { column, row }: MapCell): Point[] {
  const { x, y, width, height } = boxOfCell(map, column, row);
  const at = (across: number, down: number): Point => ({ x: x + across, y: y + down });
  const lines = linesOf(map);
  if (lines && map.orientation === 'hexagonal') {
    const { length, overlap, pitch } = lines;
    const along = [length / 2, length, length, length / 2, 0, 0];
    const across = [0, overlap, pitch, pitch + overlap, pitch, overlap];
    if (lines.transposed) return along.map((down, index) => at(across[index], down)).reverse();
    return across.map((down, index) => at(along[index], down));
  }
  if (!lines && map.orientation !== 'isometric') return [at(0, 0), at(width, 0), at(width, height), at(0, height)];
  return [at(width / 2, 0), at(width, height / 2), at(width / 2, height), at(0, height / 2)];
}

/** The cell whose outline holds a point. It may be outside the map. */
export function cellAt(map: MapGrid, x: number, y: number): MapCell {
  const { tileWidth, tileHeight } = map;
  if (map.orientation === 'isometric') {
    const across = (x - boxOfCell(map, 0, 0).x) / tileWidth - 0.5;
    return cellOf(Math.floor(y / tileHeight + across), Math.floor(y / tileHeight - across));
  }
  const lines = linesOf(map);
  if (!lines) return cellOf(Math.floor(x / tileWidth), Math.floor(y / tileHeight));
  const [along, across] = lines.transposed ? [y, x] : [x, y];
  const placeIn = (line: number): number => (along - shiftOf(lines, line)) / lines.length;
  let line = Math.floor(across / lines.pitch);
  const fromMiddle = Math.abs(placeIn(line) - Math.floor(placeIn(line)) - 0.5);
  // Beside a cell's point lie the cells of the line before.
  if (across - line * lines.pitch < 2 * fromMiddle * lines.overlap) line--;
  return cellOf(Math.floor(placeIn(line)), line, lines.transposed);
}

/** The four or six cells that share an edge with one, in order round it. Some may be outside the map. */
export function neighboursOf(map: MapGrid, { column, row }: MapCell): MapCell[] {
  const lines = linesOf(map);
  if (!lines)
    return [cellOf(column + 1, row), cellOf(column, row + 1), cellOf(column - 1, row), cellOf(column, row - 1)];
  const [place, line] = lines.transposed ? [row, column] : [column, row];
  const before = shiftOf(lines, line) > 0 ? place : place - 1;
  const at = (along: number, across: number): MapCell => cellOf(along, line + across, lines.transposed);
  const inLine = (along: number): MapCell[] => (map.orientation === 'hexagonal' ? [at(along, 0)] : []);
  return [
    ...inLine(place + 1),
    at(before + 1, 1),
    at(before, 1),
    ...inLine(place - 1),
    at(before, -1),
    at(before + 1, -1),
  ];
}

/** Visits every cell whose box reaches into an area of pixels, and a few round them, in the order that Tiled draws them. */
export function eachCellIn(
  grid: MapGrid,
  { x, y, width, height }: Readonly<Rectangle>,
  visit: (column: number, row: number) => void,
): void {
  const lines = linesOf(grid);
  const origin = boxOfCell(grid, 0, 0);
  if (grid.orientation === 'isometric') {
    // `column - row` counts half cells to the right, and `column + row` half cells down.
    const first = Math.floor((2 * (x - origin.x)) / origin.width) - 1;
    const end = (2 * (x + width - origin.x)) / origin.width;
    for (let sum = Math.floor((2 * y) / origin.height) - 1; sum < (2 * (y + height)) / origin.height; sum++) {
      for (let difference = first + ((first + sum) & 1); difference < end; difference += 2) {
        visit((sum + difference) / 2, (sum - difference) / 2);
      }
    }
    return;
  }
  const stepX = lines?.transposed ? lines.pitch : origin.width;
  const stepY = lines && !lines.transposed ? lines.pitch : origin.height;
  const margin = lines ? 2 : 0;
  const [left, right] = [Math.floor(x / stepX) - margin, Math.ceil((x + width) / stepX)];
  const [top, bottom] = [Math.floor(y / stepY) - margin, Math.ceil((y + height) / stepY)];
  const [leftward, upward] = [grid.renderOrder?.startsWith('left'), grid.renderOrder?.endsWith('up')];
  for (let row = top; row < bottom; row++) {
    if (lines?.transposed) {
      // The shifted columns are lower, so they cover the others.
      for (const parity of [1 - lines.parity, lines.parity]) {
        for (let column = left + ((left + parity) & 1); column < right; column += 2) visit(column, row);
      }
      continue;
    }
    for (let column = left; column < right; column++) {
      visit(leftward ? left + right - 1 - column : column, upward ? top + bottom - 1 - row : row);
    }
  }
}
