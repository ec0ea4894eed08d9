import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GALLERY, readExamples } from './gallery';
import { manualSidebar } from './sidebar';
import { relink } from './site-links';
import { linkExamples, readManual } from './site-pages';

const examples = readExamples();
const manual = readManual();

test('the catalogue, the examples and the thumbnails have the same names', () => {
  const namesIn = (folder) => readdirSync(join(GALLERY, folder)).map((file) => file.replace(/\.\w+$/, ''));
  const listed = examples.map(({ name }) => name).sort();
  expect(namesIn('examples').sort()).toEqual(listed);
  expect(namesIn('thumbnails').sort()).toEqual(listed);
});

test('each example stands alone, and is linked from its heading in the manual', () => {
  for (const { name, source, manual: place } of examples) {
    expect(source, name).not.toMatch(/from '\./);
    const [path] = place.split('#');
    expect(linkExamples(path, manual.get(path), examples), name).toContain(`gallery/${name}.md)`);
  }
});

test('a page that the sidebar does not list is in it all the same', () => {
  const sidebar = manualSidebar(new Map([...manual, ['engine/new.md', '# Newer'], ['new.md', '# Newest']]));
  const groupOf = (title) => sidebar.find(({ items }) => items.some(({ text }) => text === title)).text;
  expect([groupOf('Newer'), groupOf('Newest')]).toEqual(['More of the engine', 'Lost Stars, the game']);
  expect(sidebar.flatMap(({ items }) => items)).toHaveLength(manual.size + 2);
});

test('links follow their pages into the site, and code is left alone', () => {
  const text = '[a](../../CHANGELOG.md#x) [`b`](../../packages/ui/src/style.css) `[c](d.md)` [e](https://e.test/e.md)';
  expect(relink('docs/engine/core.md', text)).toBe('[a](./../changelog.md#x) `b` `[c](d.md)` [e](https://e.test/e.md)');
});
