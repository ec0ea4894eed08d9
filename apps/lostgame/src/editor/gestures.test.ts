import { describe, expect, it } from 'vitest';
import { beginGesture } from './gestures';
import { KINDS, TERRAINS } from './palette';
import { readPlan, writePlan } from './plan';
import { withSize } from './resize';
import { STARTER } from './starter';
import { playKey, survey } from './survey';
import { TOOLS, Workbench } from './workbench';

const open = () => new Workbench(readPlan(STARTER));
const middle = ([column, row]) => [column + 0.5, row + 0.5];
const last = (bench) => bench.plan.things.at(-1);
const line = (bench, row, from, to) => bench.plan.rows[row].slice(from, to + 1);

function drag(bench, from, ...through) {
  const gesture = beginGesture(bench, { at: middle(from), reach: 0.72 });
  for (const cell of through) gesture?.move(middle(cell));
  return gesture?.end();
}

function using(tool, bench = open()) {
  bench.takeTool(tool);
  return bench;
}

function holding(kind, bench = open()) {
  bench.takeThing(kind);
  return bench;
}

describe('painting', () => {
  it('leaves no gaps in a quick stroke, which is one step, and shares the rows that it did not touch', () => {
    const bench = open();
    const before = bench.plan;
    drag(bench, [14, 15], [18, 15], [22, 15]);
    expect(line(bench, 15, 13, 23)).toBe('.#########.');
    expect(bench.plan.things).toBe(before.things);
    bench.undo();
    expect([bench.plan === before, bench.canUndo]).toEqual([true, false]);
    bench.redo();
    expect(line(bench, 15, 14, 14)).toBe('#');
  });

  it('makes no step of a stroke that changes nothing, or of one that is cancelled', () => {
    const bench = open();
    drag(bench, [3, 21], [9, 21]);
    beginGesture(bench, { at: [20.5, 15.5], reach: 0.72 }).cancel();
    expect([bench.canUndo, line(bench, 15, 20, 20)]).toEqual([false, '.']);
  });

  it('keeps only the last size of a rectangle', () => {
    const bench = using('rectangle');
    drag(bench, [15, 14], [25, 18], [16, 15]);
    expect([14, 15, 16].map((row) => line(bench, row, 14, 17))).toEqual(['.##.', '.##.', '....']);
  });

  it('fills up to a wall, across cave and sky', () => {
    const bench = open();
    drag(bench, [20, 4], [20, 18]);
    bench.takeTerrain('~');
    drag(using('fill', bench), [25, 15]);
    expect([line(bench, 6, 19, 22), line(bench, 15, 19, 22)]).toEqual([' #~~', '.#~~']);
  });

  it('undoes thousands of steps', () => {
    const bench = open();
    const before = bench.plan;
    for (let step = 0; step < 3000; step++) {
      bench.takeTerrain(step % 2 ? '=' : '#');
      drag(bench, [20, 15]);
    }
    for (let step = 0; step < 2999; step++) bench.undo();
    expect(bench.plan).not.toBe(before);
    bench.undo();
    expect(bench.plan).toBe(before);
  });
});

describe('things', () => {
  it.each([
    ['gate', [21, 14], { width: 2, height: 5 }],
    ['updraft', [22, 6], { width: 3, height: 5 }],
    ['moss', [25, 12], { length: 6 }],
    ['rift', [14, 15], { dx: -6, dy: 5 }],
  ])('a %s is drawn out as it is placed', (kind, to, values) => {
    const bench = holding(kind);
    drag(bench, [20, 10], to);
    expect(last(bench)).toMatchObject({ kind, at: [20, 10], values });
  });

  it('resizes by the corner of the selected thing', () => {
    const bench = holding('ice');
    drag(bench, [20, 10]);
    drag(bench, [20.5, 10.5], [22.5, 11.5]);
    expect(last(bench).values).toEqual({ width: 3, height: 2 });
  });

  it('moves the one start, and writes it and a trail of coins into the terrain', () => {
    const bench = holding('start');
    drag(bench, [20, 18]);
    drag(holding('coin', bench), [22, 18], [24, 18], [22, 18], [22, 20]);
    expect(writePlan(bench.plan)).toContain('\n##..................S.ooo.............##\n####');
    expect(bench.plan.things).toHaveLength(6);
  });

  it('lifts a formation that grazes the floor clear of it', () => {
    const bench = holding('formation');
    drag(bench, [20, 18]);
    expect([last(bench).at, bench.survey().problems]).toEqual([[20, 17.75], []]);
  });

  it('aims from a ball without changing the level, and moves it with the select tool', () => {
    const bench = open();
    drag(bench, [10, 17], [15, 12]);
    expect([bench.aim, bench.canUndo]).toEqual([{ thing: 1, direction: 630 }, false]);
    drag(using('select', bench), [10, 17], [15, 12]);
    expect(bench.plan.things[1].at).toEqual([15, 12]);
    bench.delete();
    expect(bench.aim).toBeUndefined();
  });

  it('erases only things in a stroke that begins on one', () => {
    const bench = using('erase');
    const { rows } = bench.plan;
    drag(bench, [10, 17], [6, 18], [6, 21]);
    expect([bench.plan.things.map(({ kind }) => kind), bench.plan.rows === rows]).toEqual([['star'], true]);
    drag(bench, [6, 19]);
    expect(line(bench, 19, 5, 7)).toBe('#.#');
  });
});

