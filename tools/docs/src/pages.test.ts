import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './compiler';
import { checkExamples } from './examples';

const readmes = ['apps', 'packages', 'tools'].flatMap((group) =>
  readdirSync(join(ROOT, group)).map((name) => `${group}/${name}/README.md`),
);
const docs = readdirSync(join(ROOT, 'docs'), { recursive: true }).map((name) => `docs/${name}`);
const pages = new Map(
  ['README.md', ...readmes, ...docs]
    .filter((page) => page.endsWith('.md') && existsSync(join(ROOT, page)))
    .map((page) => [page, readFileSync(join(ROOT, page), 'utf8')]),
);

test('every example compiles, and a wrong one would not', () => {
  const wrong = "Text\n```ts\nimport { createWorld } from '@lostgame/engine';\ncreateWorld().fly();\n```\n";
  expect(pages.has('docs/tutorial.md')).toBe(true);
  expect(checkExamples(new Map([...pages, ['wrong.md', wrong]]))).toEqual([
    "wrong.md:4: Property 'fly' does not exist on type 'World'.",
  ]);
}, 180_000);

test('every link to a file leads to one', () => {
  const broken = [...pages].flatMap(([page, text]) =>
    [...text.replace(/```[\s\S]*?```/g, '').matchAll(/\]\((?!\w+:|#)([^)#\s]+)/g)]
      .filter(([, target]) => !existsSync(join(ROOT, dirname(page), decodeURI(target))))
      .map(([, target]) => `${page}: ${target}`),
  );
  expect(broken).toEqual([]);
});
