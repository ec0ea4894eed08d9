import { defineConfig } from 'tsup';

const ENTRIES = {
  index: 'index',
  app: 'app/index',
  audio: 'audio/index',
  debug: 'debug/index',
  input: 'input/index',
  ldtk: 'assets/ldtk/index',
  pixi: 'pixi/index',
  render: 'render/index',
  solver: 'solver/index',
  tiled: 'assets/tiled/index',
  vite: 'debug/vite-plugin',
};

function entries(folder: string, extension: string): Record<string, string> {
  return Object.fromEntries(Object.entries(ENTRIES).map(([name, path]) => [name, `${folder}/${path}${extension}`]));
}

export default defineConfig({
  entry: {
    ...entries('src', '.ts'),
    // Not exports. Together they put matter-js in a chunk of its own, which games without rigid bodies drop.
    physics: 'src/physics/physics.ts',
    'rigid-bodies': 'src/physics/rigid/rigid-bodies.ts',
  },
  format: 'esm',
  // The build script has tsc write these. From the sources, tsup would compile the engine once for each entry.
  dts: { entry: entries('.cache/types', '.d.ts') },
  clean: true,
  sourcemap: true,
});
