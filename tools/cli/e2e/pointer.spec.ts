import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './games';
import { openSite, run } from './outside';

/** The game's view, which the window shows at a third of its size. */
const VIEW = { width: 960, height: 540 };
const SHRINK = 3;

test.use({ viewport: { width: VIEW.width / SHRINK, height: VIEW.height / SHRINK } });

/** Runs beside the game's own tests, in Node. */
const replayTest = (text: string): string => `
  import { decodeReplay, runReplay } from '@lostgame/engine';
  import { expect, it } from 'vitest';
  import { LEVELS } from './src/levels';
  import { createGame } from './src/rules/game';

  it('ends on the hash that the page had', () => {
    const replay = decodeReplay(${JSON.stringify(text)}, 'the session');
    const world = createGame(LEVELS.find(({ name }) => name === replay.level));
    runReplay(world, replay);
    expect(world.hash()).toBe(replay.notes.hash);
  }, 60_000);`;

test('the pointer game is won with the mouse, and the session replays in Node to the same hash', async ({
  page,
  games,
}) => {
  const game = games.create('harbour light', '--template', 'pointer');
  run(game, 'npm', 'run', 'build');
  // Frames come only when asked for, five ticks apart, so a slow machine plays the same game.
  await page.addInitScript(() => {
    const waiting: FrameRequestCallback[] = [];
    let now = 0;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.addEventListener('next-frame', () => {
      now += 1000 / 12;
      for (const callback of waiting.splice(0)) callback(now);
    });
  });
  const errors = await openSite(page, join(game, 'dist'));
  const { mouse } = page;
  /** Where the test expects the camera to be. If it is anywhere else, the mouse misses the pieces. */
  const camera = { x: 0, y: -130 / 1.1, zoom: 1.1 };

  async function frames(count: number): Promise<void> {
    for (let left = count; left > 0; left--) await page.evaluate(() => window.dispatchEvent(new Event('next-frame')));
  }

  async function pointAt(x: number, y: number, wait = 0): Promise<void> {
    const across = VIEW.width / 2 + (x - camera.x) * camera.zoom;
    const down = VIEW.height / 2 + (y - camera.y) * camera.zoom;
    await mouse.move(across / SHRINK, down / SHRINK);
    await frames(wait);
  }

  async function carry(x: number, y: number, toX: number, toY: number): Promise<void> {
    await pointAt(x, y);
    await mouse.down();
    await frames(1);
    await pointAt(x, toY - 30, 4);
    await pointAt(toX, toY - 30, 7);
    await pointAt(toX, toY, 3);
    await mouse.up();
    await frames(2);
  }

  await test.step('start', async () => {
    await expect(page.getByRole('heading')).toHaveText('Harbour light');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('button', { name: 'Undo' })).toBeVisible();
    await frames(2);
  });

  await test.step('zoom about the pointer, and pan', async () => {
    const [held, factor] = [{ x: 390, y: -200 }, 2 ** (100 / 400)];
    await pointAt(held.x, held.y);
    await mouse.wheel(0, -100);
    camera.zoom *= factor;
    camera.x = held.x + (camera.x - held.x) / factor;
    camera.y = held.y + (camera.y - held.y) / factor;
    await mouse.down();
    await pointAt(held.x - 40, held.y + 20);
    await mouse.up();
    camera.x += 40;
    camera.y -= 20;
    await frames(1);
  });

  await test.step('build, with one move undone', async () => {
    await carry(-40, -90, 70, -153);
    await carry(-130, -90, -40, -100);
    await page.keyboard.press('KeyZ');
    await frames(6);
    await carry(-130, -90, 70, -213);
    await carry(-210, -88, 70, -271);
    await frames(50);
    await expect(page.getByText('Moves 3 · Par 3 · A new best!')).toBeVisible();
  });
  expect(errors).toEqual([]);

  const session = await page.evaluate(() => localStorage.getItem('Harbour light.attachment.First light'));
  writeFileSync(join(game, 'session.test.js'), replayTest(session ?? ''));
  expect(run(game, 'npm', 'test')).toContain('8 passed');
});
