// Download budgets, in bytes after gzip, from what the built page really asks for.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { filesIn } from '../publishing/site-files';
import { expect } from './game';
import { choose, expectPlaying, reachTitle, SITE, test } from './host';

function report(what, bytes) {
  console.log(`${what}: ${Math.round(bytes / 1000)} kB`);
  return bytes;
}

function gzipped(paths) {
  return [...new Set(paths)].reduce((sum, path) => sum + gzipSync(readFileSync(join(SITE, path))).length, 0);
}

test.describe('in the language with the largest files', () => {
  test.use({ locale: 'uk' });

  test('the logo shows after at most 250 kB', async ({ page, host }) => {
    await page.addInitScript(() => {
      window.neededByLogo = new Promise((resolve) => {
        new MutationObserver(() => {
          const fetched = performance.getEntriesByType('resource').map(({ name }) => name);
          resolve([...fetched, ...[...document.images].map(({ src }) => src)]);
        }).observe(document, { subtree: true, attributeFilter: ['data-screen'] });
      });
    });
    await page.goto('./');
    const paths = (await page.evaluate(() => neededByLogo)).map((address) => address.replace(host.url, ''));
    expect(paths).toContainEqual(expect.stringMatching(/art\/logo\.png$/));
    expect(report('Logo', gzipped(['index.html', ...paths]))).toBeLessThanOrEqual(250_000);
  });
});

test('the first level plays after at most 2 MB, and later stages come in the background', async ({ page, host }) => {
  const askedFor = (pattern) => host.asked.some((path) => pattern.test(path));
  await page.addInitScript(() => {
    new MutationObserver(() => {
      window.startedAt ??= performance.now();
    }).observe(document, { subtree: true, attributeFilter: ['data-running'] });
    performance.setResourceTimingBufferSize(1000);
  });
  await page.goto('./');
  await reachTitle(page);
  // A player who lingers on the title gives everything that will load by itself the time to.
  await expect.poll(() => [/title\.ogg/, /effects\.ogg/, /scenery-1\.png/].every(askedFor)).toBe(true);
  expect(askedFor(/scenery-[23]/)).toBe(false);
  await choose(page, 'Start');
  await expectPlaying(page);
  await page.keyboard.press('Escape');
  await expect.poll(() => [/stage-1\.ogg/, /actors-2\.png/, /scenery-3-near/].every(askedFor)).toBe(true);
  const before = await page.evaluate(() =>
    performance.getEntriesByType('resource').flatMap(({ name, startTime }) => (startTime < startedAt ? [name] : [])),
  );
  const paths = ['index.html', ...before.map((address) => address.replace(host.url, ''))];
  expect(report('First level', gzipped(paths))).toBeLessThanOrEqual(2_000_000);
});

test('the whole site is under 14 MB with both sound formats, even uncompressed', () => {
  const bytes = filesIn(SITE).reduce((sum, path) => sum + readFileSync(join(SITE, path)).length, 0);
  expect(report('Whole site', bytes)).toBeLessThan(14_000_000);
});
