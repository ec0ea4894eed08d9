import { countGlObjects } from '@lostgame/chromium/count-gl';
import { expect, test } from '@playwright/test';
import { COLLIDER_COLOURS } from '../src/debug/run/colliders';

async function open(page) {
  await page.goto('/debug.html?strict');
  await expect(page.locator('lost-debug')).toBeAttached();
}

test('every collider is outlined, and 10,000 such frames and 100 reloads leave no texture or buffer behind', async ({
  page,
}) => {
  await page.addInitScript(countGlObjects);
  await open(page);
  expect(await page.evaluate(() => yard.colours())).toEqual([0, 0xff0000]);
  await page.keyboard.press('Backquote');
  await page.getByRole('button', { name: 'Colliders' }).click();
  const { hits: _, ...shown } = COLLIDER_COLOURS;
  expect(await page.evaluate(() => yard.colours())).toEqual(expect.arrayContaining(Object.values(shown)));

  await page.getByRole('tab', { name: 'Systems' }).click();
  await page.getByRole('button', { name: 'Step forward' }).click();
  await expect(page.getByRole('table', { name: 'Tick' })).toContainText('physics/moveBodies');
  await expect(page.getByRole('table', { name: 'Frame' })).toContainText('draw/paint');
  await page.mouse.click(80, 16);
  await expect(page.getByLabel('Ball.radius')).toHaveValue('10');

  const { baseline, after, reloads } = await page.evaluate(async () => {
    // Nothing from here on looks at pixels, and filling them in software would take minutes.
    const gl = WebGL2RenderingContext.prototype;
    gl.drawElements = gl.drawArrays = gl.clear = () => {};
    const baseline = { ...live };
    const notices = document.querySelector('lost-debug').shadowRoot.querySelector('.notices');
    let reloads = 0;
    while (reloads < 100) {
      yard.save({ colour: `rgb(${reloads} 0 0)` });
      await new Promise((resolve) => new MutationObserver(resolve).observe(notices, { childList: true }));
      if (notices.textContent !== 'Reloaded colour') break;
      reloads++;
    }
    for (let frame = 0; frame < 10_000; frame++) yard.loop.step(frame % 100 === 0 ? 1 : 0);
    return { baseline, after: live, reloads };
  });
  expect(reloads).toBe(100);
  expect(baseline.Texture).toBeGreaterThan(0);
  expect(after).toEqual(baseline);
});

test('a save that cannot be used is reported as text and changes nothing, and the next good one works', async ({
  page,
}) => {
  await open(page);
  const hash = await page.evaluate(() => yard.world.hash());
  await page.evaluate(() => yard.save({ map: '#?#' }));
  await expect(page.getByRole('alert')).toContainText('yard.txt');
  await page.evaluate(() => yard.save({ map: '#oo#', colour: 'blurple' }));
  await expect(page.getByRole('alert')).toHaveText('dot.txt: <b>blurple</b> is not a colour');
  expect(await page.evaluate(() => [yard.world.hash(), yard.run.edited, yard.colours()])).toEqual([
    hash,
    false,
    [0, 0xff0000],
  ]);

  await page.evaluate(() => yard.save({ colour: 'blue' }));
  await expect(page.getByRole('status')).toContainText('1 added');
  expect(await page.evaluate(() => [yard.run.edited, yard.colours()])).toEqual([true, [0, 0x0000ff]]);
  await page.evaluate(() => yard.tools.dispose());
  await expect(page.locator('lost-debug')).toHaveCount(0);
});
