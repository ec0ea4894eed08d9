// Painting a terrain grid. Rows are never changed in place, and those that stay the same are shared with the old grid.

export type Rows = readonly string[];
/** A column and a row, from 0 at the top left. A thing's may have fractions. */
export type Cell = readonly [column: number, row: number];

/** A rectangle of cells. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

const CAVE = '.';
const SKY = ' ';
/** How far, in cells, to look for what lies behind a cell that is emptied. */
const BACKDROP_REACH = 4;

export function isOpen(character: string | undefined): boolean {
  return character === CAVE || character === SKY;
}

export function wholeArea(rows: Rows): Area {
  return { left: 0, top: 0, width: rows[0].length, height: rows.length };
}

export function contains({ left, top, width, height }: Area, [column, row]: Cell): boolean {
  return column >= left && column < left + width && row >= top && row < top + height;
}

/** The cell of the grid that is nearest to a place. */
export function nearestCell(rows: Rows, [column, row]: Cell): Cell {
  const within = (place: number, size: number): number => Math.max(0, Math.min(size - 1, Math.floor(place)));
  return [within(column, rows[0].length), within(row, rows.length)];
}

/** The rectangle with these two cells in opposite corners. */
export function areaBetween([x0, y0]: Cell, [x1, y1]: Cell): Area {
  return { left: Math.min(x0, x1), top: Math.min(y0, y1), width: Math.abs(x1 - x0) + 1, height: Math.abs(y1 - y0) + 1 };
}

export function cellsIn({ left, top, width, height }: Area): Cell[] {
  return Array.from({ length: width * height }, (_, index) => [
    left + (index % width),
    top + Math.floor(index / width),
  ]);
}

/** Both ends and the cells between, so that a quick stroke leaves no gaps. */
export function cellsAlong([x0, y0]: Cell, [x1, y1]: Cell): Cell[] {
  const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0));
  const at = (from: number, to: number, step: number): number => Math.round(from + ((to - from) * step) / (steps || 1));
  return Array.from({ length: steps + 1 }, (_, step) => [at(x0, x1, step), at(y0, y1, step)]);
}

/** The cells that are joined to this one by their sides and are like it. Cave and sky are alike. */
export function cellsJoinedTo(rows: Rows, start: Cell): Cell[] {
  const kindAt = ([column, row]: Cell): string | undefined =>
    isOpen(rows[row]?.[column]) ? CAVE : rows[row]?.[column];
  const kind = kindAt(start);
  const width = rows[0].length;
  const found = new Map([[start[1] * width + start[0], start]]);
  for (const [x, y] of found.values()) {
    const neighbours: Cell[] = [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ];
    for (const next of neighbours) if (kindAt(next) === kind) found.set(next[1] * width + next[0], next);
  }
  return [...found.values()];
}

/** Cave or sky, whichever is nearest. */
export function backdropAt(rows: Rows, [x, y]: Cell): string {
  for (let reach = 0; reach <= BACKDROP_REACH; reach++) {
    const around = [rows[y - reach]?.[x], rows[y]?.[x - reach], rows[y]?.[x + reach], rows[y + reach]?.[x]];
    const open = around.find(isOpen);
    if (open) return open;
  }
  return CAVE;
}

/** Cells outside the grid are passed over. If nothing changes, it gives the same `rows`. */
export function paint(rows: Rows, cells: readonly Cell[], characterAt: (cell: Cell) => string): Rows {
  const changed = new Map<number, string[]>();
  for (const cell of cells) {
    const [column, row] = cell;
    const before = rows[row]?.[column];
    const character = before && characterAt(cell);
    if (character === before) continue;
    const line = changed.get(row) ?? [...rows[row]];
    line[column] = character;
    changed.set(row, line);
  }
  return changed.size === 0 ? rows : rows.map((line, row) => changed.get(row)?.join('') ?? line);
}

export function empty(rows: Rows, cells: readonly Cell[]): Rows {
  return paint(rows, cells, (cell) => backdropAt(rows, cell));
}

export function cut(rows: Rows, { left, top, width, height }: Area): Rows {
  return rows.slice(top, top + height).map((line) => line.slice(left, left + width));
}

/** Writes a smaller grid over the rows, with its top left cell at `at`. */
export function stamp(rows: Rows, piece: Rows, [left, top]: Cell): Rows {
  return paint(rows, cellsIn({ ...wholeArea(piece), left, top }), ([column, row]) => piece[row - top][column - left]);
}
