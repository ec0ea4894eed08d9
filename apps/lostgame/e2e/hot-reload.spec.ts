// The real dev server, on a temporary copy of the game whose files the test may save.
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';
import { test as base, expect, hold, state } from './game';

const APP = fileURLToPath(new URL('..', import.meta.url));
const REPOSITORY = join(APP, '../..');

/** Of the art sources only the cast's is copied, since the copy has no build cache. */
function isCopied(path) {
  const name = basename(path);
  if (name.endsWith('.art.ts')) return name === 'actors.art.ts';
  return !/^(node_modules|dist.*|lib|e2e|test-results|\..*)$/.test(name);
}

const test = base.extend({
  dev: async ({ baseURL }, use) => {
    const top = realpathSync(mkdtempSync(join(tmpdir(), 'lost-hot-')));
    const root = join(top, 'apps/lostgame');
    mkdirSync(root, { recursive: true });
    cpSync(APP, root, { recursive: true, filter: isCopied });
    for (const path of ['node_modules', 'packages', 'tools', 'tsconfig.base.json', 'apps/lostgame/node_modules']) {
      symlinkSync(join(REPOSITORY, path), join(top, path));
    }
    const home = process.cwd();
    process.chdir(root);
    const server = await createServer({
      root,
      configFile: join(root, 'vite.dev.config.ts'),
      cacheDir: join(top, 'cache'),
      logLevel: 'silent',
      server: {
        host: '127.0.0.1',
        port: Number(new URL(baseURL).port) + 7,
        fs: { allow: [top, REPOSITORY] },
        watch: { ignored: (path) => !path.startsWith(top) },
      },
    });
    await server.listen();
    function save(file, from, to) {
      const text = readFileSync(join(root, file), 'utf8');
      expect(text).toMatch(from);
      writeFileSync(join(root, file), text.replace(from, to));
    }
    await use({ url: server.resolvedUrls.local[0], save });
    await server.close();
    process.chdir(home);
    rmSync(top, { recursive: true, force: true });
  },
});

/** How many pixels of the next frame are pure green, which no art is. */
function greenPixels(page) {
  return page.evaluate(() => {
    lost.step(0);
    const { width, height } = document.querySelector('canvas');
    const copy = new OffscreenCanvas(width, height).getContext('2d');
    copy.drawImage(document.querySelector('canvas'), 0, 0);
    return new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer).filter((p) => p === 0xff00ff00).length;
  });
}

test('saving a sprite, a level and a tuning value updates the run and keeps its state', async ({ page, dev }) => {
  const notice = page.locator('lost-debug .notices');
  await page.goto(`${dev.url}?debug&renderer=canvas`);
  await page.waitForFunction(() => window.lost);
  await page.evaluate(() => lost.freeze());
  await page.evaluate(() => lost.goto('serene-1-1'));
  await hold(page, 40);
  await hold(page, 40, 'ArrowLeft');
  await hold(page, 20);
  const before = await state(page);

  await test.step('a sprite', async () => {
    expect(await greenPixels(page)).toBe(0);
    dev.save(
      'art/actors/kit/colours.ts',
      /GOLD = ramp\('[^']+'\)/,
      `GOLD = ramp('${Array(5).fill('00ff00').join(' ')}')`,
    );
    await expect.poll(() => greenPixels(page), { timeout: 120_000, intervals: [500] }).toBeGreaterThan(50);
    expect(await state(page)).toEqual(before);
    expect(await page.evaluate(() => lost.replay())).toBeDefined();
  });

  await test.step('a level, broken and then mended', async () => {
    dev.save('levels/1-1.toml', /^skills =/m, 'skils =');
    await expect(notice).toContainText('levels/1-1.toml: skils: there is no such key');
    expect(await state(page)).toEqual(before);
    // A coin where she stands, and a wall two cells to her right.
    const [column, row] = [before.hero.x / 16, before.hero.y / 16 + 0.5].map(Math.floor);
    const cells = new RegExp(`^skils( =[^]*?terrain = '''\\n(?:.*\\n){${row}}.{${column}})...`, 'm');
    dev.save('levels/1-1.toml', cells, 'skills$1o.#');
    await expect.poll(async () => (await state(page)).hash).not.toBe(before.hash);
    expect(await state(page)).toMatchObject({ tick: before.tick, hero: before.hero });
    await hold(page, 60, 'ArrowRight');
    expect(await state(page)).toMatchObject({ coins: before.coins + 1, hero: { x: (column + 2) * 16 - 5 } });
    expect(await page.evaluate(() => lost.replay())).toBeUndefined();
  });

  await test.step('tuning, twice', async () => {
    const { tick, coins, hero } = await state(page);
    for (const hp of [140, 180]) {
      dev.save('src/rules/tuning.ts', /(HERO = \{[^}]*health: )\d+/, `$1${hp}`);
      await expect.poll(() => state(page)).toMatchObject({ tick, coins, hero: { ...hero, hp } });
    }
  });

  await test.step('a restart has all three, and an ordinary replay', async () => {
    await page.evaluate(() => lost.goto('serene-1-1'));
    await hold(page, 40);
    expect(await state(page)).toMatchObject({ tick: 40, hero: { hp: 180 } });
    expect(await greenPixels(page)).toBeGreaterThan(50);
    await hold(page, 90, 'ArrowLeft');
    expect((await state(page)).hero.x).toBeGreaterThan(before.hero.x);
    expect(await page.evaluate(() => lost.replay())).toBeDefined();
  });
});
