import { expect } from '@playwright/test';
import { test } from './render-page';

for (const [backend, subpixels] of [
  ['auto', 1],
  ['auto', 2],
  ['canvas', 1],
] as const) {
  test(`one drawing shows through several cameras, turned, lit and sorted (${backend}, ${subpixels})`, async ({
    page,
  }) => {
    const seen = await page.evaluate(
      async (options) => {
        const { addCamera, sortByDepth } = kit.render;
        const renderer = await kit.start(options);
        const stage = renderer.stage({ background: 0 });
        const left = stage.camera;
        left.viewport = { x: 0, y: 0, width: 310, height: 300 };
        const right = addCamera(stage, { viewport: { x: 330, y: 0, width: 310, height: 300 }, zoom: 2 });
        const minimap = addCamera(stage, {
          viewport: { x: 220, y: 10, width: 80, height: 60 },
          zoom: 0.125,
          background: 0xff00ff,
        });
        left.moveTo(160, 160);
        minimap.moveTo(160, 160);
        right.moveTo(2160, 160);
        right.rotation = 0.6;
        const cells = Array.from({ length: 24 }, () => new Array(160).fill(1));
        const tree = { id: 1, name: '', kind: '', shape: 'tile', visible: true, rotation: 0, properties: {}, cell: 2 };
        const objects = [{ ...tree, x: 100, y: 140, width: 40, height: 40 }];
        const tilesets = [kit.tileset('grass', 16), kit.tileset('tree', 16, { firstGid: 2 })];
        const props = { ...kit.LAYER, name: 'props', type: 'objects', objects } as never;
        const images = new Map([
          ['grass', kit.art('g', 16)],
          ['tree', kit.art('b', 16)],
        ]);
        const layers = stage.map(kit.tileMap(16, tilesets, [kit.tileLayer(cells), props]), images);
        const things = sortByDepth(layers.get('props'));
        const lit = stage.layer({ lit: true });
        const hud = stage.layer({ parallax: 0 });
        hud.cameras = [right];
        const ownHud = stage.layer({ parallax: 0 });
        stage.lights.ambient = 0;
        const [front, behind, flag] = [kit.art('r', 20), kit.art('y', 20), kit.art('ry', 16)];
        for (let frame = 0; frame < 2; frame++) {
          things.draw(front, 90, 130);
          things.draw(behind, 130, 90);
          things.draw(flag, 2210, 180, { flipX: true });
          lit.rect(2110, 130, 20, 20, 0xffffff);
          stage.lights.point(2120, 140, 30, 0xffffff, 2);
          hud.rect(0, 0, 10, 10, 0xffff00);
          ownHud.rect(8, 12, 70, 40, 0xffffff);
          stage.render();
        }
        const at = ({ x, y }: { x: number; y: number }) => kit.letters(renderer, Math.floor(x), Math.floor(y), 1, 1);
        const row = (camera: typeof left, ...points: number[][]) =>
          points.map(([x, y]) => at(camera.toScreen(x, y))).join('');
        const pointed = right.toScreen(2202, 188);
        const found = stage.toWorld(pointed.x, pointed.y);
        return {
          sorted: row(left, [105, 135], [135, 105], [145, 95]),
          turned: row(right, [2202, 188], [2186, 188], [2120, 140]),
          minimap: row(minimap, [-80, 160], [300, 300], [120, 120]),
          edges: [
            [320, 150],
            [150, 310],
            [480, 310],
            [335, 5],
            [5, 5],
            [635, 5],
            [335, 295],
          ]
            .map(([x, y]) => at({ x, y }))
            .join(''),
          darkestSeam: Math.min(...kit.pixels(renderer, 340, 230, 100, 60).map((colour) => (colour >> 8) & 0xff)),
          sees: [stage.sees(2160, 160), left.sees(2160, 160), stage.sees(1200, 160)],
          found: [Math.round(found.x), Math.round(found.y)],
        };
      },
      { backend, subpixels },
    );
    expect(seen).toMatchObject({ sorted: 'rby', turned: 'ryw', minimap: 'mgb', edges: '...yggg', found: [2202, 188] });
    expect(seen.sees).toEqual([true, false, false]);
    expect(seen.darkestSeam).toBeGreaterThan(245);
  });
}

test('a drag, the wheel and a pinch keep the world under the pointer', async ({ page }) => {
  const stage = await page.evaluateHandle(async () => {
    const stage = (await kit.start({ backend: 'canvas', width: 320, height: 180 })).stage();
    stage.camera.rotation = 0.5;
    kit.render.dragAndZoom(stage, { maxZoom: 5 });
    return stage;
  });
  const under = (x: number, y: number) =>
    stage.evaluate(
      (stage, [x, y]) => [...Object.values(stage.toWorld(x, y)), stage.camera.zoom].map((value) => +value.toFixed(2)),
      [x, y],
    );
  const [x, y] = await under(100, 100);
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.move(200, 150);
  await page.mouse.up();
  expect(await under(200, 150)).toEqual([x, y, 1]);
  await page.mouse.wheel(0, -400);
  await expect.poll(() => under(200, 150)).toEqual([x, y, 2]);
  const client = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...xs: number[]) =>
    client.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 150, id })) });
  await touch('touchStart', 200, 300);
  await touch('touchMove', 170, 320);
  await touch('touchMove', 150, 350);
  await expect.poll(() => under(150, 150)).toEqual([x, y, 4]);
  await touch('touchEnd');
  await client.detach();
});
