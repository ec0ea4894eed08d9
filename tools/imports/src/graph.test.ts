import { expect, test } from 'vitest';
import { cyclesOf, fileGraph, folderGraph, reachedFrom } from './graph';

const graphOf = (sources) => fileGraph(new Map(Object.entries(sources)));

test('a cycle through a type import and a dynamic one is found', () => {
  const graph = graphOf({ 'a.ts': "import type { B } from './b';", 'b/index.ts': "await import('../a');" });
  expect(cyclesOf(graph)).toEqual(['a.ts → b/index.ts → a.ts']);
});

test('folders can form a cycle where no files do', () => {
  const graph = graphOf({
    'a/one.ts': "import '../b/c/two';",
    'b/c/two.ts': '',
    'b/three.ts': "export * from '../a/one';",
  });
  expect([cyclesOf(graph), cyclesOf(folderGraph(graph))]).toEqual([[], ['a → b → a']]);
});

test('packages are reached through other folders', () => {
  const graph = graphOf({ 'a/one.ts': "import '../b/two';", 'b/two.ts': "import 'pixi.js';", 'c/three.ts': '' });
  expect(reachedFrom(graph, 'a/')).toEqual(['a/one.ts', 'b/two.ts', 'pixi.js']);
});
