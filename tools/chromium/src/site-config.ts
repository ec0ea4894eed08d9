import type { PlaywrightTestConfig } from '@playwright/test';
import { chromiumLaunchOptions } from './index';

/** Playwright's settings for testing an app's built site: the one in `SITE_DIR` or `dist`, on `SITE_PORT` or `usualPort`. */
export function siteConfig(usualPort: number): PlaywrightTestConfig {
  const port = Number(process.env.SITE_PORT ?? usualPort);
  const site = process.env.SITE_DIR ?? 'dist';
  return {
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
  };
}
