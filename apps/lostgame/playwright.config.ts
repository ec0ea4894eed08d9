import { siteConfig } from '@lostgame/chromium/site-config';
import { defineConfig } from '@playwright/test';

export default defineConfig(siteConfig(5400), {
  workers: 2,
  fullyParallel: true,
  use: { locale: 'en-GB', serviceWorkers: 'block' },
});
