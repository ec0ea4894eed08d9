import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect, test } from 'vitest';

/** The engine's files that leave code in a game which imports these names from the renderer. */
async function shippedFor(names: string) {
  const index = fileURLToPath(new URL('index.ts', import.meta.url));
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [
      {
        name: 'game',
        resolveId: (id) => (id === 'game' ? id : undefined),
        load: (id) => (id === 'game' ? `export { ${names} } from ${JSON.stringify(index)};` : undefined),
        // The package joins its files into a few chunks, so a game can drop only statements, not whole files.
        transform: (code) => ({ code, moduleSideEffects: true }),
      },
    ],
    build: {
      write: false,
      minify: false,
      rolldownOptions: { input: 'game', external: /^[^./](?!ame$|:)/, preserveEntrySignatures: 'strict' },
    },
  });
  return output
    .flatMap(({ modules }) => Object.entries(modules ?? {}))
    .filter(([, { code }]) => /\b(function|class)\b/.test(code ?? ''))
    .map(([file]) => file.replace(/.*\/src\/|\.ts$/g, ''));
}

const OPTIONAL = {
  loadFont: ['render/glyph-font', 'render/pixel-lines'],
  loadSmoothFont: ['render/smooth-lines'],
  loadAtlas: ['render/load-atlas', 'assets/atlas/schema'],
  addCamera: ['render/cameras'],
  sortByDepth: ['render/depth-sort'],
  dragAndZoom: ['render/drag-and-zoom'],
  trackAngles: ['render/track-angles'],
};
const FILES = Object.values(OPTIONAL).flat();

test('a game ships the drawing features that it imports, and no others', async () => {
  expect(await shippedFor(Object.keys(OPTIONAL).join())).toEqual(expect.arrayContaining(FILES));
  const shipped = await shippedFor('createRenderer, drawSprites, loadSheet');
  expect(shipped).toContain('render/webgl-painter');
  expect(shipped.filter((file) => FILES.includes(file) || /^pixi\/|shaped-font|tiled|ldtk/.test(file))).toEqual([]);
  expect(await shippedFor('loadFont')).not.toContain('render/smooth-lines');
}, 60_000);
