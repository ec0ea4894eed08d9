import { fileURLToPath } from 'node:url';
import { defaultClientConditions, defineConfig } from 'vite';

/** Serves the fixture pages of the browser tests, straight from the engine's sources. */
export default defineConfig({
  root: fileURLToPath(new URL('pages', import.meta.url)),
  cacheDir: fileURLToPath(new URL(`../node_modules/.vite/e2e-${process.env.ENGINE_TEST_PORT}`, import.meta.url)),
  appType: 'mpa',
  logLevel: 'warn',
  resolve: { conditions: ['lostgame-source', ...defaultClientConditions] },
  // A library discovered late would reload the page in the middle of a test.
  optimizeDeps: {
    noDiscovery: true,
    include: ['bitecs', 'howler', 'matter-js', 'pixi.js', 'pixi.js/unsafe-eval', 'valibot'],
  },
  server: { host: '127.0.0.1', strictPort: true, hmr: false, watch: null },
});
