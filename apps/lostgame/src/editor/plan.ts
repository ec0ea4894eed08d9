// A plan is a level file in the shape that is edited: the terrain and things of one difficulty, and the rest of the
// file as it was read. It is never changed in place, so undoing is keeping the plan before.

import { patchedRows } from '../rules/level/compile';
import type { Difficulty } from '../rules/level/level';
import { difficultiesOf, type LevelFile, type PlacedThing, readLevelFile } from '../rules/level/schema';
import { writeLevelFile } from '../rules/level/write-level';
import { PLACEABLE } from '../rules/run/create-run';
import { backdropAt, type Cell, cellsIn, isOpen, paint, type Rows, wholeArea } from './cells';
import { type Comment, commentsOf, withComments } from './comments';

export type Values = Readonly<Record<string, number | string | boolean>>;

export interface PlanThing {
  readonly kind: string;
  readonly at: Cell;
  /** Only those that are set. */
  readonly values: Values;
  /** Where the file has it: as a mark in the terrain if it can be one, in `things`, or in the difficulty's table. */
  readonly home: 'terrain' | 'list' | 'table';
}

export interface Plan {
  /** With the difficulty's patches, and without the marks of things. */
  readonly rows: Rows;
  readonly things: readonly PlanThing[];
  /** Holds the settings, the other difficulties, and the cells under the patches. */
  readonly file: LevelFile;
  readonly comments: readonly Comment[];
}

/** A plan's name in errors. */
export const PLAN_FILE = 'level';

const KIND_OF_MARK = new Map(PLACEABLE.flatMap(({ mark, kind }) => (mark ? [[mark, kind]] : [])));
const MARK_OF_KIND = new Map(PLACEABLE.map(({ mark, kind }) => [kind, mark]));

export function difficultyOf({ file }: Pick<Plan, 'file'>): Difficulty {
  return difficultiesOf(file)[0];
}

export function planOf(file: LevelFile, comments: readonly Comment[]): Plan {
  const table = file[difficultyOf({ file })];
  const marked = patchedRows(file.terrain, table?.patches ?? [], PLAN_FILE);
  const marks = cellsIn(wholeArea(marked)).flatMap((at): PlanThing[] => {
    const kind = KIND_OF_MARK.get(marked[at[1]][at[0]]);
    return kind ? [{ kind, at, values: {}, home: 'terrain' }] : [];
  });
  const listed = (things: readonly PlacedThing[], home: PlanThing['home']): PlanThing[] =>
    things.map(({ kind, at, ...values }) => ({ kind, at, values, home }));
  return {
    rows: paint(
      marked,
      marks.map(({ at }) => at),
      (cell) => backdropAt(marked, cell),
    ),
    things: [...marks, ...listed(file.things, 'list'), ...listed(table?.things ?? [], 'table')],
    file,
    comments,
  };
}

/** Throws if the text is no level file. The level need not be playable. */
export function readPlan(text: string): Plan {
  return planOf(readLevelFile(text, PLAN_FILE), commentsOf(text));
}

/** The plan's file, and its things in the order in which the game spawns them. */
export function layOut(plan: Plan): { file: LevelFile; spawned: PlanThing[] } {
  const { rows, things, file } = plan;
  const difficulty = difficultyOf(plan);
  const table = file[difficulty];
  const width = rows[0].length;
  const indexOf = ([column, row]: Cell): number => row * width + column;

  const marks = new Map<number, PlanThing>();
  const [shared, own]: PlanThing[][] = [[], []];
  for (const thing of things) {
    const { kind, at, values, home } = thing;
    const isPlain = home === 'terrain' && MARK_OF_KIND.get(kind) && Object.keys(values).length === 0;
    if (isPlain && isOpen(rows[at[1]]?.[at[0]]) && !marks.has(indexOf(at))) marks.set(indexOf(at), thing);
    else (home === 'table' && table ? own : shared).push(thing);
  }
  const inTerrain = [...marks.values()].sort((a, b) => indexOf(a.at) - indexOf(b.at));
  const markAt = (cell: Cell): string => MARK_OF_KIND.get(marks.get(indexOf(cell))?.kind ?? '') ?? '';
  const marked = paint(
    rows,
    inTerrain.map(({ at }) => at),
    markAt,
  );

  // What is painted on a patch goes into the patch, and the other difficulties keep the cells under it.
  const patches = (table?.patches ?? []).map(({ at, cells }) => ({
    at,
    cells: marked[at[1]].slice(at[0], at[0] + cells.length),
  }));
  const patched = patches.flatMap(({ at: [left, top], cells }) =>
    cellsIn({ left, top, width: cells.length, height: 1 }),
  );
  const before = file.terrain.split('\n');
  const terrain = `${paint(marked, patched, ([column, row]) => before[row][column] ?? ' ').join('\n')}\n`;

  const placed = ({ kind, at, values }: PlanThing): PlacedThing => ({ kind, at: [...at], ...values }) as PlacedThing;
  const tables = table && { [difficulty]: { ...table, patches, things: own.map(placed) } };
  return {
    file: { ...file, terrain, things: shared.map(placed), ...tables },
    spawned: [...inTerrain, ...shared, ...own],
  };
}

export function writePlan(plan: Plan): string {
  return withComments(writeLevelFile(layOut(plan).file), plan.comments);
}
