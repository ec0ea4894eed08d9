import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    app: 'src/app/index.ts',
    audio: 'src/audio/index.ts',
    input: 'src/input/index.ts',
    render: 'src/render/index.ts',
  },
  format: 'esm',
  dts: true,
  clean: true,
  sourcemap: true,
});
