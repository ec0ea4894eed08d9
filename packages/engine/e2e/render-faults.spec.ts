import { expect, type Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { freshTest, test } from './render-page';

/** Everything on screen, as the player sees it. */
async function screen(page: Page): Promise<Buffer> {
  return PNG.sync.read(await page.screenshot()).data;
}

function colourCount(pixels: Buffer): number {
  return new Set(new Uint32Array(pixels.buffer, pixels.byteOffset, pixels.length / 4)).size;
}

test('a paused picture, text and tiles included, returns whole after each of two lost contexts', async ({ page }) => {
  await page.setViewportSize({ width: 700, height: 400 });
  const renderer = await page.evaluateHandle(() => kit.showBusyScene());
  const before = await screen(page);
  expect(colourCount(before)).toBeGreaterThan(100);
  for (let loss = 0; loss < 2; loss++) {
    await renderer.evaluate(async ({ canvas }) => {
      const extension = canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context') as WEBGL_lose_context;
      const event = (name: string) => new Promise((resolve) => canvas.addEventListener(name, resolve, { once: true }));
      extension.loseContext();
      await event('webglcontextlost');
      await new Promise((resolve) => setTimeout(resolve));
      extension.restoreContext();
      await event('webglcontextrestored');
    });
    expect((await screen(page)).equals(before)).toBe(true);
  }
});

test('a scene that starts while the context is lost appears when it returns', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const renderer = await kit.start();
    const show = (art: string) => {
      const stage = renderer.stage();
      stage.layer().draw(kit.art(art), 0, 0);
      stage.render();
      return stage;
    };
    const old = show('rr');
    const extension = renderer.canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context') as WEBGL_lose_context;
    const event = (name: string) => new Promise((resolve) => renderer.canvas.addEventListener(name, resolve));
    extension.loseContext();
    await event('webglcontextlost');
    await new Promise((resolve) => setTimeout(resolve));
    old.dispose();
    show('gb');
    extension.restoreContext();
    await event('webglcontextrestored');
    return kit.letters(renderer, 0, 0, 2, 1);
  });
  expect(seen).toBe('gb');
});

freshTest('restarts and long drawing leave no textures or buffers behind, and ask for no frames', async ({ page }) => {
  const { baseline, after, frames } = await page.evaluate(async () => {
    const live: Record<string, number> = {};
    const gl = WebGL2RenderingContext.prototype as unknown as Record<string, (...args: unknown[]) => unknown>;
    for (const kind of ['Texture', 'Buffer', 'Framebuffer', 'VertexArray', 'Program']) {
      for (const [verb, change] of [
        ['create', 1],
        ['delete', -1],
      ] as const) {
        const original = gl[verb + kind];
        gl[verb + kind] = function (...args) {
          live[kind] = (live[kind] ?? 0) + change;
          return original.apply(this, args);
        };
      }
    }
    // Nothing here looks at pixels, and filling them in software would take minutes.
    gl.drawElements = gl.drawArrays = gl.clear = () => {};
    let frames = 0;
    window.requestAnimationFrame = () => ++frames;
    const [renderer, font] = await Promise.all([kit.start(), kit.render.loadFont('Tiny5')]);
    const restart = () => {
      const { stage, draw } = kit.busyScene(renderer, font);
      draw(0.1);
      stage.dispose();
    };
    restart();
    const baseline = { ...live };
    for (let count = 0; count < 100; count++) restart();
    const stage = renderer.stage();
    const overlay = stage.layer();
    for (let frame = 0; frame < 10_000; frame++) {
      overlay.line(0, 0, frame % 640, 100, 0xffffff);
      stage.render();
    }
    return { baseline, after: live, frames };
  });
  expect(baseline.Texture).toBeGreaterThan(0);
  expect(after).toEqual(baseline);
  expect(frames).toBe(0);
});

for (const backend of ['webgl', 'canvas']) {
  freshTest(`the ${backend} painter is chosen by itself and works under a strict security policy`, async ({ page }) => {
    await page.addInitScript((backend) => {
      const { getContext } = HTMLCanvasElement.prototype;
      if (backend === 'webgl') return;
      HTMLCanvasElement.prototype.getContext = function (this: HTMLCanvasElement, kind: string, settings: unknown) {
        return kind === '2d' ? getContext.call(this, kind, settings) : null;
      } as typeof getContext;
    }, backend);
    const response = await page.goto('/render.html?strict');
    expect(response?.headers()['content-security-policy']).toContain("default-src 'self'");
    await expect(page).toHaveTitle(`Painted with ${backend}`, { timeout: 20_000 });
    expect(colourCount(await screen(page))).toBeGreaterThan(100);
  });
}

