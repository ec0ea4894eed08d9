import { gzipSync } from 'node:zlib';
import { expect, type Page, test } from '@playwright/test';
import { PNG } from 'pngjs';
import type { Formats } from './pages/formats';
import type {} from './render-page';

declare global {
  const formats: Formats;
}

const COLOURS = { r: 0xff0000ff, g: 0x00ff00ff, b: 0x0000ffff, w: 0xffffffff, m: 0xff00ffff };

function png(text: string): Buffer {
  const rows = text.split('/');
  const image = new PNG({ width: rows[0].length, height: rows.length });
  for (const [index, letter] of [...rows.join('')].entries()) image.data.writeUInt32BE(COLOURS[letter], index * 4);
  return PNG.sync.write(image);
}

/** Opens the page, with these files served from `/été/`. */
async function open(page: Page, files: Record<string, string | Buffer> = {}): Promise<void> {
  await page.route('**/%C3%A9t%C3%A9/**', (route) => {
    const body = files[decodeURIComponent(route.request().url()).split('/été/')[1]];
    return route.fulfill(body ? { body } : { status: 404 });
  });
  await page.goto('/formats.html');
}

function tmx(tileset: string, body: string): string {
  return `<map orientation="orthogonal" width="8" height="1" tilewidth="2" tileheight="2">${tileset}${body}</map>`;
}

function draw(page: Page, file: string, width: number, backend: 'auto' | 'canvas' = 'canvas'): Promise<string> {
  return page.evaluate(
    async ({ file, width, backend }) => {
      const map = await formats.loadTiledMap(`/été/${file}`);
      const renderer = await kit.start({ backend });
      const stage = renderer.stage();
      stage.map(map, await kit.render.loadMapImages(map));
      stage.render();
      return kit.letters(renderer, 0, 0, width, 2);
    },
    { file, width, backend },
  );
}

test('the eight flips of a fetched map are drawn as tmxrasterizer draws them, as cells and as objects', async ({
  page,
}) => {
  const cells = Uint32Array.from({ length: 8 }, (_, flags) => flags * 0x20000000 + 1);
  const packed = gzipSync(cells).toString('base64');
  const objects = [...cells].map((gid, index) => `<object gid="${gid}" x="${2 * index}" y="2"/>`);
  const tileset = '<tileset firstgid="1" source="..\\kit #1\\corner.tsx"/>';
  await open(page, {
    'maps/cells.tmx': tmx(tileset, `<layer><data encoding="base64" compression="gzip">${packed}</data></layer>`),
    'maps/objects.tmx': tmx(tileset, `<objectgroup>${objects.join('')}</objectgroup>`),
    'kit #1/corner.tsx': '<tileset tilewidth="2" tileheight="2"><image source="corner.png"/></tileset>',
    'kit #1/corner.png': png('rg/bw'),
  });
  for (const backend of ['auto', 'canvas'] as const) {
    for (const file of ['maps/cells.tmx', 'maps/objects.tmx']) {
      expect(await draw(page, file, 16, backend)).toBe('rgrbbwgwgrbrwbwg/bwgwrgrbwbwggrbr');
    }
  }
});

test('transparent colours, resized images, grid-sized tiles and draw order follow Tiled', async ({ page }) => {
  const tilesets = `
    <tileset firstgid="1" tilewidth="2" tileheight="2" columns="1"><image source="two.png" width="2" trans="ff00ff"/></tileset>
    <tileset firstgid="3" tilewidth="1" tileheight="1" tilerendersize="grid"><image source="dots.png"/></tileset>`;
  const body = `<layer><data encoding="csv">1,2,3,0,0,0,0,0</data></layer>
    <objectgroup draworder="index">
      <object gid="3" x="6" y="3" width="1" height="3"/><object gid="4" x="6" y="1"/><object gid="4" x="7" y="1" opacity="0"/>
    </objectgroup>`;
  await open(page, { 'a.tmx': tmx(tilesets, body), 'two.png': png('rmgg/mrgg'), 'dots.png': png('bw') });
  expect(await draw(page, 'a.tmx', 8)).toBe('r.ggbbw./.rggbbb.');
  await expect(draw(page, 'gone.tmx', 1)).rejects.toThrow(
    '/été/gone.tmx: could not be loaded: the server answered 404',
  );
});

