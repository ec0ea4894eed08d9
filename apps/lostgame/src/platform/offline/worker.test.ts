import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => vi.unstubAllGlobals());

test('the worker answers for the game, and leaves the documentation beside it to the network', async () => {
  const scope = 'https://game.test/stars/';
  const listeners = {};
  const addEventListener = (type, listener) => Object.assign(listeners, { [type]: listener });
  vi.stubGlobal('self', { registration: { scope }, addEventListener });
  vi.stubGlobal('location', { href: `${scope}worker.js` });
  vi.stubGlobal('RELEASE', { name: 'one', files: { 'icon.png': '' } });
  vi.stubGlobal('caches', { match: () => new Promise(() => {}), keys: () => new Promise(() => {}) });
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('fetch', () => new Promise(() => {}));
  await import('./worker');

  function isAnswered(path) {
    const request = { method: 'GET', url: scope + path, mode: /\.(js|png)$/.test(path) ? 'cors' : 'navigate' };
    const respondWith = vi.fn();
    listeners.fetch({ request, respondWith, waitUntil: () => {} });
    return respondWith.mock.calls.length > 0;
  }
  const game = ['', 'index.html', 'code/main.js', 'icon.png'];
  const docs = ['docs', 'docs/', 'docs/index.html', 'docs/run/index.html?hello', 'docs/assets/app.js', 'docs/icon.png'];
  expect([...game, ...docs].filter(isAnswered)).toEqual(game);
});
