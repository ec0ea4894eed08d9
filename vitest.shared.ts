import { defineConfig } from 'vitest/config';

/** Workspace packages resolve to their sources, so a unit test never needs a build first. */
const conditions = ['lostgame-source', 'node'];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ['**/*.test.ts'],
    exclude: ['**/node_modules/**', '**/template/**'],
    testTimeout: 60_000,
  },
});
