import { decodeSnapshot, encodeSnapshot } from '@lostgame/engine';
import { expect, test } from 'vitest';
import { PLAIN_SET_UP } from '../state/run';
import { compileLevel, createRun } from './create-run';

const compile = (line: string) =>
  compileLevel(
    `${line}\nthings = [{ kind = "formation", at = [3, 0] }]\nterrain = '''\n#      #\n# S  L #\n########\n'''`,
    { file: 'yard.toml', id: 'yard' },
  );

test('a landmark changes neither the hash nor which saved runs fit', () => {
  const plain = createRun(compile(''), PLAIN_SET_UP);
  const marked = createRun(compile('landmark = { name = "crane", at = [4, 1] }'), PLAIN_SET_UP);
  expect(marked.hash()).toBe(plain.hash());
  expect(() => decodeSnapshot(encodeSnapshot(plain.snapshot()), marked)).not.toThrow();
});

test.each([
  ['{ name = "tower", at = [4, 1] }', /yard\.toml: landmark\.name: .*"lighthouse".*"tower"/],
  ['{ name = "crane" }', /yard\.toml: landmark\.at: it is missing/],
  ['{ name = "crane", at = [8, 1] }', /yard\.toml: landmark\.at: column 8, row 1 is outside the map/],
  ['{ name = "crane", at = [4, -1] }', /outside the map/],
])('landmark = %s is refused', (value, message) => {
  expect(() => compile(`landmark = ${value}`)).toThrow(message);
});
