import { describe, expect, test } from 'vitest';
import { createRandom } from '../core';
import { boxOfCell, cellAt, centreOfCell, cornersOfCell, eachCellIn, type MapGrid, neighboursOf } from './map-grid';

const SIZE = { height: 5, tileWidth: 32, tileHeight: 20 };
const GRIDS: [string, MapGrid][] = [
  ['orthogonal', SIZE],
  ['isometric', { ...SIZE, orientation: 'isometric' }],
  ['isometric, of an odd size', { height: 3, tileWidth: 33, tileHeight: 17, orientation: 'isometric' }],
  ...(['staggered', 'hexagonal'] as const).flatMap((orientation) =>
    (['x', 'y'] as const).flatMap((axis) =>
      (['odd', 'even'] as const).map((index): [string, MapGrid] => [
        `${orientation}, ${axis}, ${index}`,
        { ...SIZE, orientation, stagger: { axis, index, side: orientation === 'hexagonal' ? 8 : 0 } },
      ]),
    ),
  ),
];
const CELLS = [-3, -2, 0, 1].flatMap((column) => [-2, -1, 0, 3].map((row) => ({ column, row })));

describe.each(GRIDS)('%s', (_, grid) => {
  test('a point is picked as the cell whose outline holds it', () => {
    for (const cell of CELLS) {
      const { x, y } = centreOfCell(grid, cell);
      expect(cellAt(grid, x, y)).toEqual(cell);
    }
    const random = createRandom(1);
    const outside = Array.from({ length: 400 }, () => [random.range(-99, 99), random.range(-99, 99)]).filter(([x, y]) =>
      cornersOfCell(grid, cellAt(grid, x, y)).some((from, index, corners) => {
        const to = corners[(index + 1) % corners.length];
        return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x) < 0;
      }),
    );
    expect(outside).toEqual([]);
  });

  test('neighbours share an edge', () => {
    const cornersOf = (cell) => cornersOfCell(grid, cell).map(({ x, y }) => `${x},${y}`);
    for (const cell of CELLS) {
      const own = cornersOf(cell);
      const shared = neighboursOf(grid, cell).map((each) => cornersOf(each).filter((corner) => own.includes(corner)));
      expect(shared.map((corners) => corners.length)).toEqual(own.map(() => 2));
      expect(new Set(shared.map(String)).size).toBe(own.length);
    }
  });

  test('every cell that reaches into an area is visited once, from the back to the front', () => {
    const visited: { x: number; y: number }[] = [];
    eachCellIn(grid, { x: -41, y: -13, width: 90, height: 50 }, (column, row) =>
      visited.push(boxOfCell(grid, column, row)),
    );
    const reaches = ({ x, y, width, height }) => x < 49 && x + width > -41 && y < 37 && y + height > -13;
    const all = Array.from({ length: 900 }, (_, at) => boxOfCell(grid, (at % 30) - 15, Math.floor(at / 30) - 15));
    expect(visited.filter(reaches)).toEqual(all.filter(reaches).sort((a, b) => a.y - b.y || a.x - b.x));
  });
});

test('cells lie where Tiled puts them', () => {
  const centres = GRIDS.map(([, grid]) => Object.values(centreOfCell(grid, { column: 1, row: 2 })).join());
  expect(centres.join(' ')).toBe('48,50 64,40 32.5,34 32,60 32,50 48,30 64,30 36,60 36,50 48,38 64,38');
});
