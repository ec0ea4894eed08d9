import { afterEach, expect, test, vi } from 'vitest';
import { type HotReloadOptions, hotReload } from './vite-plugin';

afterEach(() => vi.useRealTimers());

function serve(options: HotReloadOptions) {
  vi.useFakeTimers();
  const plugin = hotReload(options);
  const sent: unknown[] = [];
  const server = { ws: { send: (_: string, message: unknown) => void sent.push(message) } };
  plugin.configResolved({ root: '/game', publicDir: '/game/public', base: '/play/' });
  const save = (path: string) =>
    plugin.handleHotUpdate({ file: `/game/${path}`, modules: [{ url: `/${path}` }], server });
  return { save, sent };
}

test('saves of data and tuning are reported together, and other files are left to Vite', async () => {
  const { save, sent } = serve({ files: ['./levels/'], tuning: 'src/tuning.ts' });
  const files = ['public/hero.png', 'levels/1.tmx', 'src/tuning.ts'];
  for (const path of files) expect(save(path)).toEqual([]);
  for (const path of ['src/main.ts', 'levels-old/1.tmx', 'public/page.css']) expect(save(path)).toBeUndefined();
  await vi.runAllTimersAsync();
  expect(sent).toEqual([{ files, tuningUrls: ['/play/src/tuning.ts'] }]);
});

test('a source saved during its build is built again before the page hears, and a failure is passed on', async () => {
  const builds: { resolve(value: unknown): void; reject(error: Error): void }[] = [];
  const { save, sent } = serve({
    builders: { art: () => new Promise((resolve, reject) => builds.push({ resolve, reject })) },
  });
  save('art/a.ts');
  await vi.runAllTimersAsync();
  save('art/b.ts');
  await vi.runAllTimersAsync();
  expect(builds).toHaveLength(1);
  builds[0].resolve(0);
  await vi.runAllTimersAsync();
  expect(sent).toEqual([]);
  builds[1].reject(new Error('art/b.ts: no colour "q"'));
  await vi.runAllTimersAsync();
  expect(sent).toEqual([{ files: ['art/a.ts', 'art/b.ts'], tuningUrls: [], error: 'art/b.ts: no colour "q"' }]);
});