describe('an area', () => {
  function selected() {
    const bench = open();
    drag(bench, [9, 15], [11, 15]);
    drag(using('select', bench), [8, 14], [12, 17]);
    return bench;
  }

  it('moves with its things, and uncovers what it has been over', () => {
    const bench = selected();
    drag(bench, [9, 16], [19, 20]);
    expect([line(bench, 15, 9, 11), line(bench, 19, 17, 23), bench.plan.things[1].at]).toEqual([
      '...',
      '#.###.#',
      [20, 21],
    ]);
    drag(bench, [19, 20], [19, 14]);
    expect([line(bench, 19, 17, 23), line(bench, 13, 18, 22)]).toEqual(['#######', '.###.']);
  });

  it('is copied and pasted inside the level, without a second start', () => {
    const bench = using('select');
    drag(bench, [5, 16], [11, 19]);
    bench.copy();
    bench.cursor = [39, 10];
    bench.paste();
    expect(line(bench, 13, 32, 39)).toBe('.#######');
    expect(bench.plan.things.slice(3)).toMatchObject([{ kind: 'formation', at: [38, 11] }]);
  });
});

it('places and paints right beside a thing that has just been placed, and still sizes that', () => {
  const bench = holding('ore');
  drag(bench, [20, 15]);
  expect(drag(bench, [21, 15])).toBe(false);
  drag(bench, [22, 16], [24, 16]);
  expect(bench.plan.things.slice(-2)).toMatchObject([{ at: [20, 15] }, { at: [21, 15], values: { width: 3 } }]);
  bench.takeTerrain('=');
  drag(bench, [24, 15], [26, 15]);
  expect(line(bench, 15, 23, 27)).toBe('.===.');
});

it('always writes a file that opens as the same level, whatever is done', () => {
  let seed = 16;
  function pick(count) {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % count;
  }
  const cell = () => [pick(46) - 3, pick(29) - 3];
  const bench = open();
  const moves = [
    () => bench.takeTool(TOOLS[pick(TOOLS.length)]),
    () => bench.takeTerrain(TERRAINS[pick(TERRAINS.length)]),
    () => drag(holding(KINDS[pick(KINDS.length)], bench), cell(), cell()),
    () => drag(using('select', bench), cell(), cell()),
    () => drag(bench, cell(), cell(), cell()),
    () => bench.apply({ plan: withSize(bench.plan, 8 + pick(40), 8 + pick(20)) }),
    ...['undo', 'redo', 'copy', 'paste', 'delete', 'takeAtCursor'].map((name) => () => bench[name]()),
  ];
  for (let move = 1; move <= 160; move++) {
    moves[pick(moves.length)]();
    if (move % 20 === 0)
      expect(playKey(survey(readPlan(writePlan(bench.plan))).level)).toBe(playKey(bench.survey().level));
  }
});

it('moves one mouth of a pair of rifts alone, and both when they are framed', () => {
  const bench = holding('rift');
  drag(bench, [20, 16], [17, 9]);
  drag(using('select', bench), [20, 16], [12, 6]);
  expect(last(bench)).toMatchObject({ at: [12, 6], values: { dx: 5, dy: 3 } });
  drag(bench, [10, 5], [19, 10]);
  drag(bench, [14, 8], [15, 8]);
  expect(last(bench)).toMatchObject({ at: [13, 6], values: { dx: 5, dy: 3 } });
});
