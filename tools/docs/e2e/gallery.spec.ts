// Runs every example on a clock that the test moves, so that two runs with the same input give the same picture.
// With `--update-snapshots=all` (`pnpm thumbnails`) it also writes the gallery's thumbnails.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page, test } from '@playwright/test';
import { GALLERY, readExamples } from '../src/gallery';

/** An init script. `advance` runs some frames of five ticks each, and gives what the page then shows. */
function takeOverFrames() {
  const waiting = new Map();
  let [now, lastId] = [0, 0];
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  // The loop drops the ticks of a frame that takes too long, as one may on a busy machine.
  performance.now = () => now;
  localStorage.clear();

  // WebGL in software takes seconds to start, so most examples are run on the 2D canvas.
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind === '2d' || location.hash === '#webgl' ? getContext.call(this, kind, ...rest) : null;
  };

  window.advance = (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      now += 5000 / 60;
      const callbacks = [...waiting.values()];
      waiting.clear();
      for (const callback of callbacks) callback(now);
    }
    const copy = new OffscreenCanvas(320, 180).getContext('2d');
    copy.drawImage(document.querySelector('canvas'), 0, 0, 320, 180);
    const pixels = new Uint32Array(copy.getImageData(0, 0, 320, 180).data.buffer);
    const picture = pixels.reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0, 0);
    return { colours: new Set(pixels).size, picture, text: document.body.textContent };
  };
}

let page: Page;
const errors: string[] = [];

// One page for all: making one costs more than an example does.
test.beforeAll(async ({ browser }) => {
  page = await browser.newPage();
  await page.addInitScript(takeOverFrames);
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
});
test.afterAll(() => page.close());

const advance = (frames: number) => page.evaluate((count) => window.advance(count), frames);

async function open({ name, webgl }) {
  const address = `/docs/run/?${name}${webgl ? '#webgl' : ''}`;
  await (page.url().endsWith(address) ? page.reload() : page.goto(address));
  const hasStarted = () => 'started' in document.body.dataset && document.querySelector('canvas') !== null;
  await expect.poll(async () => errors[0] ?? (await page.evaluate(hasStarted)), { intervals: [40] }).toBe(true);
  return await advance(3);
}

/** Gives the example its input, or waits as long without any. */
async function play({ keys, pointer }) {
  if (keys) await page.keyboard.down(keys[0]);
  if (pointer) {
    await page.mouse.move(300, 150);
    await page.mouse.down();
  }
  await advance(2);
  if (pointer) await page.mouse.move(370, 170);
  const shown = await advance(6);
  if (keys) await page.keyboard.up(keys[0]);
  if (pointer) await page.mouse.up();
  return shown;
}

async function writeThumbnail({ name }) {
  await advance(3);
  const devTools = await page.context().newCDPSession(page);
  const clip = { x: 0, y: 0, width: 640, height: 360, scale: 0.75 };
  const { data } = await devTools.send('Page.captureScreenshot', { format: 'webp', quality: 70, clip });
  writeFileSync(join(GALLERY, `thumbnails/${name}.webp`), data, 'base64');
}

for (const example of readExamples()) {
  const takesInput = Boolean(example.keys || example.pointer);
  test(`${example.name} draws, and ${takesInput ? 'answers its input' : 'moves'}`, async () => {
    errors.length = 0;
    const start = await open(example);
    const leftAlone = await play({});
    expect(leftAlone.colours).toBeGreaterThan(3);
    if (test.info().config.updateSnapshots === 'all') {
      await writeThumbnail(example);
    }
    if (takesInput) {
      expect(await open(example)).toEqual(start);
      expect(await play(example)).not.toEqual(leftAlone);
    } else {
      expect(leftAlone.picture).not.toBe(start.picture);
    }
    expect(errors).toEqual([]);
  });
}

test('the replay of a run with clicks ends on the hash of the run', async () => {
  await open({ name: 'replay' });
  await play({ pointer: true });
  const hash = /Tick 240: (\w+)/.exec((await advance(45)).text)[1];
  // The second game has started, and has yet to draw.
  await expect(page.getByRole('status')).toBeEmpty();
  expect((await advance(55)).text).toContain(`Replaying, to end on ${hash}\nTick 240: ${hash}`);
});
