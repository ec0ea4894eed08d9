// What a press on the map does as it is dragged and let go, whether by a mouse, a finger or the keys.
// Points are in cells, of which the first spans 0 to 1. However long a drag is, it is one step of the history.

import { directionOf } from '../rules/hero/aim-steering';
import {
  areaBetween,
  type Cell,
  cellsAlong,
  cellsIn,
  cellsJoinedTo,
  contains,
  empty,
  isOpen,
  nearestCell,
  paint,
  type Rows,
  wholeArea,
} from './cells';
import type { Plan } from './plan';
import { type Edit, moveSelection, selectArea } from './selection';
import { nudgeClear } from './survey';
import {
  centreOf,
  definitionOf,
  distance,
  farEndOf,
  type Handle,
  handlesOf,
  laysTrail,
  place,
  pulledTo,
  thingAt,
  thingNear,
  withThing,
} from './things';
import type { Workbench } from './workbench';

export interface Press {
  readonly at: Cell;
  /** How many cells away a thing or a handle is still taken hold of. */
  readonly reach: number;
  /** It erases, whatever the tool. */
  readonly erases?: boolean;
}

export interface Gesture {
  move(to: Cell): void;
  /** Returns true if it was a click on a thing, or drew a selection: something to look at more closely. */
  end(): boolean;
  cancel(): void;
}

/** Gives the edit that stands once the drag has come to a point. */
interface Drag {
  to(point: Cell): Edit;
  /** True if a click with no drag selects what it began on. */
  readonly picks?: boolean;
  /** It puts the selected thing somewhere. */
  readonly places?: boolean;
  /** What is done in its place if the press never moves. */
  readonly click?: Drag;
}

/** Cells that a press must travel to be a drag. */
const SLOP = 0.45;

function withRows(plan: Plan, rows: Rows): Plan {
  return rows === plan.rows ? plan : { ...plan, rows };
}

function only(plan: Plan, index: number): Edit {
  return { plan, selection: { things: [index] } };
}

/** Applies `change` to the cells of each stretch of the pointer's way. */
function stroke(first: Plan, from: Cell, change: (plan: Plan, cells: readonly Cell[]) => Plan): Drag {
  let [plan, last] = [first, from];
  return {
    to(point) {
      const cells = cellsAlong(
        [Math.floor(last[0]), Math.floor(last[1])],
        [Math.floor(point[0]), Math.floor(point[1])],
      );
      plan = change(
        plan,
        cells.filter((cell) => contains(wholeArea(plan.rows), cell)),
      );
      last = point;
      return { plan };
    },
  };
}

function carry(edit: Edit, [x, y]: Cell): Drag {
  return {
    to: ([toX, toY]) => moveSelection(edit, [Math.round(toX - x), Math.round(toY - y)]),
    picks: true,
    places: true,
  };
}

function pull(plan: Plan, index: number, { role, at }: Handle, from: Cell): Drag {
  const thing = plan.things[index];
  // The size handle is on the outer corner of the last cell that the thing covers.
  const inward =
    role === 'size' ? [Math.sign(centreOf(thing)[0] - at[0]), Math.sign(centreOf(thing)[1] - at[1])] : [0, 0];
  return {
    to(point) {
      if (distance(from, point) < SLOP) return only(plan, index);
      const [column, row] = [0, 1].map((axis) => at[axis] + inward[axis] / 2 + point[axis] - from[axis] - 0.5);
      return only(withThing(plan, index, pulledTo(thing, role, [column, row])), index);
    },
    picks: true,
  };
}

function aim(bench: Workbench, index: number): Drag {
  const edit = only(bench.plan, index);
  const [x, y] = centreOf(bench.plan.things[index]);
  return {
    to(point) {
      const isHome = distance([x, y], point) < 1;
      bench.aim = isHome ? undefined : { thing: index, direction: directionOf(point[0] - x, point[1] - y) };
      return edit;
    },
    picks: true,
  };
}

/** Begun on a thing it takes only things, so that a row of coins goes and the floor under it stays. */
function erase(first: Plan, { at, reach }: Press): Drag {
  const pressed = thingAt(first, at, reach);
  if (pressed === undefined) return stroke(first, at, (plan, cells) => withRows(plan, empty(plan.rows, cells)));
  return stroke({ ...first, things: first.things.toSpliced(pressed, 1) }, at, (plan, cells) => {
    const isCrossed = (point: Cell): boolean => cells.slice(1).some((cell) => contains(areaBetween(cell, cell), point));
    const things = plan.things.filter((thing) => !isCrossed(centreOf(thing)));
    return things.length === plan.things.length ? plan : { ...plan, things };
  });
}

