import { defaultClientConditions, defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { inlineCampaign } from './publishing/inline-campaign.ts';
import { offlineApp } from './publishing/offline-app.ts';
import { packLevels } from './publishing/pack-levels.ts';
import { dropPixiExtensions, dropWoffFonts, shareWorkerCode } from './publishing/ship-once.ts';
import { stampAssets } from './publishing/stamp-assets.ts';

/** Syntax is lowered and styles are prefixed for these. docs/publishing.md says what sets each. */
const OLDEST_BROWSERS = ['chrome111', 'edge111', 'firefox125', 'safari16.4', 'ios16.4'];

export default defineConfig({
  base: './',
  // A missing file is a 404, as on any static host.
  appType: 'mpa',
  plugins: [
    inlineCampaign(),
    stampAssets(),
    packLevels(),
    shareWorkerCode(),
    dropWoffFonts(),
    dropPixiExtensions(),
    offlineApp(),
  ],
  define: { APP_VERSION: JSON.stringify(manifest.version) },
  resolve: { conditions: ['lostgame-source', ...defaultClientConditions] },
  build: { assetsDir: 'code', assetsInlineLimit: 0, target: OLDEST_BROWSERS, license: { fileName: 'licences.txt' } },
});
