// Selecting, moving, copying and deleting: things alone, or a rectangle of terrain with the things in it.

import { clamp } from '@lostgame/engine';
import { SINGLE_KINDS } from '../rules/level/compile';
import { LEVEL_LIMITS } from '../rules/level/schema';
import { type Area, type Cell, cellsIn, contains, cut, empty, nearestCell, type Rows, stamp, wholeArea } from './cells';
import type { Plan, PlanThing } from './plan';
import { centreOf, farEndOf, valuesOf, withValues } from './things';

export interface Selection {
  /** Indices into the plan's things. */
  readonly things: readonly number[];
  readonly area?: Area;
  /** The terrain without the area's cells, once they have been moved or pasted: moving on uncovers it again. */
  readonly under?: Rows;
}

/** A plan and what is selected in it. */
export interface Edit {
  readonly plan: Plan;
  readonly selection?: Selection;
}

/** What was copied. Places are from its top left cell. */
export interface Clip {
  readonly rows?: Rows;
  readonly things: readonly PlanThing[];
  readonly width: number;
  readonly height: number;
}

function shifted(thing: PlanThing, [dx, dy]: Cell): PlanThing {
  return { ...thing, at: [Number((thing.at[0] + dx).toFixed(3)), Number((thing.at[1] + dy).toFixed(3))] };
}

/** The selected area, or the cells of the selected things. */
export function boundsOf({ rows, things }: Plan, selection: Selection): Area {
  if (selection.area) return selection.area;
  const cells = selection.things.map((index) => nearestCell(rows, centreOf(things[index])));
  const [columns, lines] = [cells.map(([column]) => column), cells.map(([, row]) => row)];
  const [left, top] = [Math.min(...columns), Math.min(...lines)];
  return { left, top, width: Math.max(...columns) - left + 1, height: Math.max(...lines) - top + 1 };
}

export function selectArea(plan: Plan, area: Area): Edit {
  const things = plan.things.flatMap((thing, index) => (contains(area, centreOf(thing)) ? [index] : []));
  return { plan, selection: { area, things } };
}

/** Moves by whole cells, as far as the borders allow. */
export function moveSelection(edit: Edit, [across, down]: Cell): Edit {
  const { plan, selection } = edit;
  if (!selection) return edit;
  const { left, top, width, height } = boundsOf(plan, selection);
  const whole = wholeArea(plan.rows);
  const by: Cell = [clamp(across, -left, whole.width - left - width), clamp(down, -top, whole.height - top - height)];
  if (by[0] === 0 && by[1] === 0) return edit;
  const chosen = new Set(selection.things);
  const move = selection.area || chosen.size > 1 ? shifted : movedAlone;
  const things = plan.things.map((thing, index) => (chosen.has(index) ? move(thing, by) : thing));
  if (!selection.area) return { plan: { ...plan, things }, selection };
  const under = selection.under ?? empty(plan.rows, cellsIn(selection.area));
  const area = { width, height, left: left + by[0], top: top + by[1] };
  const rows = stamp(under, cut(plan.rows, selection.area), [area.left, area.top]);
  return { plan: { ...plan, rows, things }, selection: { ...selection, area, under } };
}

/** A thing that is moved alone leaves its far end where it is. In a framed area, both ends move. */
function movedAlone(thing: PlanThing, by: Cell): PlanThing {
  const { dx, dy } = valuesOf(thing);
  return withValues(shifted(thing, by), farEndOf(thing) ? { dx: Number(dx) - by[0], dy: Number(dy) - by[1] } : {});
}

export function deleteSelection({ plan, selection }: Edit): Edit {
  if (!selection) return { plan };
  const { area, under } = selection;
  const chosen = new Set(selection.things);
  const rows = area ? (under ?? empty(plan.rows, cellsIn(area))) : plan.rows;
  if (rows === plan.rows && chosen.size === 0) return { plan };
  return { plan: { ...plan, rows, things: plan.things.filter((_, index) => !chosen.has(index)) } };
}

export function copySelection(plan: Plan, selection: Selection): Clip {
  const { left, top, width, height } = boundsOf(plan, selection);
  const things = selection.things.map((index) => shifted(plan.things[index], [-left, -top]));
  return { rows: selection.area && cut(plan.rows, selection.area), things, width, height };
}

/** Pastes with the top left cell as near to `at` as fits, and selects it. A second start or lift is left out. */
export function paste(plan: Plan, clip: Clip, at: Cell): Edit {
  const whole = wholeArea(plan.rows);
  const [width, height] = [Math.min(clip.width, whole.width), Math.min(clip.height, whole.height)];
  const [left, top] = [Math.min(at[0], whole.width - width), Math.min(at[1], whole.height - height)];
  const isSecond = ({ kind }: PlanThing): boolean =>
    SINGLE_KINDS.includes(kind) && plan.things.some((other) => other.kind === kind);
  const added = clip.things
    .map((thing) => shifted(thing, [left, top]))
    .filter((thing) => contains(whole, centreOf(thing)) && !isSecond(thing))
    .slice(0, Math.max(0, LEVEL_LIMITS.things - plan.things.length));
  if (!clip.rows && added.length === 0) return { plan };
  const rows = clip.rows ? stamp(plan.rows, clip.rows, [left, top]) : plan.rows;
  const things = added.map((_, index) => plan.things.length + index);
  return {
    plan: { ...plan, rows, things: [...plan.things, ...added] },
    selection: clip.rows ? { things, area: { left, top, width, height }, under: plan.rows } : { things },
  };
}
