import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { publint } from 'publint';
import { test } from './games';
import { lost, openSite, ROOT, run } from './outside';

let home: string;
let game: string;

test.beforeAll(({ games }) => {
  home = games.home;
  game = games.create('renard rusé');
});

/** Imports every entry point under Node's own resolution, checking the packages' types too, and steps a world. */
function simulateIn(folder: string): string {
  const { exports } = JSON.parse(readFileSync(join(ROOT, 'packages/engine/package.json'), 'utf8'));
  // pixi.js cannot be imported in Node 20.
  const entries = Object.keys(exports).filter((path) => !['./package.json', './vite', './pixi'].includes(path));
  const specifiers = ['@lostgame/ui', ...entries.map((path) => `@lostgame/engine${path.slice(1)}`)];
  const source = `${specifiers.map((name, index) => `export * as entry${index} from '${name}';`).join('\n')}
    import { Body, createWorld, Position, physics } from '@lostgame/engine';
    const world = createWorld({ plugins: [physics] });
    const stone = world.spawn(Position(), Body({ gravity: 0, vx: 60 }));
    while (world.tick < 60) world.step();
    // @ts-expect-error: the types are real, and not any.
    world.get(stone, Position).z;
    console.log(Math.round(world.get(stone, Position).x));`;
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', types: [], skipDefaultLibCheck: true };
  writeFileSync(join(folder, 'check.mts'), source);
  writeFileSync(join(folder, 'check.json'), JSON.stringify({ compilerOptions, files: ['check.mts'] }));
  run(folder, process.execPath, join(game, 'node_modules/typescript/bin/tsc'), '-p', 'check.json');
  return run(folder, process.execPath, 'check.mjs').trim();
}

test('publint finds nothing in the tarballs', async () => {
  const tarballs = readdirSync(join(game, 'vendor'));
  expect(tarballs).toHaveLength(2);
  for (const name of tarballs) {
    const tarball = new Uint8Array(readFileSync(join(game, 'vendor', name))).buffer;
    expect((await publint({ pack: { tarball }, strict: true })).messages).toEqual([]);
  }
});

test('from tarballs, the types resolve and a world runs in Node', () => {
  expect(simulateIn(game)).toBe('60');
});

test('from a git URL, by the commands in the docs, the types resolve and a world runs in Node', () => {
  const page = readFileSync(join(ROOT, 'docs/install.md'), 'utf8');
  const [, commands] = /## From a git URL[\s\S]*?```sh\n([\s\S]*?)```/.exec(page);
  // The commands write beside the checkout, so they run in a stand-in for it.
  const checkout = join(home, 'checkout');
  mkdirSync(checkout);
  const scripts = { lost: `node ${JSON.stringify(join(ROOT, 'tools/cli/bin/lost.js'))}` };
  writeFileSync(join(checkout, 'package.json'), JSON.stringify({ scripts }));
  run(checkout, 'sh', '-ec', commands);
  expect(simulateIn(join(home, 'my-game'))).toBe('60');
});

test('the created game passes its tests, builds without its debug tools, and plays', async ({ page }) => {
  expect(run(game, 'npm', 'test')).toContain('4 passed');
  run(game, 'npm', 'run', 'build');
  const scripts = readdirSync(join(game, 'dist/assets')).filter((name) => name.endsWith('.js'));
  expect(
    scripts.filter((name) => readFileSync(join(game, 'dist/assets', name), 'utf8').includes('lostgame:saved')),
  ).toEqual([]);

  const errors = await openSite(page, join(game, 'dist'));
  await expect(page.getByRole('heading')).toHaveText('Renard rusé');
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(page.getByRole('status')).toHaveText('Coins: 0');
  await page.keyboard.down('ArrowRight');
  await expect(page.getByRole('status')).toHaveText(/Coins: [2-9]/);
  await page.keyboard.up('ArrowRight');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Restart' }).click();
  await expect(page.getByRole('status')).toHaveText('Coins: 0');
  expect(errors).toEqual([]);
});

test("the tutorial's 30 lines play, its tests pass, and its last step plays", async ({ page }) => {
  const text = readFileSync(join(ROOT, 'docs/tutorial.md'), 'utf8');
  const [html, short, rules, tests, main] = [...text.matchAll(/```(?:html|ts)\n([\s\S]*?)```/g)].map(
    ([, code]) => code,
  );
  expect(short.trimEnd().split('\n').length).toBeLessThanOrEqual(30);
  // Within the created game, whose installed packages it borrows.
  const folder = join(game, 'tutorial');
  mkdirSync(join(folder, 'src'), { recursive: true });
  cpSync(join(game, 'public'), join(folder, 'public'), { recursive: true });
  const files = {
    'index.html': html,
    'src/rules.ts': rules,
    'src/rules.test.ts': tests,
    'vite.config.js': 'export default {};',
  };
  for (const [name, code] of Object.entries(files)) writeFileSync(join(folder, name), code);
  expect(run(folder, process.execPath, '../node_modules/vitest/vitest.mjs', 'run')).toContain('2 passed');

  for (const code of [short, main]) {
    writeFileSync(join(folder, 'src/main.ts'), code);
    run(folder, process.execPath, '../node_modules/vite/bin/vite.js', 'build', '--base', './');
    const errors = await openSite(page, join(folder, 'dist'));
    await expect(page.getByRole('status')).toHaveText('Coins: 0');
    await page.keyboard.down('ArrowRight');
    await expect(page.getByRole('status')).toHaveText(/Coins: [2-9]/);
    await page.keyboard.up('ArrowRight');
    expect(errors).toEqual([]);
    await page.goto('about:blank');
  }
  rmSync(folder, { recursive: true });
});

test('a failure is one line on standard error, with nothing on standard output', () => {
  expect(() => lost(home, 'map', 'inspect', 'gone.tmx', '--json')).toThrow(
    /exited with 1:\n\nlost: .*gone\.tmx: there is no such file\n$/,
  );
});
