import { defineConfig } from '@playwright/test';

// Playwright only runs the checks: it cannot drive a stock Firefox or WebKit. See firefox.ts and webkit.ts.
export default defineConfig({
  testMatch: '*.check.ts',
  projects: ['firefox', 'webkit'].map((name) => ({ name, outputDir: `../../test-results/${name}` })),
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
});
