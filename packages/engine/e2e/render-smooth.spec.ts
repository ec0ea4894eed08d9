import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { freshTest, test } from './render-page';

const COLOURS = { r: [255, 0, 0, 255], g: [0, 255, 0, 255], b: [0, 0, 255, 255] };

function png(rows: string[]): Buffer {
  const image = new PNG({ width: rows[0].length, height: rows.length });
  image.data = Buffer.from([...rows.join('')].flatMap((letter) => COLOURS[letter as 'r']));
  return PNG.sync.write(image);
}

async function serve(page: Page, files: Record<string, Buffer | string>): Promise<void> {
  for (const [name, body] of Object.entries(files)) await page.route(`**/${name}`, (route) => route.fulfill({ body }));
}

for (const backend of ['auto', 'canvas'] as const) {
  test(`smooth art blends within its frames, and keeps a @2x atlas's detail (${backend})`, async ({ page }) => {
    const frames = { a: { frame: { x: 0, y: 0, w: 4, h: 2 }, pivot: { x: 0, y: 0 } } };
    await serve(page, {
      'grid.png': png(['rgbb']),
      'fine.png': png(['rgbr', 'rgbr']),
      'fine.json': JSON.stringify({ frames, meta: { image: 'fine.png', scale: 2 } }),
    });
    const rows = await page.evaluate(async (backend) => {
      const { loadAtlas, loadGridSheet, loadImage } = kit.render;
      const cut = { frameWidth: 2, frameHeight: 1, pivot: { x: 0, y: 0 } };
      const art = [
        (await loadGridSheet('grid.png', cut)).frames[0],
        (await loadGridSheet('grid.png', { ...cut, smooth: false })).frames[0],
        await loadImage('grid.png', { smooth: true }),
      ];
      const fine = (await loadAtlas('fine.json', { smooth: true })).frame('a');
      const rows: string[] = [];
      for (const smooth of [true, false]) {
        const renderer = await kit.start({ backend, smooth, width: 320, height: 180, subpixels: 2 });
        const stage = renderer.stage();
        const layer = stage.layer();
        for (const [row, frame] of art.entries()) layer.draw(frame, 0, row, { scaleX: 2 });
        layer.draw(fine, 0, 3);
        layer.draw(fine, 2, 3, { tint: 0xffff00 });
        stage.render();
        const letters = kit.letters(renderer, 0, 0, 8, 8).split('/');
        rows.push(letters.filter((_, row) => row % 2 === 0).join('/'));
      }
      return rows;
    }, backend);
    expect(rows).toEqual(['rr????gg/rrrrgggg/rr??????/rgbrrg.r', 'rrrrgggg/rrrrgggg/rr??????/rgbrrg.r']);
  });

  test(`smooth text is as sharp zoomed as at that size, however often it changes (${backend})`, async ({ page }) => {
    const { zoomed, large, images } = await page.evaluate(async (backend) => {
      const renderer = await kit.start({ backend, smooth: true, width: 500, height: 60 });
      const [small, big] = await Promise.all([10, 40].map((size) => kit.render.loadSmoothFont('Rubik', { size })));
      const stage = renderer.stage();
      const layer = stage.layer();
      stage.camera.moveTo(0, 0);
      const paint = (font: typeof big, zoom: number) => {
        stage.camera.zoom = zoom;
        layer.text(font, 'Hello', 0, -font.lineHeight / 2, { align: 'center' });
        stage.render();
        const levels = kit.pixels(renderer).map((colour) => colour & 0xff);
        return { ink: levels.filter((v) => v === 255).length, edge: levels.filter((v) => v > 0 && v < 255).length };
      };
      for (let score = 0; score < 60; score++) {
        layer.text(small, `${score}`, 0, 0);
        stage.render();
        await Promise.resolve();
      }
      const { size } = (stage as unknown as { images: Set<unknown> }).images;
      return { zoomed: paint(small, 4), large: paint(big, 1), images: size };
    }, backend);
    expect(large.ink).toBeGreaterThan(large.edge);
    expect(zoomed.ink / large.ink).toBeCloseTo(1, 1);
    expect(zoomed.edge / large.edge).toBeCloseTo(1, 1);
    expect(images).toBeLessThanOrEqual(32);
  });
}

