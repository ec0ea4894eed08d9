// Both painters must give the same pixels. Pictures are written as rows of letters: see pages/render.ts.
import { expect } from '@playwright/test';
import { test } from './render-page';

for (const backend of ['auto', 'canvas'] as const) {
  test.describe(`with the ${backend} backend`, () => {
    test('frames, shapes and styles are drawn pixel for pixel', async ({ page }) => {
      const seen = await page.evaluate(async (backend) => {
        const renderer = await kit.start({ backend });
        const stage = renderer.stage();
        const layer = stage.layer();
        const shot = (draw: () => void, width = 4, height = 4) => {
          draw();
          stage.render();
          return kit.letters(renderer, 0, 0, width, height);
        };
        const frame = kit.art('rg/b_');
        const json = {
          frames: [
            {
              frame: { x: 0, y: 0, w: 4, h: 3 },
              spriteSourceSize: { x: 3, y: 1, w: 2, h: 1 },
              sourceSize: { w: 6, h: 2 },
            },
          ],
        };
        const cut = kit.engine.readAseprite(JSON.stringify(json), 'padded.json').frames[0];
        const padded = { ...cut, image: kit.art('mmmm/mrgm/mmmm').image };
        return {
          backend: renderer.backend,
          plain: shot(() => layer.draw(frame, 1.2, 0.9)),
          flipped: shot(() => layer.draw(frame, 2, 2, { flipX: true, flipY: true })),
          turned: shot(() => layer.draw(frame, 2, 0, { rotation: Math.PI / 2 })),
          scaled: shot(() => layer.draw(frame, 0, 0, { scale: 2 })),
          tinted: shot(() => layer.draw(kit.art('wb'), 0, 0, { tint: 0xffff00 }), 2, 1),
          flashed: shot(() => layer.draw(frame, 0, 0, { flash: 1 }), 2, 2),
          faded: shot(() => layer.rect(0, 0, 1, 1, 0xffffff, 0.5), 2, 1),
          added: shot(() => [layer.rect(0, 0, 2, 1, 0xff0000), layer.draw(frame, 0, 0, { additive: true })], 2, 1),
          cropped: shot(() => layer.crop(kit.art('rgby'), 0, 0, 1, 0, 2, 1), 4, 1),
          sliced: shot(() => layer.nineSlice(kit.art('rgr/byb/rgr'), 0, 0, 5, 4, 1), 5, 4),
          line: shot(() => layer.line(1, 0, 1, 3, 0x00ff00, 1, 2)),
          trimmed: shot(() => layer.draw(padded, 3, 0), 6, 2),
          mirrored: shot(() => layer.draw(padded, 3, 0, { flipX: true }), 6, 2),
          last: shot(
            () => {
              for (let index = 0; index < 3000; index++) layer.draw(frame, 10 + (index % 600), 100);
              layer.draw(frame, 0, 0);
            },
            2,
            2,
          ),
          zoomed: shot(() => {
            stage.camera.zoom = 2;
            stage.camera.moveTo(160, 90);
            layer.draw(frame, 0, 0);
          }),
        };
      }, backend);
      expect(seen).toEqual({
        backend: backend === 'auto' ? 'webgl' : 'canvas',
        plain: '..../.rg./.b../....',
        flipped: '.b../gr../..../....',
        turned: 'br../.g../..../....',
        scaled: 'rrgg/rrgg/bb../bb..',
        tinted: 'y.',
        flashed: 'ww/w.',
        faded: 'h.',
        added: 'ry',
        cropped: '.gb.',
        sliced: 'rgggr/byyyb/byyyb/rgggr',
        line: 'gg../gg../gg../....',
        trimmed: '...rg./......',
        mirrored: '.gr.../......',
        last: 'rg/b.',
        zoomed: 'rrgg/rrgg/bb../bb..',
      });
    });

    test('maps are drawn as Tiled draws them', async ({ page }) => {
      const seen = await page.evaluate(async (backend) => {
        const { art, tileset, tileLayer, tileMap } = kit;
        const renderer = await kit.start({ backend });
        const images = new Map([
          ['corner', art('rg/bw')],
          ['spaced', art('mmmmmmm/myymggm/myymggm/mmmmmmm')],
          ['tall', art('mb/mr/mg/mw')],
        ]);
        const tile = { kind: '', properties: {} };
        const animation = [0, 1].map((id) => ({ tile: id, duration: 100 }));
        const tall = {
          ...tile,
          image: { source: 'tall', width: 2, height: 4 },
          region: { x: 1, y: 1, width: 1, height: 3 },
        };
        const tilesets = [
          tileset('corner', 2),
          tileset('spaced', 2, {
            firstGid: 2,
            columns: 2,
            margin: 1,
            spacing: 1,
            tiles: new Map([[0, { ...tile, animation }]]),
          }),
          tileset('loose', 2, { firstGid: 10, image: undefined, offsetX: 1, tiles: new Map([[5, tall]]) }),
        ];
        type Layers = Parameters<typeof tileMap>[2];
        const shot = (
          layers: Layers,
          width: number,
          height: number,
          { left = 0, top = 0, seconds = 0, alpha = 1 } = {},
        ) => {
          const stage = renderer.stage();
          for (const layer of stage.map(tileMap(2, tilesets, layers), images).values()) layer.alpha *= alpha;
          stage.camera.moveTo(left + 320, top + 180);
          stage.render(seconds);
          return kit.letters(renderer, 0, 0, width, height);
        };
        const { flipX: x, flipY: y, flipDiagonal: d } = kit.engine.CellFlags;
        const image = { source: 'corner', width: 2, height: 2 };
        const object = { ...tile, id: 1, name: '', shape: 'tile', visible: true, rotation: 90, cell: 1 } as const;
        return {
          flips: [0, x, y, x + y, d, d + x, d + y, d + x + y].map((flags) => shot([tileLayer([[1 + flags]])], 2, 2)),
          tilesets: shot([tileLayer([[2, 3, 0, 99]])], 8, 1),
          animated: shot([tileLayer([[2]])], 2, 1, { seconds: 0.15 }),
          collection: shot([tileLayer([[0], [15]])], 2, 4),
          overhanging: shot([tileLayer([[15]], 0, 182)], 2, 1, { top: 363 }),
          negative: shot([tileLayer([[1]], -20, -17)], 3, 2, { left: -41, top: -34 }),
          offsetAndTint: shot([tileLayer([[1]], 0, 0, { offsetX: 1, tint: 0xffff00 })], 3, 2),
          hidden: shot([tileLayer([[1]], 0, 0, { visible: false })], 2, 1),
          faded: shot([tileLayer([[1]])], 1, 1, { left: 1, top: 1, alpha: 128 / 255 }),
          parallax: shot([tileLayer([[1]], 0, 0, { parallaxX: 0.5 })], 3, 1, { left: 318 }),
          repeated: shot([{ ...kit.LAYER, type: 'image', image, repeatX: true, repeatY: false }], 5, 3, { left: -7 }),
          object: shot(
            [{ ...kit.LAYER, type: 'objects', objects: [{ ...object, x: 0, y: 0, width: 4, height: 2 }] }],
            2,
            4,
          ),
        };
      }, backend);
      expect(seen).toEqual({
        flips: ['rg/bw', 'gr/wb', 'bw/rg', 'wb/gr', 'rb/gw', 'br/wg', 'gw/rb', 'wg/br'],
        tilesets: 'yygg....',
        animated: 'gg',
        collection: '../.r/.g/.w',
        overhanging: '.r',
        negative: '.rg/.bw',
        offsetAndTint: '.rg/..y',
        hidden: '..',
        faded: 'h',
        parallax: '.rg',
        repeated: 'grgrg/wbwbw/.....',
        object: 'br/br/wg/wg',
      });
    });

    test('a solid map over magenta shows none at any camera position or zoom', async ({ page }) => {
      await page.setViewportSize({ width: 330, height: 190 });
      const tainted = await page.evaluate(async (backend) => {
        const renderer = await kit.start({ backend, width: 128, height: 72, subpixels: 3 });
        const stage = renderer.stage({ background: 0xff00ff });
        // The tile's neighbours in its image are magenta too.
        const images = new Map([['rock', kit.art('mmm/mgm/mmm', 16)]]);
        const cells = Array.from({ length: 30 }, () => new Array(30).fill(5));
        stage.map(kit.tileMap(16, [kit.tileset('rock', 16, { columns: 3 })], [kit.tileLayer(cells, -15, -15)]), images);
        return Array.from({ length: 16 }, (_, step) => {
          stage.camera.zoom = step < 10 ? 1 : step / 13.7;
          stage.camera.moveTo(step * 1.1 - 4.5, step * 0.37);
          stage.render();
          return kit.pixels(renderer).filter((colour) => colour !== 0x00ff00).length;
        });
      }, backend);
      expect(tainted).toEqual(new Array(16).fill(0));
    });

    test('a flash on a lit layer stays under the lit layers above it', async ({ page }) => {
      const seen = await page.evaluate(async (backend) => {
        const renderer = await kit.start({ backend });
        const stage = renderer.stage();
        stage.layer({ lit: true }).draw(kit.art('rr'), 0, 0, { flash: 1 });
        stage.layer({ lit: true }).rect(1, 0, 1, 1, 0x000000);
        stage.lights.ambient = 0x808080;
        stage.render();
        return [0, 1].map((x) => kit.pixels(renderer, x, 0, 1, 1)[0]);
      }, backend);
      expect(seen).toEqual([0xffffff, 0x000000]);
    });

    test('a translucent shadow on a lit layer darkens what is behind it', async ({ page }) => {
      const blue = await page.evaluate(async (backend) => {
        const renderer = await kit.start({ backend });
        const stage = renderer.stage({ background: 0x808080 });
        stage.camera.moveTo(1320, 1180);
        stage.layer({ lit: true }).rect(1000, 1000, 640, 120, 0x000000, 0.5);
        stage.lights.ambient = 0xf0f0f0;
        stage.render();
        return kit.pixels(renderer, 300, 40, 1, 1)[0] & 255;
      }, backend);
      expect(Math.abs(blue - 64)).toBeLessThanOrEqual(2);
    });

    test('lights darken, colour and brighten lit layers only, and leave a flash white', async ({ page }) => {
      const seen = await page.evaluate(async (backend) => {
        const renderer = await kit.start({ backend });
        const stage = renderer.stage({ background: 0x404040 });
        const layer = stage.layer({ lit: true });
        stage.camera.moveTo(1320, 1180);
        layer.rect(1000, 1000, 640, 120, 0x606060);
        layer.draw(kit.art('r', 4), 1600, 1100, { flash: 1 });
        stage.lights.ambient = 0x808080;
        stage.lights.point(1100, 1040, 100, 0xff0000, 1.5);
        stage.lights.cone(1400, 1040, 200, 0, 0x0000ff);
        stage.render();
        const points = [
          [300, 40],
          [100, 40],
          [500, 40],
          [390, 40],
          [100, 130],
          [601, 101],
        ];
        return points
          .map(([x, y]) => kit.pixels(renderer, x, y, 1, 1)[0])
          .map((c) => [c >> 16, (c >> 8) & 255, c & 255]);
      }, backend);
      const expected = [
        [48, 48, 48],
        [192, 48, 48],
        [48, 48, 102],
        [48, 48, 48],
        [64, 64, 64],
        [255, 255, 255],
      ];
      expect(seen).toEqual(expected.map((colour) => colour.map((value) => expect.closeTo(value, -0.9))));
    });

    test('text is crisp, aligned and outlined, in Latin and Cyrillic', async ({ page }) => {
      const seen = await page.evaluate(async (backend) => {
        const [renderer, font] = await Promise.all([kit.start({ backend }), kit.render.loadFont('Tiny5')]);
        const stage = renderer.stage();
        const layer = stage.layer({ parallax: 0 });
        stage.camera.moveTo(999, 999);
        const shot = (text: string, x: number, style = {}) => {
          layer.text(font, text, x, -1, style);
          stage.render();
          return kit.letters(renderer, 0, 0, 5, 7);
        };
        return [shot('T', 1), shot('T', 5, { align: 'right', colour: 0xffff00, outline: 0x0000ff }), shot('Г', 1)];
      }, backend);
      expect(seen).toEqual([
        '...../.www./..w../..w../..w../..w../.....',
        'bbbbb/byyyb/bbybb/.byb./.byb./.byb./.bbb.',
        '...../.www./.w.../.w.../.w.../.w.../.....',
      ]);
    });
  });
}
