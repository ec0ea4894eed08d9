import { readFileSync } from 'node:fs';
import svg2ttf from 'svg2ttf';
import { expect, test } from 'vitest';

const read = (name) => readFileSync(new URL(name, import.meta.url));

test('digits.ttf is what digits.svg compiles to', () => {
  const compiled = Buffer.from(svg2ttf(read('digits.svg').toString(), { ts: 0 }).buffer);
  expect(compiled.equals(read('digits.ttf')), 'Run `npm run digits` in apps/lostgame').toBe(true);
});
