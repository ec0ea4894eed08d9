import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { test } from './games';
import { openSite, run } from './outside';

/** The stored journey. Each room's snapshot is without its list of the components that the world has met. */
async function savedJourney(page: Page): Promise<{ room: string; visited: Record<string, object> }> {
  const { journey } = JSON.parse(String(await page.evaluate(() => localStorage.getItem(document.title)))).data;
  for (const room in journey.visited) journey.visited[room] = { ...JSON.parse(journey.visited[room]).run, rules: null };
  return journey;
}

// The view's own size.
test.use({ viewport: { width: 384, height: 216 } });

test('the top-down game passes its tests, builds, and plays on exactly after a reload', async ({ page, games }) => {
  const game = games.create('last ember', '--template', 'top-down');
  expect(run(game, 'npm', 'test')).toContain('8 passed');
  run(game, 'npm', 'run', 'build');
  // The walk takes ten seconds, and without a GPU the 2D painter draws them far more cheaply than WebGL.
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === '2d' ? getContext.call(this, kind, options) : null;
    };
  });
  const errors = await openSite(page, join(game, 'dist'));
  const { keyboard } = page;
  const [goal, talk] = [page.getByRole('status'), page.getByRole('dialog', { name: 'Old Tawny' })];

  await test.step('talk', async () => {
    await expect(page.getByRole('heading')).toHaveText('Last ember');
    await keyboard.press('Enter');
    await expect(goal).toHaveText('Talk to the owl');
    // He stands in her way. Until she reaches him, Space swings the sword.
    await keyboard.down('ArrowRight');
    await expect(async () => {
      await keyboard.press('Space');
      await expect(talk).toBeVisible({ timeout: 500 });
    }).toPass({ intervals: [200], timeout: 60_000 });
    await expect(talk).toContainText('The beacon is out');
    await expect(async () => {
      await keyboard.press('Space');
      await expect(talk).toBeHidden({ timeout: 350 });
    }).toPass({ intervals: [0], timeout: 60_000 });
    await expect(goal).toHaveText('Find the ember in the cave');
  });

  await test.step('change room', async () => {
    // The cliff leads her into the cave's mouth.
    await keyboard.down('ArrowUp');
    await expect.poll(async () => (await savedJourney(page)).room, { intervals: [200], timeout: 90_000 }).toBe('cave');
    await keyboard.up('ArrowRight');
    await keyboard.up('ArrowUp');
    await expect(goal).toHaveText('Find the ember in the cave');
  });

  await test.step('reload and continue', async () => {
    await page.reload();
    await expect(page.getByRole('button', { name: 'Continue' })).toBeFocused();
    const saved = await savedJourney(page);
    expect(Object.keys(saved.visited)).toEqual(['glade', 'cave']);
    // With no more frames no tick runs, so the pause stores the world just as it was taken up.
    await page.evaluate(async () => {
      const lastFrame = new Promise(requestAnimationFrame);
      window.requestAnimationFrame = () => 0;
      await lastFrame;
      localStorage.clear();
    });
    await keyboard.press('Enter');
    await expect(goal).toHaveText('Find the ember in the cave');
    await keyboard.press('Escape');
    await expect(page.getByText('Your game is saved')).toBeVisible();
    expect(await savedJourney(page)).toEqual(saved);
  });
  expect(errors).toEqual([]);
});
