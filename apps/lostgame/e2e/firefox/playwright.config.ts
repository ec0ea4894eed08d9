import { defineConfig } from '@playwright/test';

// Playwright only runs the checks. It cannot drive a stock Firefox, so Puppeteer does, over WebDriver BiDi.
export default defineConfig({
  testMatch: '*.check.ts',
  outputDir: '../../test-results/firefox',
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
});
