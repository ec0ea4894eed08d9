import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { headless: 'src/headless/index.ts', 'any-level': 'src/headless/any-level.ts' },
  format: 'esm',
  dts: true,
  clean: true,
  outDir: 'lib',
});
