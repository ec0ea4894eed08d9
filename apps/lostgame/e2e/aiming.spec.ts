// Shots by mouse, finger and stick. Each run is verified in Node from the input that the page recorded.
import { Position } from '@lostgame/engine';
import { readLevel, readReplay, shippedReplayPath } from '../src/headless/level-files';
import { Aim } from '../src/rules/hero/aim-steering';
import { createRun } from '../src/rules/run/create-run';
import { verifyReplay } from '../src/rules/run/recording';
import { readRunReplay } from '../src/rules/run/run-replay';
import { Hero, heroOf } from '../src/rules/state/hero';
import { traceShot } from '../src/rules/things/destination';
import { Formation } from '../src/rules/things/formation-state';
import { expect, hold, keyboardControls, openGame, state } from './game';
import { PHONE, test } from './menus';

test.use({ painted: false });

const LEVEL = 'serene-1-1';
const ATTACK = 5;
const step = (page, ticks) => page.evaluate((count) => lost.step(count), ticks);
const unit = (direction) => [Math.cos((direction * Math.PI) / 360), Math.sin((direction * Math.PI) / 360)];

async function expectRecorded(page) {
  const replay = readRunReplay(await page.evaluate(() => lost.replay()), 'recorded');
  expect(replay.inputs.some((input) => typeof input === 'object')).toBe(true);
  expect(verifyReplay(readLevel(LEVEL), replay).hash).toBe((await state(page)).hash);
}

/**
 * The shipped run, with the keys of each formation's aim replaced by a point to click on, measured from the hero.
 * Pip keeps his keys: enemies react to where he is aimed, so a quicker aim would put the rest of the run out of step.
 */
function runForMouse() {
  const { inputs } = readReplay(shippedReplayPath(LEVEL));
  const world = createRun(readLevel(LEVEL));
  const hero = heroOf(world);
  const moves = [];
  for (const keys of inputs) {
    const wasAiming = world.get(hero, Hero).action === 'aim';
    const { target, direction } = world.get(hero, Aim);
    if (wasAiming && !(keys & (1 << ATTACK)) && world.has(target, Formation)) {
      const [ball, at, [x, y]] = [world.get(target, Position), world.get(hero, Position), unit(direction)];
      let ticks = 0;
      while (moves.at(-1).keys & (1 << ATTACK)) ticks += moves.pop().ticks;
      moves.push({ keys: 0, ticks, point: [ball.x - at.x + 116 * x, ball.y - at.y + 116 * y] });
    }
    if (moves.at(-1)?.keys === keys && !moves.at(-1).point) moves.at(-1).ticks++;
    else moves.push({ keys, ticks: 1 });
    world.step(keys);
  }
  return moves;
}

test('the first level is won with keys to run and a mouse to shoot', async ({ page }) => {
  await openGame(page, LEVEL, '&renderer=canvas');
  const set = keyboardControls(page);
  async function pointAt([x, y]) {
    const hero = await page.evaluate(() => lost.heroOnPage());
    const scale = PHONE.height / 360;
    await page.mouse.move(hero.x + x * scale, hero.y + y * scale);
  }
  let held = 0;
  for (const { keys, ticks, point } of runForMouse()) {
    for (let bit = 0; bit < 9; bit++) if (((held ^ keys) >> bit) & 1) await set(bit, (keys >> bit) & 1);
    held = keys;
    if (point) {
      await pointAt(point);
      await page.mouse.down();
      await step(page, ticks - 1);
      await pointAt(point);
      await step(page, 1);
      await page.mouse.up();
    } else await step(page, ticks);
    if ((await state(page)).hero.animation === 'cheer') break;
  }
  expect(await state(page)).toMatchObject({ formations: { counted: 5 }, strokes: 5, hero: { animation: 'cheer' } });
  await expectRecorded(page);
});

/** The middle of the widest fan of directions in which the first formation banks into its star. */
function bankDirection() {
  const world = createRun(readLevel(LEVEL));
  const banks = (direction) => {
    const { into, bounces } = traceShot(world, world.first(Formation), direction, 3, 3);
    return into === 'star' && bounces.length > 0;
  };
  const fans = [];
  for (let direction = 0; direction < 720; direction++) {
    if (banks(direction) && banks(direction - 1)) fans.at(-1)?.push(direction);
    else if (banks(direction)) fans.push([direction]);
  }
  const [widest] = fans.sort((a, b) => b.length - a.length);
  return widest[widest.length >> 1];
}

async function walkToFormation(page) {
  await openGame(page, LEVEL, '&renderer=canvas');
  await step(page, 31);
  await hold(page, 28, 'ArrowRight');
  await step(page, 10);
}

async function expectBankShot(page) {
  const before = await state(page);
  await step(page, 150);
  const after = await state(page);
  expect([after.formations.counted, after.strokes]).toEqual([1, 1]);
  expect(after.score - before.score).toBeGreaterThanOrEqual(2000);
  await expectRecorded(page);
}

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a drag from the ball makes a bank shot, and one from the attack button that comes home does not shoot', async ({
    page,
  }) => {
    await walkToFormation(page);
    await page.touchscreen.tap(10, 380);
    const session = await page.context().newCDPSession(page);
    async function drag(from, ...offsets) {
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
      for (const [x, y] of offsets) {
        await session.send('Input.dispatchTouchEvent', {
          type: 'touchMove',
          touchPoints: [{ x: from.x + x, y: from.y + y }],
        });
        await page.evaluate(() => new Promise(requestAnimationFrame));
        await step(page, 4);
      }
      expect((await state(page)).hero.animation).toBe('aim');
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    const box = await page.locator('.touch-attack').boundingBox();
    await drag({ x: box.x + box.width / 2, y: box.y + box.height / 2 }, [-40, -40], [-2, -2]);
    await step(page, 20);
    expect((await state(page)).strokes).toBe(0);
    const hero = await page.evaluate(() => lost.heroOnPage());
    await drag(
      { x: hero.x + 24, y: hero.y - 14 },
      unit(bankDirection()).map((part) => part * 90),
    );
    await expectBankShot(page);
  });
});

test('a stick makes a bank shot', async ({ page }) => {
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pad = { id: 'Test pad', index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [window.pad];
  });
  await walkToFormation(page);
  const set = (pressed, axes) =>
    page.evaluate((now) => Object.assign(pad, { axes: now.axes, buttons: pad.buttons.with(2, now) }), {
      pressed,
      axes,
    });
  await set(true, [0, 0, 0, 0]);
  await step(page, 14);
  await set(true, [...unit(bankDirection()), 0, 0]);
  await step(page, 4);
  await set(false, [0, 0, 0, 0]);
  await expectBankShot(page);
});
