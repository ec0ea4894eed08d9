import { expect, test } from 'vitest';
import { createRun } from '../run/create-run';
import { compileLevel } from './level';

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

const play = (text) => createRun(compileLevel('serene-1-1', text, 'mine.toml'));

test('a path’s patches are written over the terrain', () => {
  const level = compileLevel('serene-1-1', SOURCE);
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
])('changing %s to %s is an error that names the file and the cause', (from, to, cause) => {
  expect(() => play(SOURCE.replace(from, to))).toThrow(cause);
  expect(() => play(SOURCE.replace(from, to))).toThrow('mine.toml');
});