test('tile objects keep their proportions, and are sorted by the point that they are aligned by', async ({ page }) => {
  const tilesets = `
    <tileset firstgid="1" tilewidth="2" tileheight="2" fillmode="preserve-aspect-fit"><image source="corner.png"/></tileset>
    <tileset firstgid="2" tilewidth="1" tileheight="1" objectalignment="topleft"><image source="dots.png"/></tileset>`;
  const body = `<objectgroup>
    <object gid="1" y="2" width="4" height="2"/><object gid="3" x="5" y="1"/><object gid="2" x="5" width="2" height="9"/>
  </objectgroup>`;
  await open(page, { 'a.tmx': tmx(tilesets, body), 'corner.png': png('rg/bw'), 'dots.png': png('bw') });
  for (const backend of ['auto', 'canvas'] as const)
    expect(await draw(page, 'a.tmx', 8, backend)).toBe('.rg..bb./.bw..wb.');
});

test('zstd is unpacked in a browser, and a tile that its image does not hold is refused', async ({ page }) => {
  // The cells 1 and 2, as one raw block.
  const packed = Buffer.from('28b52ffd20084100000100000002000000', 'hex').toString('base64');
  const body = `<layer width="2"><data encoding="base64" compression="zstd">${packed}</data></layer>`;
  const map = (image: string) =>
    tmx(`<tileset tilewidth="2" tileheight="2"><image source="${image}" width="4" height="2"/></tileset>`, body);
  await open(page, {
    'a.tmx': map('two.png'),
    'b.tmx': map('one.png'),
    'two.png': png('rrgg/rrgg'),
    'one.png': png('rr/rr'),
  });
  expect(await draw(page, 'a.tmx', 4)).toBe('rrgg/rrgg');
  await expect(draw(page, 'b.tmx', 4)).rejects.toThrow(
    'one.png: the map uses tile 1, which lies outside this image of 2×2 px',
  );
});

test('parallax shifts nothing while the middle of the view is on its origin', async ({ page }) => {
  const body = '<imagelayer parallaxx="0.5" parallaxy="2"><image source="corner.png"/></imagelayer>';
  const map = tmx('', body).replace('<map', '<map parallaxoriginx="320" parallaxoriginy="180"');
  await open(page, { 'a.tmx': map, 'corner.png': png('rg/bw') });
  expect(await draw(page, 'a.tmx', 3)).toBe('rg./bw.');
});

test('a sheet that was renamed with its image still finds it', async ({ page }) => {
  const sheet = JSON.stringify({
    frames: [{ frame: { x: 0, y: 0, w: 2, h: 2 } }],
    meta: { image: 'C:\\art\\old.png' },
  });
  await open(page, { 'hero.json': sheet, 'hero.png': png('rg/bw'), 'lone.json': sheet });
  const load = (file: string) =>
    page.evaluate(async (url) => (await kit.render.loadSheet(url, { attempts: 1 })).frames[0].image.pixels.width, file);
  expect(await load('/été/hero.json')).toBe(2);
  await expect(load('/été/lone.json')).rejects.toThrow('/été/old.png: could not be loaded');
});

test('startGame refuses an action that has no key, and leaves nothing behind when disposed', async ({ page }) => {
  await open(page);
  const start = (action: string) =>
    page.evaluate(async (action) => {
      const { createWorld, defineActions } = kit.engine;
      const options = { world: createWorld(), controls: defineActions([action]), hud: () => '<b>' };
      const game = await formats.startGame({ ...options, backend: 'canvas' });
      game.loop.step(1);
      const shown = document.querySelector('[role=status]')?.textContent;
      game.dispose();
      return { shown, left: document.querySelectorAll('div, canvas').length };
    }, action);
  await expect(start('whistle')).rejects.toThrow('For "whistle", give it `bindings`');
  expect(await start('jump')).toEqual({ shown: '<b>', left: 0 });
});

