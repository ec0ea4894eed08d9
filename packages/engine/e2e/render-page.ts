import { test as base, expect, type Page } from '@playwright/test';
import type { RenderKit } from './pages/render';

declare global {
  const kit: RenderKit;
}

/** Opens the renderer's fixture page, and gives the list that its errors and warnings go to. */
async function open(page: Page): Promise<string[]> {
  const complaints: string[] = [];
  page.on('pageerror', ({ message }) => complaints.push(message));
  page.on('console', (message) => {
    const provoked = /GPU stall|CONTEXT_LOST|Failed to load resource/.test(message.text());
    if (!provoked && ['error', 'warning'].includes(message.type())) complaints.push(message.text());
  });
  await page.goto('/render.html');
  return complaints;
}

/** A test on a page of its own, for those that change the page. It fails if the page throws or complains. */
export const freshTest = base.extend({
  page: async ({ page }, use) => {
    const complaints = await open(page);
    await use(page);
    expect(complaints).toEqual([]);
  },
});

/** The same on a page that tests share, since loading it takes longer than most of them do. */
export const test = base.extend<object, { shared: { page: Page; complaints: string[] } }>({
  shared: [
    async ({ browser }, use, { project }) => {
      const page = await browser.newPage({ baseURL: project.use.baseURL });
      await use({ page, complaints: await open(page) });
      await page.close();
    },
    { scope: 'worker' },
  ],
  page: async ({ shared: { page, complaints } }, use) => {
    await page.setViewportSize({ width: 640, height: 360 });
    await use(page);
    expect(complaints.splice(0)).toEqual([]);
  },
});
