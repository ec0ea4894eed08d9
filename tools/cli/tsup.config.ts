import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { lost: 'src/lost.ts' },
  format: 'esm',
  clean: true,
});
