import { expect, it } from 'vitest';
import { site } from '../campaign/save/site.fixture';
import { PLAIN_SET_UP } from '../rules/state/run';
import { paint } from './cells';
import { isOwn, OpenLevel } from './open-level';
import { withDifficulty, withSetting } from './settings';
import { STARTER } from './starter';

function opened({ drafts }, draft = drafts.list()[0] ?? drafts.create(STARTER)) {
  const level = new OpenLevel(drafts, draft);
  level.bench.onChange = () => level.save();
  return level;
}

const change = ({ bench }, edit) => bench.apply({ plan: edit(bench.plan) });
const painting = (character) => (plan) => ({ ...plan, rows: paint(plan.rows, [[20, 15]], () => character) });

function win(level, by, strokes) {
  const notes = { hash: '', counted: 1, score: strokes, track: { animations: [], samples: [] } };
  const replay = { level: 'level', levelDocument: level.document, setUp: PLAIN_SET_UP, inputs: [0], notes };
  level.recordWin(level.key, by, replay, { counted: 1, strokes, assisted: false });
}

it('keeps a win through a new name, look, par and backdrop, and through a closed tab', () => {
  const { open } = site();
  const level = opened(open());
  win(level, 'author', 2);
  for (const [key, value] of Object.entries({ name: 'Mine', theme: 'ember', par: 5, seed: 9 })) {
    change(level, (plan) => withSetting(plan, key, value));
  }
  change(level, painting(' '));
  const later = opened(open());
  expect([later.bench.plan.file.name, isOwn(later.win)]).toEqual(['Mine', true]);
});

it.each([
  ['terrain', painting('#')],
  ['a property', (plan) => ({ ...plan, things: plan.things.with(2, { ...plan.things[2], values: { ring: 1 } }) })],
  ['the rule', (plan) => withSetting(plan, 'rule', 'star')],
  ['the skills', (plan) => withSetting(plan, 'skills', [])],
  ['the moves', (plan) => withSetting(plan, 'moves', ['dash'])],
  ['the path', (plan) => withDifficulty(plan, 'insane')],
])('loses a win to a change of %s, until that is undone', (_, edit) => {
  const { open } = site();
  const level = opened(open());
  win(level, 'solver', 1);
  change(level, edit);
  expect([level.win, opened(open()).win]).toEqual([undefined, undefined]);
  level.bench.undo();
  expect(isOwn(opened(open()).win)).toBe(false);
});

it("keeps the author's fewest strokes, before any run of the solver's", () => {
  const level = opened(site().open());
  for (const [by, strokes] of [
    ['solver', 1],
    ['author', 4],
    ['author', 3],
    ['author', 5],
    ['solver', 1],
  ])
    win(level, by, strokes);
  expect(level.win.outcome.strokes).toBe(3);
});

it('takes in a change made elsewhere as a step that can be undone', () => {
  const save = site().open();
  const [here, there] = [opened(save), opened(save)];
  change(there, painting('#'));
  here.followSave();
  expect(here.bench.plan.rows[15][20]).toBe('#');
  here.bench.undo();
  expect([save.drafts.list().length, opened(save).bench.plan.rows[15][20]]).toEqual([1, '.']);
});