test('isometric and hexagonal maps, render order and text are drawn', async ({ page }) => {
  const tileset = '<tileset firstgid="1" tilewidth="4" tileheight="2"><image source="bars.png"/></tileset>';
  const map = (header: string, cells: string) =>
    `<map ${header} width="2" height="2">${tileset}<layer><data encoding="csv">${cells}</data></layer></map>`;
  const text = '<object x="-4" y="-20" width="10" height="40"><text pixelsize="40" color="#00ff00">█</text></object>';
  await open(page, {
    'bars.png': png('rrrrggggbbbbrrgg/rrrrggggbbbbbbww'),
    'isometric.tmx': map('orientation="isometric" tilewidth="4" tileheight="2"', '1,2,3,0'),
    'hexagonal.tmx': map(
      'orientation="hexagonal" tilewidth="4" tileheight="2" hexsidelength="0"',
      `${0x30000004},2,0,3`,
    ),
    'order.tmx': map('orientation="orthogonal" renderorder="left-up" tilewidth="2" tileheight="1"', '1,2,3,3'),
    'text.tmx': tmx('', `<objectgroup>${text}</objectgroup>`),
  });
  expect(await draw(page, 'isometric.tmx', 8)).toBe('..rrrr../bbbbgggg');
  expect(await draw(page, 'order.tmx', 8)).toBe('rrrrgg../bbbbbb..');
  for (const backend of ['auto', 'canvas'] as const) {
    expect(await draw(page, 'hexagonal.tmx', 10, backend)).toBe('wwbbgggg../ggrrggbbbb');
    expect(await draw(page, 'text.tmx', 8, backend)).toBe('gggggg../gggggg..');
  }
});

test("an LDtk level's background and stacked tiles are drawn, and follow the cells that a world changes", async ({
  page,
}) => {
  const tile = (x: number, src: number, f = 0) => ({ px: [x, 0], src: [src, 0], f });
  const layer = {
    ...{
      __identifier: 'Walls',
      __type: 'IntGrid',
      layerDefUid: 1,
      __tilesetDefUid: 2,
      __cWid: 5,
      __cHei: 1,
      __gridSize: 2,
    },
    intGridCsv: [1, 1, 0, 0, 0],
    autoLayerTiles: [tile(0, 2), tile(0, 0, 1), tile(2, 2), tile(5, 0, 2)],
  };
  const background = { bgRelPath: 'rock.png', __bgPos: { topLeftPx: [8, 0], scale: [2, 2], cropRect: [1, 0, 1, 1] } };
  const project = {
    defs: {
      layers: [{ uid: 1, identifier: 'Walls', intGridValues: [{ value: 1, identifier: 'ice', color: '#0000FF' }] }],
      tilesets: [{ uid: 2, identifier: 'Rock', relPath: 'rock.png', pxWid: 4, pxHei: 2, tileGridSize: 2 }],
    },
    levels: [{ identifier: 'A', pxWid: 10, pxHei: 2, layerInstances: [layer], ...background }],
  };
  await open(page, { 'a.ldtk': JSON.stringify(project), 'rock.png': png('rgww/bwww') });
  const pictures = await page.evaluate(async () => {
    const { createWorld, createTerrain, physics, removeTile, setTile, Terrain } = kit.engine;
    const { map } = (await formats.loadLdtkProject('/été/a.ldtk')).level('A');
    const world = createWorld({ plugins: [physics] });
    world.share(Terrain, createTerrain(map));
    const renderer = await kit.start({ backend: 'canvas' });
    const stage = renderer.stage();
    stage.world = world;
    stage.map(map, await kit.render.loadMapImages(map));
    stage.render();
    const before = kit.letters(renderer, 0, 0, 10, 2);
    removeTile(world, { column: 0, row: 0 });
    setTile(world, { column: 4, row: 0 }, 'ice');
    stage.render();
    return [before, kit.letters(renderer, 0, 0, 10, 2)];
  });
  expect(pictures).toEqual(['grww.bw.gg/wbww.rg.gg', '..ww.bw.bb/..ww.rg.bb']);
});

/** An 8-bit WAV file of a square wave. */
function beep(seconds: number): Buffer {
  const samples = Buffer.from(Array.from({ length: seconds * 8000 }, (_, at) => (at & 16 ? 64 : 192)));
  const text = (letters: string) => Buffer.from(letters).readUInt32LE();
  const format = [text('WAVE'), text('fmt '), 16, 0x1_0001, 8000, 8000, 0x8_0001, text('data'), samples.length];
  return Buffer.concat([Buffer.from(Uint32Array.of(text('RIFF'), 36 + samples.length, ...format).buffer), samples]);
}

