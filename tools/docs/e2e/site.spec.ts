import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { readExamples } from '../src/gallery';
import { ROOT } from '../src/pages';

const DIST = join(ROOT, 'tools/docs/dist');

test('every link, anchor and picture of the manual is in the site, by a relative address', () => {
  const files = new Set(readdirSync(DIST, { recursive: true }).map((file) => file.replaceAll('\\', '/')));
  const pages = new Map(
    [...files].filter((file) => file.endsWith('.html')).map((file) => [file, readFileSync(join(DIST, file), 'utf8')]),
  );
  const faults = new Set();
  for (const [file, html] of pages) {
    for (const [, tag, address] of html.matchAll(/<(\w+)\b[^<>]*? (?:href|src)="(?!data:)([^"]+)"/g)) {
      const url = new URL(address, `http://site/docs/${file}`);
      if (url.host !== 'site') {
        if (tag !== 'a') faults.add(`${file} loads ${address}`);
        continue;
      }
      const target = decodeURI(url.pathname).replace(/\/$/, '/index.html').replace('/docs/', '');
      const anchor = decodeURIComponent(url.hash.slice(1));
      const hasAnchor = !anchor || file.startsWith('reference/') || pages.get(target)?.includes(` id="${anchor}"`);
      if (file !== '404.html' && !(files.has(target) && hasAnchor)) faults.add(`${file}: ${address}`);
    }
  }
  expect(pages.size).toBeGreaterThan(readExamples().length + 300);
  expect([...faults]).toEqual([]);
});

test('a reader finds an export and an example, with no error and no request to another origin', async ({
  page,
  baseURL,
}) => {
  const faults: string[] = [];
  page.on(
    'request',
    (request) =>
      /^http/.test(request.url()) && !request.url().startsWith(`${baseURL}/docs/`) && faults.push(request.url()),
  );
  page.on('response', (response) => response.status() >= 400 && faults.push(response.url()));
  page.on('pageerror', (error) => faults.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.setViewportSize({ width: 390, height: 500 });

  await page.goto('/docs/engine/time.html');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.locator('#localsearch-input').fill('secondsLeft');
  await page.locator('#localsearch-list a[href$="api/engine.html#secondsleft"]').click();
  await page.getByRole('link', { name: 'Function secondsLeft in full' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('secondsLeft');

  await page.goto('/docs/engine/sheets.html');
  await page.locator('blockquote').getByRole('link', { name: 'Animation' }).click();
  const hud = page.frameLocator('iframe').getByRole('status');
  await expect(hud).toHaveText('run');
  await page.getByRole('button', { name: 'Space' }).click();
  await expect(hud).toHaveText('idle');
  await page.locator('iframe').click();
  await page.keyboard.press('Space');
  await expect(hud).toHaveText('jump');
  await page.getByRole('link', { name: /Next page/ }).scrollIntoViewIfNeeded();
  await expect(page.locator('iframe')).toHaveCount(0);
  expect(faults).toEqual([]);
});
