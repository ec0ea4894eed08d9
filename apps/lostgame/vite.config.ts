import { defaultClientConditions, defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

export default defineConfig({
  base: './',
  define: { APP_VERSION: JSON.stringify(manifest.version) },
  resolve: { conditions: ['lostgame-source', ...defaultClientConditions] },
  build: { assetsDir: 'code', assetsInlineLimit: 0, target: 'es2022' },
});
