import { expect, test } from '@playwright/test';

test.use({ viewport: { width: 960, height: 600 }, hasTouch: true });

async function open(page) {
  await page.goto('/pointer.html');
  await page.waitForFunction(() => window.yard?.world.tick > 0);
}

async function letTicksPass(page, count: number) {
  const until = count + (await page.evaluate(() => yard.world.tick));
  await page.waitForFunction((tick) => yard.world.tick >= tick, until);
}

test('a game played with the mouse replays and scrubs to the hashes that it had in play', async ({ page }) => {
  await open(page);
  await page.mouse.click(300, 200);
  await page.mouse.move(500, 300);
  await page.mouse.down();
  for (let step = 0; step < 12; step++) {
    await page.mouse.move(500 + 31 * step, 300 - 13 * step);
    await letTicksPass(page, 3);
  }
  expect(await page.evaluate(() => yard.crates())).toBe(2);
  await page.mouse.click(700, 200, { button: 'right' });
  await page.mouse.up();
  await letTicksPass(page, 3);
  await page.mouse.click(400, 150);
  await letTicksPass(page, 30);
  await page.evaluate(() => yard.game.loop.freeze());

  const { text, hash, crates } = await page.evaluate(() => ({
    text: yard.record(),
    hash: yard.world.hash(),
    crates: yard.crates(),
  }));
  expect([crates, JSON.parse(text).version]).toEqual([1, 2]);
  expect(await page.evaluate((text) => yard.hashOfReplay(text), text)).toBe(hash);

  await page.keyboard.press('Backquote');
  const shown = await page.evaluate(() => Object.entries(yard.hashes));
  for (const share of [0.3, 0.9, 0.1, 0.6, 1]) {
    const [tick, expected] = shown[Math.floor(share * (shown.length - 1))];
    await page.getByLabel('Timeline').fill(tick);
    expect(await page.evaluate(() => [yard.world.tick, yard.world.hash()])).toEqual([Number(tick), expected]);
  }

  // A press on the panel is not the game's, and a run that goes on from the past is still its own replay.
  await page.getByRole('button', { name: 'Step back' }).click();
  await page.evaluate(() => yard.game.loop.step(5));
  expect(await page.evaluate(() => [yard.crates(), yard.hashOfReplay(yard.record()) === yard.world.hash()])).toEqual([
    1,
    true,
  ]);
});

test('a click and a tap land on the world point that is drawn under them', async ({ page }) => {
  await open(page);
  const { left, top } = await page.evaluate(() => {
    yard.game.loop.freeze();
    const { left, top } = yard.game.stage.camera;
    return { left, top };
  });
  // The 640 by 360 view is shown 1.5 times as large, 30 px from the top, and the camera doubles that.
  await page.mouse.click(300, 180);
  await page.touchscreen.tap(600, 330);
  await page.evaluate(() => yard.game.loop.step(4));
  const near = (x: number, y: number) => ({ x: expect.closeTo(left + x, 0), y: expect.closeTo(top + y, 0) });
  expect(await page.evaluate(() => yard.clicks())).toEqual([near(100, 50), near(200, 100)]);
});