freshTest(
  'at every pixel ratio the canvas has the device’s pixels, and pointers find their world point',
  async ({ page }) => {
    const session = await page.context().newCDPSession(page);
    const scene = await page.evaluateHandle(async () => {
      const renderer = await kit.start({ subpixels: 1 });
      return { renderer, stage: renderer.stage() };
    });
    for (const deviceScaleFactor of [1, 1.5, 2, 3]) {
      await session.send('Emulation.setDeviceMetricsOverride', {
        width: 400,
        height: 180,
        deviceScaleFactor,
        mobile: false,
      });
      const look = () =>
        scene.evaluate(({ renderer: { canvas }, stage }) => {
          stage.camera.moveTo(1320, 180);
          stage.render();
          return { size: [canvas.width, canvas.height], css: canvas.clientWidth, point: stage.toWorld(90, 45) };
        });
      await expect.poll(look).toEqual({
        size: [320 * deviceScaleFactor, 180 * deviceScaleFactor],
        css: 320,
        point: { x: 1100, y: 90 },
      });
    }
  },
);

freshTest('turning the container fits the paused picture each time and returns to the first', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 640 });
  await page.evaluate(() => kit.showBusyScene());
  const resize = async (width: number, height: number, box: object) => {
    await page
      .locator('main')
      .evaluate((main, size) => Object.assign(main.style, size), { width: `${width}px`, height: `${height}px` });
    await expect.poll(() => page.locator('canvas').boundingBox()).toEqual(box);
    return screen(page);
  };
  const upright = { x: 0, y: 210, width: 320, height: 180 };
  const first = await resize(320, 600, upright);
  expect(colourCount(await resize(600, 270, { x: 60, y: 0, width: 480, height: 270 }))).toBeGreaterThan(100);
  expect((await resize(320, 600, upright)).equals(first)).toBe(true);
});

for (const backend of ['auto', 'canvas'] as const) {
  test(`at an odd scale the ${backend} backend keeps pixels even, and can scroll by part of one`, async ({ page }) => {
    await page.setViewportSize({ width: 230, height: 100 });
    const { stripes, edges } = await page.evaluate(async (backend) => {
      const rowAt = async (subpixels: number, left: number) => {
        const renderer = await kit.start({ backend, width: 64, height: 8, subpixels });
        const stage = renderer.stage();
        stage.backdrop(kit.art('.b..'), { repeat: 'both' });
        stage.camera.x += left;
        stage.render();
        const row = kit.pixels(renderer, 0, 4, 230, 1).map((blue) => blue / 255);
        return row;
      };
      const row = await rowAt(1, 0);
      const stripes = Array.from({ length: 16 }, (_, index) => {
        const part = row.slice(Math.round(index * 14.375), Math.round((index + 1) * 14.375));
        return { width: part.reduce((sum, value) => sum + value), soft: part.filter((value) => value % 1 > 0).length };
      });
      const edges = [];
      for (const left of [0, 0.25, 0.5]) edges.push((await rowAt(4, left)).findIndex((value) => value > 0.5));
      return { stripes, edges };
    }, backend);
    for (const { width, soft } of stripes) {
      expect(Math.abs(width - 230 / 64)).toBeLessThan(0.15);
      expect(soft).toBeLessThanOrEqual(2);
    }
    expect(edges).toEqual([4, 3, 2]);
  });
}

freshTest(
  'loading tries again after a failure or a stall, and otherwise names the file and the cause',
  async ({ page }) => {
    const sheet = (w: number) =>
      JSON.stringify({ frames: [{ frame: { x: 0, y: 0, w, h: 2 } }], meta: { image: 'C:\\a\\dot.png' } });
    const files: Record<string, string | Buffer> = {
      'flaky.json': sheet(2),
      'wide.json': sheet(9),
      'dot.png': PNG.sync.write(new PNG({ width: 2, height: 2 })),
      'text.png': 'not a picture',
    };
    let flakyRequests = 0;
    await page.route('**/art/*', (route) => {
      const name = route.request().url().split('/').pop() ?? '';
      if (name === 'flaky.json' && ++flakyRequests < 3)
        return flakyRequests === 1 ? route.abort() : route.fulfill({ status: 503 });
      if (name === 'stalled.png') return;
      return route.fulfill(name in files ? { body: files[name] } : { status: 404 });
    });
    const results = await page.evaluate(() => {
      const { loadSheet, loadImage, loadFont } = kit.render;
      const loads = [
        loadSheet('art/flaky.json').then(({ frames }) => frames[0].image.pixels.width),
        loadSheet('art/wide.json'),
        loadImage('art/gone.png'),
        loadImage('art/text.png'),
        loadImage('art/stalled.png', { stallSeconds: 0.1, attempts: 2 }),
        loadFont('Nowhere'),
      ];
      return Promise.all(loads.map((load) => load.catch(String)));
    });
    expect(results).toEqual([
      2,
      'AssetError: art/wide.json: frame 0 lies outside dot.png, which is 2×2',
      'AssetError: art/gone.png: could not be loaded: the server answered 404, so the file is missing',
      'AssetError: art/text.png: not an image that this browser can read, or too large for it',
      'AssetError: art/stalled.png: could not be loaded: no data came for 0.1 s',
      'AssetError: Nowhere: no @font-face on the page declares this font',
    ]);
  },
);
