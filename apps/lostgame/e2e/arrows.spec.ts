// Every way from one screen to another, by mouse and with its transition. The ways out of a run are in rounds.spec.ts.
import { levelsOf } from '../src/campaign/stages';
import { expect, expectScreen, openGame } from './game';
import { button, expectLevel, expectMusic, goto, importSave, press, saveText, settled, test, won } from './menus';

test.use({ audible: true });

test.use({ viewport: { width: 640, height: 360 } });

/** Runs in the page. Notes what each transition moves, and each blink's looks. */
function watchTransitions() {
  const { animate } = Element.prototype;
  window.moved = new Set();
  Element.prototype.animate = function (keyframes, options) {
    const [first] = [keyframes].flat();
    if (this.matches('.ui-shards > *')) moved.add('shatter');
    else if (first.translate) moved.add('fly-in');
    else if (first.transform) moved.add(options.direction === 'reverse' ? 'flight out' : 'flight in');
    else moved.add(first.clipPath ? 'iris' : 'fade');
    return animate.call(this, keyframes, options);
  };
}

async function walk(page, arrows) {
  for (const [name, screen, music, ...effects] of arrows) {
    await page.evaluate(() => moved.clear());
    await press(page, name, screen);
    expect(await page.evaluate(() => [...moved].sort()), `${name} to ${screen}`).toEqual(effects.sort());
    await expectMusic(page, music);
  }
}

test.beforeEach(({ page }) => page.addInitScript(watchTransitions));

test.describe('in full motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('the menus lead to one another, each with its transition and music', async ({ page }) => {
    await openGame(page, 'logo', '&renderer=canvas');
    await page.evaluate(() => lost.freeze());
    await page.mouse.click(320, 180);
    await expectScreen(page, 'settings');
    await walk(page, [
      ['Continue', 'studio', 'studio', 'fade'],
      ['Skip', 'title', 'title', 'fade', 'fly-in'],
      ['Options', 'settings', 'title', 'fade', 'fly-in'],
      ['Back', 'title', 'title', 'fade', 'fly-in'],
      ['Credits', 'credits', 'credits', 'shatter', 'fade', 'fly-in'],
      ['Back', 'title', 'title', 'fade', 'fly-in'],
      ['Stages', 'stages', 'title', 'flight in'],
      [/^Serene: Lantern/, 'levels', 'title', 'flight in'],
      [/^Level 1/, 'launch', 'title', 'flight in'],
      ['Back', 'levels', 'title', 'flight out'],
      ['Back', 'stages', 'title', 'flight out'],
      ['Back', 'title', 'title', 'flight out'],
      ['Start', 'story', 'title', 'shatter', 'fade', 'fly-in'],
      ['Skip', 'play', 'stage-1', 'fade'],
    ]);
    await expectLevel(page, 'serene-1-1');
  });
});

test('with reduced motion every transition is a fade; a mouse alone pauses and leaves a level', async ({ page }) => {
  async function pause() {
    await expectLevel(page, 'serene-1-1');
    await page.mouse.move(320, 100);
    await press(page, 'Pause', 'pause');
  }
  await openGame(page, 'title', '&renderer=canvas');
  await page.evaluate(() => lost.freeze());
  await walk(page, [
    ['Stages', 'stages', 'title', 'fade'],
    ['Back', 'title', 'title', 'fade'],
    ['Start', 'story', 'title', 'fade'],
    ['Skip', 'play', 'stage-1', 'fade'],
  ]);
  await pause();
  await press(page, 'Options', 'settings');
  await press(page, 'Back', 'pause');
  await page.evaluate(() => lost.step(0));
  await press(page, 'Restart level', 'play');
  await pause();
  await press(page, 'Back to title', 'title');
  await goto(page, 'gameover');
  await walk(page, [['Restart level', 'play', 'stage-1', 'fade']]);
  await goto(page, 'victory');
  await walk(page, [['Back to title', 'title', 'title', 'fade']]);
});

test('Start continues the path last played, or opens the map', async ({ page }) => {
  await openGame(page, 'title', '&renderer=canvas');
  await page.evaluate(() => lost.freeze());
  await importSave(page, saveText({ levels: won(/^serene-1/) }));
  await goto(page, 'title');
  await press(page, 'Start', 'stages');
  await importSave(page, saveText({ levels: { ...won(/^serene-1/, 'total'), ...won(/^bold-1-1/) }, lastPath: 'bold' }));
  await goto(page, 'title');
  await press(page, 'Start');
  await expectLevel(page, levelsOf('bold-1')[1]);
});

test('Next level leads on, and from the last level to the ending and the credits', async ({ page }) => {
  await openGame(page, 'serene-1-1', '&renderer=canvas');
  await goto(page, 'victory');
  await press(page, 'Next level');
  await expectLevel(page, levelsOf('serene-1')[1]);
  await goto(page, levelsOf('serene-3').at(-1));
  await goto(page, 'victory');
  await press(page, 'Continue', 'ending');
  await expectMusic(page, 'ending');
  for (const words of [/The last lift/, /owes him one/, /willing/, /whole sky/, /face wet/, /turns for home/]) {
    await expect(page.getByText(words)).toBeVisible();
    await button(page, 'Continue').click();
  }
  await expectScreen(page, 'credits');
  await settled(page);
  await press(page, 'Back', 'title');
});
