import { fileURLToPath } from 'node:url';
import { defaultClientConditions, defineConfig, type Plugin } from 'vite';

/** Serves a page under a strict content security policy when its address has `strict` in the query. */
const strictPolicy: Plugin = {
  name: 'strict-policy',
  configureServer(server): void {
    server.middlewares.use((request, response, next) => {
      if (/[?&]strict/.test(request.url ?? '')) {
        response.setHeader(
          'content-security-policy',
          "default-src 'self'; img-src 'self' data:; font-src 'self' data:",
        );
      }
      next();
    });
  },
};

/** Serves the fixture pages of the browser tests, straight from the engine's sources. */
export default defineConfig({
  root: fileURLToPath(new URL('pages', import.meta.url)),
  cacheDir: fileURLToPath(new URL(`../node_modules/.vite/e2e-${process.env.ENGINE_TEST_PORT}`, import.meta.url)),
  appType: 'mpa',
  plugins: [strictPolicy],
  logLevel: 'warn',
  resolve: { conditions: ['lostgame-source', ...defaultClientConditions] },
  // A library discovered late would reload the page in the middle of a test.
  optimizeDeps: {
    noDiscovery: true,
    include: [
      'bitecs',
      'howler',
      'matter-js',
      'pixi-filters',
      'pixi.js',
      'pixi.js/filters',
      'pixi.js/unsafe-eval',
      'valibot',
      'saxes',
      'pako',
      'zstddec',
      'pathe',
      '@exodus/bytes/base64.js',
      '@exodus/bytes/encoding-browser.js',
    ],
  },
  server: { host: '127.0.0.1', strictPort: true, hmr: false, watch: null },
});
