import { readFileSync } from 'node:fs';
import { expect, openGame } from './game';
import { test } from './host';
import { verifyWin } from './worker';

test('jobs run in a worker under a strict policy, and cancelling one ends its worker', async ({ page, host }) => {
  host.headers = { 'content-security-policy': "default-src 'self'" };
  await openGame(page, 'settings');
  expect(await verifyWin(page)).toBe('http');

  const text = readFileSync(new URL('../levels/3-3.toml', import.meta.url), 'utf8');
  const ending = page.evaluate(
    (level) => {
      const cancel = new AbortController();
      const onProgress = ({ share }) => share > 0 && cancel.abort();
      return lost.runInWorker('check', level, { signal: cancel.signal, onProgress }).catch(({ name }) => name);
    },
    { text, difficulty: 'insane' },
  );
  expect(await ending).toBe('AbortError');
  await expect.poll(() => page.workers()).toEqual([]);
});
