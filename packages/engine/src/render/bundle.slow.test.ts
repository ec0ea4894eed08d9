import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect, test } from 'vitest';

/** The engine's files that leave code in a game which imports these names from the engine, its renderer or its app. */
async function shippedFor(names: string) {
  const entries = ['index.ts', '../index.ts', '../app/index.ts'].map((path) =>
    JSON.stringify(fileURLToPath(new URL(path, import.meta.url))),
  );
  const sources = {
    'test:game': `export { ${names} } from 'test:engine';`,
    'test:engine': entries.map((entry) => `export * from ${entry};`).join(''),
  };
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [
      {
        name: 'game',
        resolveId: (id) => (id in sources ? id : undefined),
        load: (id) => sources[id],
        // The package joins its files into a few chunks, so a game can drop only statements, not whole files.
        transform: (code) => ({ code, moduleSideEffects: true }),
      },
    ],
    build: {
      write: false,
      minify: false,
      rolldownOptions: { input: 'test:game', external: /^(?!test:)[^./](?!:)/, preserveEntrySignatures: 'strict' },
    },
  });
  return output
    .flatMap(({ modules }) => Object.entries(modules ?? {}))
    .filter(([, { code }]) => /\b(function|class)\b|=>|\bdefine[A-Z]\w*\(/.test(code ?? ''))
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
  createFade: ['render/fade'],
  dragging: ['physics/rigid/dragging'],
  rooms: ['rooms/doors'],
  enterRoom: ['rooms/journey'],
  walkers: ['physics/top-down/walker', 'physics/top-down/top-down'],
  createCurve: ['motion/curve'],
  followers: ['motion/followers'],
  worldBounds: ['motion/world-bounds'],
};
const FILES = Object.values(OPTIONAL).flat();

test('a game ships the features that it imports, and no others', async () => {
  expect(await shippedFor(Object.keys(OPTIONAL).join())).toEqual(expect.arrayContaining(FILES));
  const shipped = await shippedFor('startGame, drawSprites, loadSheet, createWorld, physics, sensors, rigidBodies');
  expect(shipped).toEqual(expect.arrayContaining(['render/webgl-painter', 'physics/rigid/rigid-bodies']));
  expect(shipped.filter((file) => FILES.includes(file) || /^pixi\/|shaped-font|tiled|ldtk/.test(file))).toEqual([]);
  expect(await shippedFor('loadFont')).not.toContain('render/smooth-lines');
}, 60_000);
