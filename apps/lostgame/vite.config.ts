import { defaultClientConditions, defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { digits } from './publishing/digits.ts';
import { offlineApp } from './publishing/offline-app.ts';
import { stampAssets } from './publishing/stamp-assets.ts';

export default defineConfig({
  base: './',
  // A missing file is a 404, as on any static host.
  appType: 'mpa',
  plugins: [digits(), stampAssets(), offlineApp()],
  define: { APP_VERSION: JSON.stringify(manifest.version) },
  resolve: { conditions: ['lostgame-source', ...defaultClientConditions] },
  build: { assetsDir: 'code', assetsInlineLimit: 0, target: 'es2022', license: { fileName: 'licences.txt' } },
});
