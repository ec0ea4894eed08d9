import { mkdirSync, mkdtempSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { buildAssets } from './build-assets';
import { listFiles } from './files';

const source = (content: string, extension = 'png') =>
  `export default { build: (name) => ({ [name + '.${extension}']: ${content} }) };`;

function createApp(files: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), 'assets-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
    utimesSync(join(root, path), 1, 1);
  };
  for (const [path, text] of Object.entries(files)) write(path, text);
  const folder = join(root, 'public/assets');
  const outputs = () =>
    Object.fromEntries(listFiles(folder).map((file) => [file, readFileSync(join(folder, file), 'utf8')]));
  return { root, write, outputs };
}

test('an edit rebuilds only the sources that import it', async () => {
  const app = createApp({
    'art/cast/colours.ts': `export const colour = 'red';`,
    'art/cast/hero.art.ts': `import { colour } from './colours'; ${source('colour')}`,
    'sound/theme.sound.ts': source(`'la'`, 'ogg'),
  });
  await buildAssets(app.root);
  app.write('art/cast/colours.ts', `export const colour = 'blue';`);
  const report = await buildAssets(app.root);
  expect(report).toMatchObject({
    built: [{ source: 'art/cast/hero.art.ts' }],
    cached: ['sound/theme.sound.ts'],
    failures: [],
  });
  expect(app.outputs()).toEqual({ 'art/hero.png': 'blue', 'sound/theme.ogg': 'la' });
});

test('a composed source waits for the other art, and follows it', async () => {
  const app = createApp({
    'art/composed/poster.art.ts': `import { readFileSync } from 'node:fs'; import title from '../title.toml';
      export default { build: (_, folder) => ({ 'poster.png': title + readFileSync(folder + '/hero.png') }) };`,
    'art/title.toml': 'Wanted: ',
    'art/hero.art.ts': source(`'red'`),
  });
  await buildAssets(app.root);
  expect((await buildAssets(app.root)).built).toEqual([]);
  app.write('overrides/art/hero.png', 'painted');
  await buildAssets(app.root);
  expect(app.outputs()['art/poster.png']).toBe('Wanted: painted');
});

test('a damaged cache entry is built again', async () => {
  const app = createApp({ 'art/hero.art.ts': source(`'red'`), '.cache/assets/art/hero.art.ts.bin': 'junk' });
  await buildAssets(app.root);
  expect(app.outputs()).toEqual({ 'art/hero.png': 'red' });
});

test('an override replaces the built file until it is taken away', async () => {
  const app = createApp({ 'art/hero.art.ts': source(`'red'`), 'overrides/art/hero.png': 'painted' });
  await buildAssets(app.root);
  expect(app.outputs()).toEqual({ 'art/hero.png': 'painted' });
  rmSync(join(app.root, 'overrides'), { recursive: true });
  await buildAssets(app.root);
  expect(app.outputs()).toEqual({ 'art/hero.png': 'red' });
});

test('an override with a mistyped name is reported', async () => {
  const app = createApp({ 'art/hero.art.ts': source(`'red'`), 'overrides/art/heor.png': 'painted' });
  expect((await buildAssets(app.root)).failures).toMatchObject([{ source: 'overrides/art/heor.png' }]);
});

test('a whole build removes stale files, and a filtered one does not', async () => {
  const app = createApp({ 'art/hero.art.ts': source(`'red'`), 'public/assets/art/old.png': 'stale' });
  await buildAssets(app.root, 'hero');
  expect(app.outputs()).toHaveProperty(['art/old.png']);
  await buildAssets(app.root);
  expect(app.outputs()).toEqual({ 'art/hero.png': 'red' });
  await expect(buildAssets(app.root, 'villain')).rejects.toThrow('no art or sound source that matches "villain"');
});

test.each([
  ['throws', `throw new Error('No paint');`, /No paint\n.*bad\.art\.ts:1/],
  ['does not parse', 'export default {', /bad\.art\.ts:1/],
  ['exports something else', 'export default 3;', /not an asset source/],
  ['never finishes', 'export default { build: () => new Promise(() => {}) };', /without making any files/],
  ['names a file outside its folder', `export default { build: () => ({ '../x.png': '' }) };`, /not a plain file name/],
])('a source that %s is named, keeps its old file and stops no other', async (_, text, cause) => {
  const app = createApp({
    'art/bad.art.ts': text,
    'art/good.art.ts': source(`'red'`),
    'public/assets/art/bad.png': 'old',
  });
  expect((await buildAssets(app.root)).failures).toEqual([
    { source: 'art/bad.art.ts', cause: expect.stringMatching(cause) },
  ]);
  expect(app.outputs()).toEqual({ 'art/bad.png': 'old', 'art/good.png': 'red' });
});

test('two sources may not make the same file', async () => {
  const app = createApp({ 'art/one/hero.art.ts': source(`'a'`), 'art/two/hero.art.ts': source(`'b'`) });
  expect((await buildAssets(app.root)).failures).toMatchObject([
    { cause: expect.stringContaining('also makes art/hero.png') },
  ]);
});

test('builds that run at once leave the same files as one', async () => {
  const app = createApp({ 'art/hero.art.ts': source(`'red'`), 'art/sky.art.ts': source(`'blue'`) });
  const reports = await Promise.all([buildAssets(app.root), buildAssets(app.root), buildAssets(app.root)]);
  expect(reports.flatMap((report) => report.failures)).toEqual([]);
  expect(app.outputs()).toEqual({ 'art/hero.png': 'red', 'art/sky.png': 'blue' });
});
