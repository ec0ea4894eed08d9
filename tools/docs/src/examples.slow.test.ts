import { expect, test } from 'vitest';
import { checkExamples } from './examples';
import { readPages } from './pages';

test('every example compiles, and a wrong one would not', () => {
  const pages = readPages();
  const wrong = "Text\n```ts\nimport { createWorld } from '@lostgame/engine';\ncreateWorld().fly();\n```\n";
  expect(pages.has('docs/tutorial.md')).toBe(true);
  expect(checkExamples(new Map([...pages, ['wrong.md', wrong]]))).toEqual([
    "wrong.md:4: Property 'fly' does not exist on type 'World'.",
  ]);
}, 180_000);
