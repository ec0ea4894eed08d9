import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { headless: 'src/headless/index.ts', 'any-level': 'src/headless/any-level.ts' },
  format: 'esm',
  // `types` checks the sources. This only writes them down, against the engine's declarations.
  dts: { compilerOptions: { noCheck: true, customConditions: [] } },
  clean: true,
  outDir: 'lib',
});
