import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    app: 'src/app/index.ts',
    audio: 'src/audio/index.ts',
    debug: 'src/debug/index.ts',
    input: 'src/input/index.ts',
    render: 'src/render/index.ts',
    solver: 'src/solver/index.ts',
    tiled: 'src/assets/tiled/index.ts',
    vite: 'src/debug/vite-plugin.ts',
    // Not exports. Together they put matter-js in a chunk of its own, which games without rigid bodies drop.
    physics: 'src/physics/physics.ts',
    'rigid-bodies': 'src/physics/rigid/rigid-bodies.ts',
  },
  format: 'esm',
  dts: true,
  clean: true,
  sourcemap: true,
});
