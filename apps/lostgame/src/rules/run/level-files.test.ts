import { Position } from '@lostgame/engine';
import { expect, test } from 'vitest';
import { compileLevel, createRun, PLACEABLE } from './create-run';
import { replayOf } from './recording';
import { readRunReplay, writeRunReplay } from './run-replay';

const SOURCE = `skills = []
terrain = '''
#        #
#        #
# S    L #
##########
'''
[serene]
rule = "either"
pass = 1
patches = [{ at = [4, 2], cells = "^o" }]
things = [{ kind = "formation", at = [4, 1] }]
`;

const compile = (text, difficulty = 'serene') => compileLevel(text, { file: 'levels/mine.toml', difficulty });
const play = (text) => createRun(compile(text));

test('a path’s patches are written over the terrain', () => {
  const level = compile(SOURCE);
  expect(level.rows[2]).toBe('# S ^o L #');
  expect(level.things.map(({ kind }) => kind)).toEqual(['start', 'coin', 'lift', 'formation']);
});

test('a source saved on Windows is the same level', () => {
  expect(play(`\uFEFF${SOURCE.replaceAll('\n', '\r\n')}`).hash()).toBe(play(SOURCE).hash());
});

test.each([
  ['pass = 1', 'pass = ', /invalid value|Invalid TOML/i],
  ['pass = 1', 'pass = 2', /only 1 formations/],
  ['"either"', '"both"', /serene\.rule/],
  ['[serene]', '[bold]', /no \[serene\] table/],
  ['# S', '#  ', /exactly one start/],
  ['# S', '#?S', /\?/],
  ['at = [4, 2]', 'at = [9, 2]', /patch at column 9/],
  ['at = [4, 1]', 'at = [40, 1]', /lies outside/],
  ['at = [4, 1]', 'at = [0, 1]', /overlaps rock/],
  ['things = [', 'things = [{ kind = "dragon", at = [3, 1] }, ', /dragon/],
  ['things = [', 'things = [{ kind = "star", at = [3, 1], rign = 2 }, ', /rign/],
  [
    'things = [',
    'things = [{ kind = "crate", at = [3, 1], stack = 1000000 }, ',
    /"stack" must be a whole number from 1 to 16/,
  ],
  ['things = [', 'things = [{ kind = "bridge", at = [3, 1], length = 1e9 }, ', /"length" must be a whole number/],
  ['things = [', 'things = [{ kind = "star", at = [3, 1], ring = nan }, ', /things\.0\.ring/],
  ['things = [', 'things = [{ kind = "gate", at = [3, 1], height = inf }, ', /"height" must be a number from/],
  ['things = [{ kind = "formation", at = [4, 1] }]', '', /needs a formation/],
  ['skills = []', 'skills = ["fly"]', /no skill "fly" \(known: bolt/],
  ['skills = []', 'theme = "jungle"', /theme: /],
  ['skills = []', 'skils = []', /skils: there is no such key/],
])('changing %s to %s is an error that names the file and the cause', (from, to, cause) => {
  expect(() => play(SOURCE.replace(from, to))).toThrow(cause);
  expect(() => play(SOURCE.replace(from, to))).toThrow('mine.toml');
});

test.each([
  ['one very long row', SOURCE.replace('# S', `${'#'.repeat(100_000)}\n# S`), /the limit is 1000×250/],
  ['too many rows', SOURCE.replace('# S', `${'#\n'.repeat(200_000)}# S`), /the limit is 1000×250/],
  ['too many things', SOURCE.replace('# S', `${`${'o'.repeat(900)}\n`.repeat(3)}# S`), /the limit is 2000/],
  ['too many crates', SOURCE.replace('# S', `${'X'.repeat(410)}\n# S`), /the limit is 400/],
  ['too much text', `${SOURCE}#${'x'.repeat(1_000_000)}`, /1000000 characters at most/],
])('a level with %s is refused by its limit', (_, text, cause) => {
  expect(() => compile(text)).toThrow(cause);
});

test('a level says its own name, theme, difficulty and seed, and needs no table for the difficulty', () => {
  const head = 'name = "<b>Mine</b>"\ntheme = "ember"\ndifficulty = "insane"\nseed = 7\nrule = "star"\n';
  const text = `${head}things = [{ kind = "formation", at = [4, 1] }]\n${SOURCE.split('[serene]')[0]}`;
  expect(compileLevel(text, { file: 'any.toml' })).toMatchObject({
    name: '<b>Mine</b>',
    theme: 'ember',
    difficulty: 'insane',
    seed: 7,
    rule: 'star',
    pass: 1,
  });
});

test('a level that says none of them is named after its file, and is played on its first table', () => {
  const level = compileLevel(SOURCE.replace('[serene]', '[bold]'), { file: 'levels/mine.toml' });
  expect(level).toMatchObject({ name: 'mine', theme: 'lantern', difficulty: 'bold', seed: 0 });
});

test('the replay of a level carries it, unless the level is shipped', () => {
  const carried = (level) => readRunReplay(writeRunReplay(replayOf(createRun(level), [])), 'run.json').levelDocument;
  expect(carried(compile(SOURCE))).toEqual({ text: SOURCE, difficulty: 'serene' });
  expect(carried(compileLevel(SOURCE, { file: 'mine.toml', id: 'serene-9-9' }))).toBeUndefined();
});

test.each(PLACEABLE.map((thing) => [thing.kind, thing]))('a %s at either end of each range runs', (kind, thing) => {
  if (['start', 'lift'].includes(kind)) return expect(thing.properties).toEqual({});
  for (const [name, { min, max, choices }] of Object.entries(thing.properties)) {
    for (const value of choices ?? [min, max]) {
      const sky = `${' '.repeat(60)}\n`.repeat(30);
      const placed = `{ kind = "${kind}", at = [20, 28], ${name} = ${JSON.stringify(value)} }`;
      const source = SOURCE.replace("'''\n", `'''\n${sky}`).replace('things = [', `things = [${placed}, `);
      // A pair of rifts may span the largest level, and this one is small.
      if (kind === 'rift' && ['dx', 'dy'].includes(name)) {
        expect(() => play(source)).toThrow('its far end lies outside the terrain');
        continue;
      }
      const world = play(source);
      for (let tick = 0; tick < 10; tick++) world.step(0);
      world.each([Position], ({ x, y }) => expect(x + y).not.toBeNaN());
    }
  }
});