/** The drag then lays a trail of small things, draws a thing's size or far end, or else carries it. */
function placeNew(first: Plan, kind: string, at: Cell): Drag {
  const cell = nearestCell(first.rows, at);
  const { plan, index } = place(first, { kind, at: cell, values: {}, home: 'terrain' });
  const thing = plan.things[index];
  const [handle] = handlesOf(thing);
  if (handle) {
    const to = (point: Cell): Edit =>
      only(
        distance(at, point) < SLOP
          ? plan
          : withThing(plan, index, pulledTo(thing, handle.role, nearestCell(plan.rows, point))),
        index,
      );
    return { to, places: true };
  }
  if (!laysTrail(kind)) return { ...carry(only(plan, index), at), picks: false };
  const trail = stroke(plan, at, (before, cells) =>
    cells.reduce((laid, next) => {
      const isFree = isOpen(laid.rows[next[1]][next[0]]) && thingNear(laid, centreOf({ at: next }), 0.5) === undefined;
      return isFree ? place(laid, { ...thing, at: next }).plan : laid;
    }, before),
  );
  return { to: (point) => only(trail.to(point).plan, index), places: true };
}

/** A handle of the selected thing, or the far end of any, unless the press is nearer to a thing itself. */
function pullNear(bench: Workbench, press: Press): Drag | undefined {
  const [{ plan, selected }, { at, reach }] = [bench, press];
  const handles = plan.things.flatMap((thing, index) =>
    handlesOf(thing)
      .filter(({ role }) => index === selected?.index || (role === 'far' && farEndOf(thing)))
      .map((handle) => ({ index, handle, away: distance(handle.at, at) })),
  );
  const [nearest] = handles.sort((a, b) => a.away - b.away);
  if (!nearest || nearest.away > reach || thingNear(plan, at, nearest.away) !== undefined) return undefined;
  const drag = pull(plan, nearest.index, nearest.handle, at);
  // A size handle reaches over the cells beside a new thing, where the next one may be wanted.
  return bench.tool === 'brush' && nearest.handle.role === 'size' ? { ...drag, click: draw(bench, press) } : drag;
}

function select(bench: Workbench, { at, reach }: Press): Drag {
  const { plan, selection, edit } = bench;
  if (selection?.area && contains(selection.area, at)) return carry(edit, at);
  const pressed = thingAt(plan, at, reach);
  if (pressed !== undefined) return carry(only(plan, pressed), at);
  const corner = nearestCell(plan.rows, at);
  return {
    to: (point) =>
      distance(at, point) < SLOP ? { plan } : selectArea(plan, areaBetween(corner, nearestCell(plan.rows, point))),
  };
}

function draw(bench: Workbench, { at, reach }: Press): Drag | undefined {
  const { plan, tool, terrain, thing } = bench;
  const pressed = thingNear(plan, at, reach);
  if (pressed !== undefined && definitionOf(plan.things[pressed].kind)?.isFormation) return aim(bench, pressed);
  if (tool === 'pan' || !contains(wholeArea(plan.rows), at)) return undefined;
  const cell = nearestCell(plan.rows, at);
  const painted = (before: Plan, cells: readonly Cell[]): Plan =>
    withRows(
      before,
      paint(before.rows, cells, () => terrain),
    );
  if (tool === 'rectangle')
    return { to: (point) => ({ plan: painted(plan, cellsIn(areaBetween(cell, nearestCell(plan.rows, point)))) }) };
  if (tool === 'fill') {
    const filled = { plan: painted(plan, cellsJoinedTo(plan.rows, cell)) };
    return { to: () => filled };
  }
  // The brush must be able to work right beside a thing, so it takes hold only in the thing's own cell.
  const held = thingNear(plan, centreOf({ at: cell }), 0.55);
  if (held !== undefined) return carry(only(plan, held), at);
  return thing === undefined ? stroke(plan, at, painted) : placeNew(plan, thing, at);
}

function dragFor(bench: Workbench, press: Press): Drag | undefined {
  const { plan, tool } = bench;
  if (press.erases || tool === 'erase') return erase(plan, press);
  const pulled = tool === 'select' || tool === 'brush' ? pullNear(bench, press) : undefined;
  return pulled ?? (tool === 'select' ? select(bench, press) : draw(bench, press));
}

/** Begins what the tool in hand does at a point. Where it does nothing, the press is free to pan the view. */
export function beginGesture(bench: Workbench, press: Press): Gesture | undefined {
  const drag = dragFor(bench, press);
  if (!drag) return undefined;
  const before = bench.plan;
  let hasMoved = false;

  const move = (to: Cell): void => {
    hasMoved ||= distance(press.at, to) >= SLOP;
    bench.cursor = nearestCell(bench.plan.rows, to);
    bench.show(drag.to(to));
  };

  bench.isDragging = true;
  move(press.at);
  return {
    move,
    end(): boolean {
      const done = (!hasMoved && drag.click) || drag;
      if (done !== drag) bench.show(done.to(press.at));
      const { plan, selection, selected } = bench;
      const isPlaced = done.places && selected && plan !== before;
      bench.isDragging = false;
      bench.apply({ plan: isPlaced ? nudgeClear(plan, selected.index) : plan, selection });
      return selection?.area !== undefined || (done.picks === true && !hasMoved);
    },
    cancel(): void {
      bench.isDragging = false;
      bench.revert();
    },
  };
}
