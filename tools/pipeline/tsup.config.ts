import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    art: 'src/art/index.ts',
    map: 'src/map/index.ts',
    'map-text': 'src/map/draw-text.ts',
    sound: 'src/sound/index.ts',
  },
  format: 'esm',
  // `types` checks the sources. This only writes them down, against the engine's declarations.
  dts: { compilerOptions: { noCheck: true, customConditions: [] } },
  clean: true,
});
