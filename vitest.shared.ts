import { defineConfig } from 'vitest/config';
import { bundleTests } from './scripts/bundle-tests.ts';

/** Workspace packages resolve to their sources, so a quick test needs no build. */
const conditions = ['lostgame-source', 'node'];
const SLOW = '**/*.slow.test.ts';
/** The slow tests that spend their time in the engine and the games. */
const SIMULATING = /\/(apps|packages)\/[^/]+\/src\/.*\.slow\.test\.ts$/;

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    exclude: ['**/node_modules/**', '**/templates/**'],
    testTimeout: 60_000,
    // By default one core is left free, which on a machine with two is half of it.
    maxWorkers: '100%',
    projects: [
      // Starting a process for each file would take longer than the tests do.
      { extends: true, test: { name: 'quick', include: ['**/*.test.ts'], exclude: [SLOW], isolate: false } },
      { extends: true, plugins: [bundleTests(SIMULATING, conditions)], test: { name: 'slow', include: [SLOW] } },
    ],
  },
});
