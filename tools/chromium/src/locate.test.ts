import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { locateChromium } from './locate';

const folder = mkdtempSync(join(tmpdir(), 'chromium-'));
const onPath = join(folder, 'chromium');
const chosen = join(folder, 'my-browser');
for (const file of [onPath, chosen]) writeFileSync(file, '', { mode: 0o755 });
afterAll(() => rmSync(folder, { recursive: true }));

test('CHROMIUM_PATH wins over PATH', () => {
  expect(locateChromium({ PATH: folder })).toBe(onPath);
  expect(locateChromium({ PATH: folder, CHROMIUM_PATH: chosen })).toBe(chosen);
});

test('a wrong CHROMIUM_PATH is an error, not a silent fallback', () => {
  expect(() => locateChromium({ PATH: folder, CHROMIUM_PATH: join(folder, 'gone') })).toThrow(/CHROMIUM_PATH.*gone/);
});

test('nothing is found on an empty PATH', () => {
  expect(locateChromium({})).toBeUndefined();
});
