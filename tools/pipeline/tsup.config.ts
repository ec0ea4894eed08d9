import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    art: 'src/art/index.ts',
    map: 'src/map/index.ts',
    'map-text': 'src/map/draw-text.ts',
    sound: 'src/sound/index.ts',
  },
  format: 'esm',
  dts: true,
  clean: true,
});