test('pixel and smooth text run right to left round digits, join Arabic, and set accents on their letters', async ({
  page,
}) => {
  const results = await page.evaluate(async () => {
    const renderer = await kit.start({ backend: 'canvas' });
    const stage = renderer.stage();
    const layer = stage.layer();
    const { loadFont, loadSmoothFont } = kit.render;
    const fonts = [await loadFont('Rubik', { size: 24 }), await loadSmoothFont('Rubik', { size: 24 })];
    const paint = (font: (typeof fonts)[0], text: string) => {
      layer.text(font, text, 10, 10);
      stage.render();
      return kit.pixels(renderer, 0, 0, 160, 50);
    };
    // The files for these scripts arrive after the first draw.
    const early = fonts.map((font) => paint(font, 'שלום سلم').join());
    await document.fonts.ready;
    await new Promise((resolve) => setTimeout(resolve));
    const countShapes = (pixels: number[]) => {
      const columns = Array.from({ length: 160 }, (_, x) => pixels.some((colour, at) => colour && at % 160 === x));
      return columns.filter((isInk, x) => isInk && !columns[x - 1]).length;
    };
    return fonts.map((font, index) => {
      const same = (a: string, b: string) => paint(font, a).join() === paint(font, b).join();
      // U+202D forces the characters after it into the order in which they are written.
      return {
        ordered: same('אב 12 גד!', '\u202d!דג 12 בא') && !same('אב', '\u202dאב'),
        shapes: [countShapes(paint(font, 'سلم')), countShapes(paint(font, 'س ل م'))],
        accent: countShapes(paint(font, 'q\u0301')) === 1 && !same('q\u0301', 'q') && same('e\u0301\u200c', 'é\u200c'),
        repainted: paint(font, 'שלום سلم').join() !== early[index],
      };
    });
  });
  expect(results).toEqual(Array(2).fill({ ordered: true, shapes: [1, 3], accent: true, repainted: true }));
});

freshTest(
  'a font loads from a file, and startGame shows a map with the images that withImages loaded',
  async ({ page }) => {
    const file = createRequire(import.meta.url).resolve('@fontsource/tiny5/files/tiny5-latin-400-normal.woff2');
    let requests = 0;
    await serve(page, { 'own.woff2': readFileSync(file) });
    await page.route('**/rock.png', (route) => route.fulfill({ body: png([requests++ === 0 ? 'g' : 'r']) }));
    const seen = await page.evaluate(async () => {
      const { createWorld, defineActions } = kit.engine;
      const fonts = [await kit.render.loadFont('Own', { url: 'own.woff2' }), await kit.render.loadFont('Tiny5')];
      const loaded = await kit.render.withImages(kit.tileMap(1, [kit.tileset('rock.png', 1)], [kit.tileLayer([[1]])]));
      const container = document.querySelector('main') as HTMLElement;
      const game = await kit.app.startGame({
        ...{ world: createWorld(), controls: defineActions(['jump']), container, backend: 'canvas' },
        ...loaded,
      });
      const layer = game.stage.layer();
      for (const [index, font] of fonts.entries()) layer.text(font, 'Hi!\ne\u0301', 10, 10 + 40 * index);
      game.stage.render();
      const canvas = { canvas: container.querySelector('canvas') } as never;
      const [own, declared] = [10, 50].map((y) => kit.letters(canvas, 10, y, 20, 20));
      const tile = kit.letters(canvas, 0, 0, 1, 1);
      game.dispose();
      return { own, declared, tile };
    });
    expect(seen.own).toContain('w');
    expect([seen.own, seen.tile, requests]).toEqual([seen.declared, 'g', 1]);
  },
);
