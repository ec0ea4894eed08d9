import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  base: './',
  // A missing file is a 404, as on any static host.
  appType: 'mpa',
  resolve: { conditions: ['lostgame-source', ...defaultClientConditions] },
  build: { assetsDir: 'code', assetsInlineLimit: 0, target: 'es2022' },
});
