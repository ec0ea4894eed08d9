import { afterEach, expect, expectTypeOf, test, vi } from 'vitest';
import { AssetError } from './asset-error';
import { loadAssets, loadJson, loadText } from './load-assets';

afterEach(() => vi.unstubAllGlobals());

function serve(body: string, type: string): void {
  vi.stubGlobal('fetch', async () => new Response(body, { headers: { 'content-type': type } }));
}

test('results keep their names and types, and progress runs from 0 to 1', async () => {
  const shares: number[] = [];
  const read = () => '\uFEFF[1,\r\n2]';
  const assets = await loadAssets(
    { waves: loadJson<number[]>('waves.json', { read }), notes: loadText('notes.txt', { read }) },
    { onProgress: ({ share }) => shares.push(share) },
  );
  expectTypeOf(assets).toEqualTypeOf<{ waves: number[]; notes: string }>();
  expect(assets).toEqual({ waves: [1, 2], notes: '[1,\n2]' });
  expect(shares).toEqual([0, 0.5, 1]);
});

test('every failure is told', async () => {
  const broken = () => loadJson('broken.json', { read: () => '{' });
  await expect(loadAssets({ broken: broken() })).rejects.toBeInstanceOf(AssetError);
  await expect(loadAssets({ gone: loadText('gone.txt'), broken: broken() })).rejects.toThrow(
    /^gone.txt: there is no such file\nbroken.json: not valid JSON/,
  );
});

test.each([
  ['\uFEFF\n<!DOCTYPE html>', 'text/plain'],
  ['<!-- game --><script src="main.js"></script>', 'text/html; charset=utf-8'],
])('a front page such as %j means that the file is missing, unless a page was asked for', async (body, type) => {
  serve(body, type);
  await expect(loadText('http://localhost/a.txt')).rejects.toThrow(/a.txt: .*web page, so the file is missing/);
  expect(await loadText('http://localhost/help.html')).toContain('<!');
});

test.each(['<?xml version="1.0"?><map/>', '<map/>', '{}'])(
  '%s is read though the server calls it HTML',
  async (body) => {
    serve(body, 'text/html');
    expect(await loadText('http://localhost/a.tmx')).toBe(body);
  },
);
