import { chromiumLaunchOptions } from '@lostgame/chromium';
import { defineConfig } from '@playwright/test';

const port = Number(process.env.ENGINE_TEST_PORT ?? 5300);
const baseURL = `http://127.0.0.1:${port}`;

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  // Folders are per port so that two runs can share a checkout.
  outputDir: `test-results/${port}`,
  workers: 1,
  timeout: 60_000,
  forbidOnly: true,
  reporter: 'list',
  use: { baseURL, launchOptions: chromiumLaunchOptions(), viewport: { width: 640, height: 360 } },
  webServer: {
    command: `npx vite --config e2e/vite.config.ts --port ${port}`,
    port,
    env: { ENGINE_TEST_PORT: String(port) },
    gracefulShutdown: { signal: 'SIGTERM', timeout: 2000 },
  },
});
