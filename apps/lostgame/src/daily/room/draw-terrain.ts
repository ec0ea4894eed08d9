// Turns a plan into the grid of a level file: rock and cave, the sky, slopes, and gaps in the back wall.
import { COLUMNS, ROWS, type Room, span, TOP } from './room';

type Grid = string[][];

/** Rows of rock that are left over a cave, and of wall beside a floor under the sky, which she cannot jump. */
const CRUST = 2;
const RIM = 5;

function isRock(grid: Grid, column: number, row: number): boolean {
  return (grid[row]?.[column] ?? '#') === '#';
}

/** Takes off all rock but a crust over the caves, which leaves the shape of a mountain. */
function openSky(grid: Grid, { sky, floor, roof, left, right }: Room): void {
  const caveTops = span(0, COLUMNS - 1).map((column) => {
    const isOutside = (row: number): boolean => sky.includes(column) && row >= (roof[column] ?? 0);
    const top = grid.findIndex((cells, row) => cells[column] !== '#' && !isOutside(row));
    return top < 0 ? Infinity : top;
  });
  const outline = (column: number, steepness: number): number =>
    Math.min(...caveTops.map((top, at) => top - CRUST + steepness * Math.max(0, Math.abs(at - column) - 1)));
  for (const column of span(0, COLUMNS - 1)) {
    const beyond = Math.max(left - column, column - right);
    const ground = beyond > 0 ? floor[column < left ? left : right] - RIM - 2 + beyond : floor[column];
    for (let row = 0; row < Math.min(ground, ROWS - 2); row++)
      if (row < outline(column, grid[row][column] === '#' ? 1 : 4)) grid[row][column] = ' ';
  }
}

/** A step of one cell becomes a slope. */
function smoothSteps(grid: Grid): void {
  for (const row of span(1, ROWS - 2)) {
    for (const column of span(0, COLUMNS - 1)) {
      if (!'. '.includes(grid[row][column]) || !isRock(grid, column, row + 1)) continue;
      const risesTo = (way: number): boolean =>
        grid[row][column + way] === '#' && !isRock(grid, column + way, row - 1) && grid[row][column - way] !== '#';
      if (risesTo(1)) grid[row][column] = '/';
      else if (risesTo(-1)) grid[row][column] = '\\';
    }
  }
}

/** Gaps in the back wall, through which the backdrop shows. They keep clear of the rock. */
function cutWindows(grid: Grid, { random }: Room): void {
  for (let middle = random.int(5, 10); middle < COLUMNS - 3; middle += random.int(10, 16)) {
    const [level, wide, high] = [random.int(TOP + 4, TOP + 8), random.range(3, 6.5), random.range(2, 4)];
    const lean = random.range(-0.7, 0.7);
    for (const row of span(TOP, ROWS - 1)) {
      for (const column of span(0, COLUMNS - 1)) {
        const [across, down] = [(column - middle + lean * (row - level)) / wide, (row - level) / high];
        if (across * across + down * down > 1 || grid[row][column] !== '.') continue;
        if (![-1, 0, 1].some((x) => [-1, 0, 2].some((y) => isRock(grid, column + x, row + y)))) grid[row][column] = ' ';
      }
    }
  }
}

export function drawTerrain(room: Room): string[] {
  room.vault();
  const { floor, roof, left, right, marks } = room;
  const grid = span(0, ROWS - 1).map((row) =>
    span(0, COLUMNS - 1).map((column): string =>
      column >= left && column <= right && row >= (roof[column] ?? TOP) && row < floor[column] ? '.' : '#',
    ),
  );
  for (const { at, mark } of marks) if ('#.'.includes(mark)) grid[at[1]][at[0]] = mark;
  if (room.sky.length > 0) openSky(grid, room);
  smoothSteps(grid);
  cutWindows(grid, room);
  for (const { at, mark } of marks)
    if (!'#.'.includes(mark) && '. o'.includes(grid[at[1]][at[0]])) grid[at[1]][at[0]] = mark;
  return grid.map((cells) => cells.join(''));
}
