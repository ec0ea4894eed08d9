import { readdirSync, readFileSync } from 'node:fs';
import { readAseprite } from '@lostgame/engine';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { packText, withoutComments } from './pack-levels';
import { packSheet } from './pack-sheet';

function textsIn(path, ending) {
  const folder = new URL(path, import.meta.url);
  const names = readdirSync(folder).filter((name) => name.endsWith(ending));
  expect(names.length).toBeGreaterThan(10);
  return names.map((name) => [name, readFileSync(new URL(name, folder), 'utf8')]);
}

test('every built sheet reads the same when packed', () => {
  for (const [name, json] of textsIn('../public/assets/art/', '.json')) {
    const [packed, whole] = [packSheet(json), json].map((text) => {
      const { image, frames, tags, slices } = readAseprite(text, name);
      return { image, frames, tags, slices };
    });
    expect(packed, name).toEqual(whole);
  }
});

test('every level file holds the same without its comments', () => {
  for (const [name, text] of textsIn('../levels/', '.toml'))
    expect(parse(withoutComments(text)), name).toEqual(parse(text));
  expect(withoutComments("# Why\nterrain = '''\n# #\n'''\n  # How\n")).toBe("terrain = '''\n# #\n'''\n");
});

test('every level file, and any other text, unpacks to itself', () => {
  const others = ['', '#########', '\\\\\\\\\\\\\\"""""""1111111\r\n\n\n\n\n\n\n\n😀😀😀😀😀😀😀😀'];
  for (const text of [...textsIn('../levels/', '.toml').map(([, text]) => text), ...others]) {
    expect(new Function(packText(text).replace('export default', 'return'))()).toBe(text);
  }
});
