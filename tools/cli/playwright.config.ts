import { chromiumLaunchOptions } from '@lostgame/chromium';
import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  workers: 1,
  // The first test waits for npm, whose cache may be empty.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
  use: { launchOptions: chromiumLaunchOptions(), viewport: { width: 426, height: 240 } },
});
