import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type PlacedThing, readLevelFile } from './schema';
import { writeLevelFile } from './write-level';

const FOLDER = new URL('../../../levels/', import.meta.url);
const SMALL = `name = "Small"
kind = "chamber"
theme = "frozen"
seed = 3
feat = { kind = "cue", count = 1 }

things = [
  { kind = "star", at = [2.5, 0], ring = 3 },
]

terrain = '''
S \\
###
'''

[bold]
par = 2
`;

test('a level is written in the style of the shipped files', () => {
  expect(writeLevelFile(readLevelFile(SMALL, 'small'))).toBe(SMALL);
});

test('every shipped level is read back equal', () => {
  for (const name of readdirSync(FOLDER).filter((file) => file.endsWith('.toml'))) {
    const file = readLevelFile(readFileSync(new URL(name, FOLDER), 'utf8'), name);
    expect(readLevelFile(writeLevelFile(file), name)).toEqual(file);
  }
});

test('any text and any number are read back equal', () => {
  const text = fc.string({ unit: fc.constantFrom(...`'"\\\n\r\t\0\x7f #é😀`), maxLength: 12 });
  const number = fc.double({ noNaN: true }).map((value) => value + 0);
  const property = fc.property(text, text, number, (terrain, key, x) => {
    const things = [{ kind: terrain, at: [x, 0], [key]: key }] as unknown as PlacedThing[];
    const file = { ...readLevelFile(SMALL, 'small'), name: `a${key}a`, terrain, things };
    expect(readLevelFile(writeLevelFile(file), 'any')).toEqual(file);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
