import { expect } from '@playwright/test';
import { PNG } from 'pngjs';
import { freshTest, test } from './render-page';

for (const backend of ['auto', 'canvas'] as const) {
  test(`a scene with its own stage lies over the scene under it (${backend})`, async ({ page }) => {
    const seen = await page.evaluate(async (backend) => {
      const renderer = await kit.start({ backend });
      const scenes = kit.app.createScenes();
      const push = (picture: string, options = {}, ambient = 0xffffff) =>
        scenes.push((scope) => {
          const stage = scope.own(renderer.stage(options));
          const [layer, frame] = [stage.layer({ lit: true }), kit.art(picture)];
          stage.lights.ambient = ambient;
          return {
            draw() {
              layer.draw(frame, 0, 0);
              stage.render();
            },
          };
        });
      // Strong colours only, since the light map rounds.
      const read = () =>
        kit
          .pixels(renderer, 0, 0, 4, 1)
          .map((colour) => (colour & 0x808080).toString(16).padStart(6, '0'))
          .join(' ');
      const frame = () => {
        scenes.draw(1, 0);
        return read();
      };
      push('www_', { background: 0x0000ff }, 0xff0000);
      const seen = [frame()];
      push('_gg_');
      seen.push(frame(), frame());
      push('__y_');
      seen.push(frame());
      await Promise.resolve();
      renderer.canvas.dispatchEvent(new Event('contextrestored'));
      seen.push(read());
      scenes.pop();
      scenes.pop();
      seen.push(frame());
      push('_g__', { background: 0 });
      return [...seen, frame()];
    }, backend);
    const [level, paused, asked] = [
      '800000 800000 800000 000080',
      '800000 008000 008000 000080',
      '800000 008000 808000 000080',
    ];
    expect(seen).toEqual([level, paused, paused, asked, asked, level, '000000 008000 000000 000000']);
  });

  test(`a stage that no longer renders leaves nothing behind the next (${backend})`, async ({ page }) => {
    const seen = await page.evaluate(async (backend) => {
      const renderer = await kit.start({ backend });
      for (const picture of ['rr', '_g']) {
        await new Promise(requestAnimationFrame);
        const stage = renderer.stage();
        stage.layer().draw(kit.art(picture), 0, 0);
        stage.render();
      }
      return kit.letters(renderer, 0, 0, 2, 1);
    }, backend);
    expect(seen).toBe('.g');
  });

  test(`a text map is drawn as plain tiles (${backend})`, async ({ page }) => {
    const seen = await page.evaluate(async (backend) => {
      const renderer = await kit.start({ backend });
      const map = kit.engine.parseTextMap('#/=^.', {
        tileSize: 4,
        tiles: { '#': 'solid', '/': 'slope-up', '=': 'thin', '^': 'spikes' },
      });
      const draw = (add: (stage: ReturnType<typeof renderer.stage>) => unknown) => {
        const stage = renderer.stage({ background: 0 });
        add(stage);
        stage.render();
        return kit.letters(renderer, 0, 0, 20, 4).split('/');
      };
      const images = await kit.render.loadMapImages(map);
      return [
        draw((stage) => stage.map(map)),
        draw((stage) => stage.map(map, images)),
        draw((stage) => stage.tiles(map, 'tiles')),
      ];
    }, backend);
    const rows = ['????...?????????....', '????..??....????....', '????.???....????....', '????????....????....'];
    expect(seen).toEqual([rows, rows, rows]);
  });

  test(`a stage shows the changed tiles of its own world, and their rewind (${backend})`, async ({ page }) => {
    const seen = await page.evaluate(async (backend) => {
      const { createTerrain, createWorld, removeTile, setTile, Terrain } = kit.engine;
      const renderer = await kit.start({ backend });
      const map = kit.tileMap(1, [kit.tileset('rock', 1, { columns: 2, tileCount: 2 })], [kit.tileLayer([[1, 1, 0]])]);
      const terrain = createTerrain(map);
      const [world, other] = [createWorld(), createWorld()];
      for (const each of [world, other]) each.share(Terrain, terrain);
      const stage = renderer.stage({ background: 0 });
      stage.group().map(map, new Map([['rock', kit.art('rg')]]));
      const draw = (shown: typeof world) => {
        stage.world = shown;
        stage.render();
        return kit.letters(renderer, 0, 0, 4, 1);
      };
      world.allowRewind({ ticks: 9, every: 1, when: () => true });
      world.system('think', () => {
        removeTile(world, { column: 0, row: 0 });
        setTile(world, { column: 2, row: 0 }, 2);
      });
      world.step();
      const changed = [draw(world), draw(other)];
      world.step();
      return [...changed, draw(world)];
    }, backend);
    expect(seen).toEqual(['.rg.', 'rr..', 'rr..']);
  });
}

test('an image beyond the size of a texture draws what the 2D canvas draws, across pages and in order', async ({
  page,
}) => {
  const [webgl, canvas] = await page.evaluate(async () => {
    const seen: string[] = [];
    for (const backend of ['auto', 'canvas'] as const) {
      const renderer = await kit.start({ backend });
      const stage = renderer.stage();
      const layer = stage.layer();
      const tall = new OffscreenCanvas(4, 20_000);
      const context = tall.getContext('2d') as OffscreenCanvasRenderingContext2D;
      const stamp = (text: string, y: number) => context.drawImage(kit.art(text).image.pixels, 0, y);
      stamp('rg/by', 2047);
      stamp('mw/wm', 19_998);
      const whole = kit.render.imageFrame(tall);
      const [seam, end] = [2047, 19_998].map((y) => kit.render.cropFrame(whole, 0, y, 2, 2));
      const wide = kit.art(`${'_'.repeat(18_431)}gb`);
      const draw = () => {
        layer.draw(seam, 0, 0);
        layer.draw(end, 1, 0);
        layer.draw(seam, 2, 0);
        layer.rect(4, 0, 1, 2, 0x808080);
        layer.draw(seam, 7, 2, { flipX: true, flipY: true });
        layer.draw(wide, 7 - 18_431, 0);
        stage.render();
        return kit.letters(renderer, 0, 0, 9, 2);
      };
      const first = draw();
      stamp('ww', 19_998);
      whole.image.version++;
      seen.push(`${first} ${draw()}`);
    }
    return seen;
  });
  expect(webgl).toBe('rmrghybgb/bwbyhgr.. rwrghybgb/bwbyhgr..');
  expect(canvas).toBe(webgl);
});

freshTest('an image of over 65,535 pixels a side is refused by name', async ({ page }) => {
  await page.route('**/long.png', (route) =>
    route.fulfill({ body: PNG.sync.write(new PNG({ width: 1, height: 70_000 })) }),
  );
  const message = await page.evaluate(() => kit.render.loadImage('long.png').catch((error) => error.message));
  expect(message).toBe('long.png: the image is 1×70000, and the limit is 65535 pixels a side');
});
