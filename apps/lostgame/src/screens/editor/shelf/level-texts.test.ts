import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readLevelFile } from '../../../rules/level/schema';
import { asStartingPoint, fileNameOf, freeName, importedText } from './level-texts';

const SHIPPED = readFileSync(new URL('../../../../levels/serene-1-a.toml', import.meta.url), 'utf8');
const imported = (content, name = 'room.toml') => importedText(new File([content], name));

it('a file gives the same level however an editor saved it', async () => {
  const windows = `\uFEFF${SHIPPED.replaceAll('\n', '\r\n')}`;
  for (const content of [SHIPPED, windows, Buffer.from(windows, 'utf16le')]) {
    expect(await imported(content)).toBe(SHIPPED);
  }
});

it('an unnamed level takes the name of its file, and need not be playable', async () => {
  expect(readLevelFile(await imported('terrain = "#.#"', 'My room.toml.txt'), '').name).toBe('My room');
});

it.each([
  ['a picture', new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0xff])],
  ['a save', '{"format":"lost-stars-save"}'],
  ['an empty file', ''],
  ['a huge terrain', `terrain = "${'#'.repeat(5000)}"`],
  ['an unknown cell', 'terrain = "#?#"'],
  ['too many things', `terrain = '''\n${`${'o'.repeat(1000)}\n`.repeat(250)}'''`],
  ['a huge file', new Uint8Array(5_000_000)],
])('%s is refused by its name', async (_, content) => {
  await expect(imported(content)).rejects.toThrow(/^room\.toml: ./);
});

it('a starting point is the same room under a new name, with no routes', () => {
  const level = readLevelFile(SHIPPED, '');
  const start = readLevelFile(asStartingPoint(level, 'Mine'), '');
  expect(start).toMatchObject({ name: 'Mine', terrain: level.terrain, things: level.things, par: level.par });
  expect(Object.keys(start).filter((key) => /route/i.test(key))).toEqual([]);
});

it('numbers a name that is taken, within the limit', () => {
  expect(freeName('Cave', ['Hall'])).toBe('Cave');
  expect(freeName('Cave 2', ['Cave', 'Cave 2', 'Cave 3'])).toBe('Cave 4');
  const long = '💎'.repeat(30);
  expect(freeName(long, [long])).toBe(`${'💎'.repeat(27)} 2`);
});

it('makes a file name of any name', () => {
  expect(['../Żółta <jaskinia>?', '💎'].map(fileNameOf)).toEqual(['żółta-jaskinia.toml', 'level.toml']);
});
