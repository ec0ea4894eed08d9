// Resizing a level keeps its walls, roof and floor: columns come and go inside the right wall, and rows under the roof.

import { DIFFICULTIES } from '../rules/level/level';
import type { Cell, Rows } from './cells';
import type { Plan } from './plan';

/** A change along one axis: from `at` on, `added` lines are put in, or if it is negative, that many are taken out. */
interface Seam {
  readonly at: number;
  readonly added: number;
  /** The line that new ones are copies of. */
  readonly model: number;
}

const NOT_WALL = /[^#I]/;

function seamsOf(rows: Rows, width: number, height: number): [Seam, Seam] {
  const [across, down] = [width - rows[0].length, height - rows.length];
  const wall = Math.max(1, ...rows.map((line) => line.replace(/[#I]+$/, '').length));
  const roof = Math.max(
    0,
    rows.findIndex((line) => NOT_WALL.test(line)),
  );
  return [
    { at: Math.max(0, wall + Math.min(0, across)), added: across, model: wall - 1 },
    { at: Math.min(roof, height), added: down, model: roof },
  ];
}

function spliced<Line>(lines: readonly Line[], { at, added, model }: Seam): Line[] {
  return added < 0 ? lines.toSpliced(at, -added) : lines.toSpliced(at, 0, ...Array(added).fill(lines[model]));
}

/** Whatever was in the lines that are taken out is dropped. */
export function withSize(plan: Plan, width: number, height: number): Plan {
  const before = plan.rows[0].length;
  if (width === before && height === plan.rows.length) return plan;
  const seams = seamsOf(plan.rows, width, height);
  const resized = (rows: Rows): Rows =>
    spliced(rows, seams[1]).map((line) => spliced([...line.padEnd(before)], seams[0]).join(''));

  function moved(cell: Cell): [number, number] | undefined {
    if (seams.some(({ at, added }, axis) => cell[axis] >= at && cell[axis] < at - added)) return undefined;
    const [column, row] = seams.map(({ at, added }, axis) =>
      cell[axis] < at ? cell[axis] : Number((cell[axis] + added).toFixed(3)),
    );
    return [column, row];
  }

  function allMoved<Placed extends { readonly at: Cell }>(list: readonly Placed[]): Placed[] {
    return list.flatMap((placed) => {
      const at = moved(placed.at);
      return at ? [{ ...placed, at }] : [];
    });
  }

  const { terrain, landmark, preview } = plan.file;
  const file = {
    ...plan.file,
    terrain: resized(terrain.split('\n')).slice(0, height).join('\n'),
    landmark: landmark && allMoved([landmark])[0],
    preview: preview && moved(preview),
  };
  for (const difficulty of DIFFICULTIES) {
    const table = file[difficulty];
    if (!table) continue;
    const patches = allMoved(table.patches).map(({ at, cells }) => ({ at, cells: cells.slice(0, width - at[0]) }));
    file[difficulty] = { ...table, patches, things: allMoved(table.things) };
  }
  return { ...plan, rows: resized(plan.rows), things: allMoved(plan.things), file };
}
