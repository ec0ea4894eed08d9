import { chromiumLaunchOptions } from '@lostgame/chromium';
import { defineConfig } from '@playwright/test';

const port = Number(process.env.SITE_PORT ?? 5440);
const site = process.env.SITE_DIR ?? 'dist';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  // Folders are per port so that two runs can share a checkout.
  outputDir: `test-results/${port}`,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    launchOptions: chromiumLaunchOptions(),
    viewport: { width: 640, height: 360 },
  },
  webServer: {
    // The test server has its own port, so it may run beside the one that `npm start` opened.
    command: `npx vite preview --bypass-lock --host 127.0.0.1 --strictPort --port ${port} --outDir ${site}`,
    port,
    gracefulShutdown: { signal: 'SIGTERM', timeout: 2000 },
  },
});
