import * as engine from '@lostgame/engine';
import { Comment, ReflectionKind } from 'typedoc';
import { expect, test } from 'vitest';
import { entryPoints } from './pages';
import { readReference } from './reference';

const { project } = await readReference();

function defaultsOf(name) {
  const page = project.getChildByName(['@lostgame/engine', name]);
  return Comment.combineDisplayParts(page.comment.getTag('@defaults')?.content);
}

test('each entry point has a page, under the name that imports it', () => {
  expect(project.children.map(({ name }) => name).sort()).toEqual([...entryPoints().keys()].sort());
});

test('every export has a doc comment', () => {
  // A module within an entry point holds the types that are only mentioned. A reference leads to another export.
  const exports = project.children
    .flatMap(({ children }) => children)
    .filter((item) => !item.kindOf([ReflectionKind.Module, ReflectionKind.Reference]));
  const isDocumented = (item) => [item, ...(item.signatures ?? [])].some(({ comment }) => comment?.summary.length);
  expect(exports.length).toBeGreaterThan(100);
  expect(exports.filter((item) => !isDocumented(item)).map((item) => item.getFriendlyFullName())).toEqual([]);
});

test('a component’s page shows each field’s default and meaning', () => {
  expect(defaultsOf('Bumper')).toContain(`| \`kick\` | \`${engine.Bumper.defaults.kick}\` | Added to the ball`);
  for (const [name, value] of Object.entries(engine).filter(([, value]) => value.componentName)) {
    for (const field of Object.keys(value.defaults)) expect(defaultsOf(name)).toContain(`| \`${field}\` | \``);
  }
});
