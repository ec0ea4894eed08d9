import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { apiFiles, readSurfaces, reportOf } from './api-files';
import { ROOT } from './compiler';
import { readSurface } from './surface';

const surfaces = readSurfaces();

test.each([...apiFiles(surfaces)])('%s is up to date', (file, text) => {
  expect(text, 'If the change is meant, run `npm --prefix tools/docs run api` and commit the result').toBe(
    readFileSync(join(ROOT, file), 'utf8'),
  );
});

test('every export has a doc comment', () => {
  const exports = [...surfaces.values()].flat().flatMap((entry) => entry.exports);
  expect(exports.length).toBeGreaterThan(100);
  expect(exports.filter(({ summary }) => summary === '').map(({ name }) => name)).toEqual([]);
});

test('the report shows types that are only mentioned, and leaves out comments and private members', () => {
  const folder = join(ROOT, 'packages/ui');
  const source = `
    interface Hidden { size: number }
    /** A box. */
    export class Box {
      /** Hidden. */
      private secret = 1;
      /** @internal */
      inner = 2;
      open(): Hidden { return { size: 1 }; }
    }`;
  const report = reportOf(readSurface(folder, new Map([[join(folder, 'src/index.ts'), source]])));
  expect(report.split('\n\n').slice(1)).toEqual([
    '== @lostgame/ui',
    'export class Box {\n  open(): Hidden;\n}',
    'interface Hidden {\n  size: number;\n}\n',
  ]);
});
