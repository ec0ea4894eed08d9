// Path lengths on a grid. Cells on land, near it or near a danger cost more.
import { hypot, type TerrainData } from '@lostgame/engine';

interface Point {
  readonly x: number;
  readonly y: number;
}

const CELL = 8;

/** Makes a function that gives the length of the way between two points, in pixels. */
export function createDistanceField(
  terrain: TerrainData,
  dangers: readonly Point[],
): (from: Point, to: Point) => number {
  const columns = terrain.right / CELL;
  const cellOf = ({ x, y }: Point): number => Math.floor(y / CELL) * columns + Math.floor(x / CELL);
  const costs = Array.from({ length: (columns * terrain.bottom) / CELL }, (_, cell) => {
    const x = ((cell % columns) + 0.5) * CELL;
    const y = (Math.floor(cell / columns) + 0.5) * CELL;
    if (terrain.isSolidAt(x, y)) return 12;
    if (dangers.some((danger) => hypot(danger.x - x, danger.y - y) < 36)) return 4;
    return terrain.overlapsSolid(x, y, 28, 28) ? 1.6 : 1;
  });
  const steps = [-1, 0, 1].flatMap((across) =>
    [-1, 0, 1].map((down) => [down * columns + across, hypot(across, down) * CELL]),
  );
  const fields = new Map<number, number[]>();

  function flood(goal: number): number[] {
    const field = costs.map(() => Infinity);
    field[goal] = 0;
    const queue = new Set([goal]);
    for (const cell of queue) {
      queue.delete(cell);
      for (const [offset, length] of steps) {
        const through = field[cell] + length * costs[cell + offset];
        if (!(through < field[cell + offset] - 0.5)) continue;
        field[cell + offset] = through;
        queue.add(cell + offset);
      }
    }
    fields.set(goal, field);
    return field;
  }

  return (from, to): number => (fields.get(cellOf(to)) ?? flood(cellOf(to)))[cellOf(from)];
}
