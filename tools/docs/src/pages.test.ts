import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, readPages } from './pages';

test('every link to a file leads to one', () => {
  const broken = [...readPages()].flatMap(([page, text]) =>
    [...text.replace(/```[\s\S]*?```/g, '').matchAll(/\]\((?!\w+:|#)([^)#\s]+)/g)]
      .filter(([, target]) => !existsSync(join(ROOT, dirname(page), decodeURI(target))))
      .map(([, target]) => `${page}: ${target}`),
  );
  expect(broken).toEqual([]);
});