test('one load gives rotated, trimmed and scaled frames, a grid and loose sounds, or says what is missing', async ({
  page,
}) => {
  // Upright, the frame is rgb/wwr. It lies turned clockwise, inside a border that must not show.
  const turned = {
    ...{ filename: 'key.png', frame: { x: 1, y: 1, w: 3, h: 2 }, rotated: true, trimmed: true },
    ...{ spriteSourceSize: { x: 1, y: 2, w: 3, h: 2 }, sourceSize: { w: 4, h: 4 }, anchor: { x: 0, y: 0.25 } },
  };
  const textures = [
    { image: 'pages/a 0.png', frames: [turned] },
    { image: 'C:\\art\\b.png', scale: 0.5, frames: [{ filename: 'half', frame: { x: 0, y: 0, w: 2, h: 1 } }] },
    {
      image: 'c.png',
      scale: 4,
      frames: [{ filename: 'fourfold', pivot: { x: 0, y: 0 }, frame: { x: 0, y: 0, w: 8, h: 4 } }],
    },
  ];
  await open(page, {
    'atlas.json': JSON.stringify({ textures }),
    'pages/a 0.png': png('mmmm/mwrm/mwgm/mrbm/mmmm'),
    'b.png': png('rgm/mmm'),
    'c.png': png(`${'bbbbwwwwm/'.repeat(4)}mmmmmmmmm`),
    'grid.png': png('mmmmmm/mrmgmm/mbmwmm'),
    'beep.ogg': 'damaged',
    'beep.wav': beep(0.4),
  });
  await page.route('**/gone.*', (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }));
  await page.mouse.click(9, 9);
  const result = await page.evaluate(async () => {
    const { loadAssets, loadJson, loadText } = kit.engine;
    const { loadAtlas, loadFont, loadGridSheet, loadImage, loadSheet } = kit.render;
    const shares: number[] = [];
    const corner = { x: 0, y: 0 };
    const sounds = { effects: { beep: ['beep.ogg', 'beep.wav'] }, music: { drone: 'beep.wav' } };
    const { atlas, grid, audio } = await loadAssets(
      {
        atlas: loadAtlas('/été/atlas.json'),
        grid: loadGridSheet('/été/grid.png', { frameWidth: 1, frameHeight: 2, margin: 1, spacing: 1, pivot: corner }),
        audio: formats.loadAudio({ folder: '/été', ...sounds }),
      },
      { onProgress: ({ loaded }) => shares.push(loaded) },
    );
    const pictures: string[] = [];
    for (const backend of ['auto', 'canvas'] as const) {
      const renderer = await kit.start({ backend });
      const stage = renderer.stage();
      const layer = stage.layer();
      layer.draw(atlas.frame('key'), 0, 0);
      layer.draw(atlas.frame('key'), 8, 0, { flipX: true });
      layer.draw(atlas.frame('half'), 11, 1);
      layer.draw(atlas.frame('fourfold'), 9, 2);
      layer.draw(grid.frame('1'), 14, 0);
      stage.render();
      pictures.push(kit.letters(renderer, 0, 0, 15, 3));
    }
    const { message } = await loadAssets({
      ...{ sheet: loadSheet('gone.json'), atlas: loadAtlas('gone.json'), image: loadImage('gone.png') },
      ...{ grid: loadGridSheet('gone.png'), font: loadFont('Gone', { url: 'gone.woff2' }) },
      ...{ map: formats.loadTiledMap('gone.tmx'), project: formats.loadLdtkProject('gone.ldtk') },
      ...{ json: loadJson('gone.json'), text: loadText('gone.txt') },
    }).catch((error) => error);
    Object.assign(window, { audio });
    return { shares, pictures, missing: message.split('\n') };
  });
  const picture = '.........rrgg.g/.rgbbgr..rrgg.w/.wwrrww..bw....';
  const missing = expect.stringMatching(/^gone\.\w+: .* so the file is missing$/);
  expect(result).toEqual({ shares: [0, 1, 2, 3], pictures: [picture, picture], missing: Array(9).fill(missing) });

  const heard = await page.evaluate(async () => {
    const until = async (holds: () => boolean) => {
      while (!holds()) await new Promise((resolve) => setTimeout(resolve, 10));
    };
    const { audio } = window;
    await until(() => !audio.blocked);
    audio.play('beep');
    const voices = audio.status().effectVoices;
    await until(() => audio.status().level > 0.1);
    await until(() => audio.status().effectVoices === 0);
    audio.playMusic('drone');
    // Longer than the file, so it must have looped.
    await new Promise((resolve) => setTimeout(resolve, 600));
    await until(() => audio.status().level > 0.1);
    const { music } = audio.status();
    audio.dispose();
    return { voices, music, missing: await formats.loadAudio({ effects: { gone: 'gone.wav' } }).catch(String) };
  });
  const error =
    'AssetError: gone.wav: could not be loaded: the server answered with a web page, so the file is missing';
  expect(heard).toEqual({ voices: 1, music: 'drone', missing: error });
});
