import { siteConfig } from '@lostgame/chromium/site-config';
import { defineConfig } from '@playwright/test';

export default defineConfig({ ...siteConfig(5340), workers: 1 });
