// A long session must end with what it had once it was warmed up.
import { countGlObjects } from '@lostgame/chromium/count-gl';
import { expect, openGame } from './game';
import { test } from './host';

/** The JavaScript engine's own tables still grow a little. A leak of 2 kB a round is more than this. */
const HEAP_SLACK_BYTES = 200_000;

test.use({ reducedMotion: 'no-preference' });

/** Adds the voices to what `countGlObjects` counts, and lets `hurry()` end every wait of the menus at once. */
function instrument() {
  const gl = WebGL2RenderingContext.prototype;
  // Nothing here looks at pixels, and filling them in software would take minutes.
  gl.drawElements = gl.drawArrays = gl.clear = () => {};

  const sounding = new Set();
  Object.defineProperty(live, 'voices', { get: () => sounding.size, enumerable: true });
  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...timing) {
    sounding.add(this);
    this.addEventListener('ended', () => sounding.delete(this), { once: true });
    start.apply(this, timing);
  };
  AudioBufferSourceNode.prototype.stop = function (...timing) {
    sounding.delete(this);
    stop.apply(this, timing);
  };

  const timers = new Map();
  const [set, clear] = [setTimeout, clearTimeout];
  window.setTimeout = (task, ms) => {
    // Sound cannot be hurried.
    if (new Error().stack.includes('howler')) return set(task, ms);
    const id = set(() => timers.delete(id) && task(), ms);
    timers.set(id, { task, ms });
    return id;
  };
  window.clearTimeout = (id) => {
    timers.delete(id);
    clear(id);
  };
  window.hurry = () => {
    for (const [id, { task, ms }] of timers) {
      if (!(ms <= 1500)) continue;
      clearTimeout(id);
      task();
    }
  };
  window.press = (name, screen) => {
    const buttons = [...document.querySelectorAll('.ui-screen:not([inert]) button')];
    buttons.find((button) => (button.ariaLabel ?? button.textContent).startsWith(name)).click();
    hurry();
    const shown = document.documentElement.dataset.screen;
    if (shown !== screen) throw new Error(`${name} led to ${shown}, not ${screen}`);
  };
}

/** Bytes that survive a collection, by class, without compiled code and the browser's own records of timings and requests. */
async function heapByKind(browser) {
  const chunks = [];
  const collect = ({ chunk }) => chunks.push(chunk);
  browser.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await browser.send('HeapProfiler.takeHeapSnapshot');
  browser.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const { snapshot, nodes, strings } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, name, size] = ['type', 'name', 'self_size'].map((field) => fields.indexOf(field));
  const bytes = new Map();
  for (let at = 0; at < nodes.length; at += fields.length) {
    const sort = types[type][nodes[at + type]];
    const kind = sort === 'object' || sort === 'native' ? strings[nodes[at + name]].slice(0, 60) : sort;
    const isBrowsers = sort === 'code' || (sort === 'native' && !kind.includes('ArrayBuffer'));
    if (!isBrowsers) bytes.set(kind, (bytes.get(kind) ?? 0) + nodes[at + size]);
  }
  return bytes;
}

async function measure(page, browser) {
  // The music is the one voice that stays. A level's has three layers beside it.
  const sources = (await page.locator('.play-screen').count()) > 0 ? 4 : 1;
  await expect
    .poll(() =>
      page.evaluate(() => ({
        sources: live.voices,
        ...lost.sound(),
        moving: !!document.querySelector('.curtain, .ui-shards'),
      })),
    )
    .toMatchObject({ sources, musicVoices: 1, effectVoices: 0, decoded: [expect.any(String)], moving: false });
  const heap = await heapByKind(browser);
  const { nodes, jsEventListeners } = await browser.send('Memory.getDOMCounters');
  return { heap, nodes, listeners: jsEventListeners, live: await page.evaluate(() => live) };
}

async function expectNoGrowth(page, host, rounds) {
  await expect.poll(() => host.asked.some((path) => path.includes('scenery-3-near'))).toBe(true);
  const browser = await page.context().newCDPSession(page);
  await page.keyboard.press('F9');
  await page.evaluate(rounds, 16);
  const warm = await measure(page, browser);
  await page.evaluate(rounds, 100);
  const after = await measure(page, browser);
  const growth = [...after.heap].map(([kind, bytes]) => [kind, bytes - (warm.heap.get(kind) ?? 0)]);
  const largest = JSON.stringify(growth.sort(([, a], [, b]) => b - a).slice(0, 12));
  const total = ({ heap }) => [...heap.values()].reduce((sum, bytes) => sum + bytes);
  console.log(`Heap growth: ${Math.round((total(after) - total(warm)) / 1000)} kB`);
  expect(after.live).toEqual(warm.live);
  // The browser may hold the last screen that left for a while. More rounds release that, and only add to a leak.
  let latest = after;
  for (let again = 0; again < 4 && (latest.nodes > warm.nodes || latest.listeners > warm.listeners); again++) {
    await page.evaluate(rounds, 2);
    latest = await measure(page, browser);
  }
  expect(latest.nodes).toBeLessThanOrEqual(warm.nodes);
  expect(latest.listeners).toBeLessThanOrEqual(warm.listeners);
  expect(total(after) - total(warm), `heap growth, mostly ${largest}`).toBeLessThan(HEAP_SLACK_BYTES);
  return warm;
}

test.beforeEach(async ({ page }) => {
  test.slow();
  await page.addInitScript(`(${countGlObjects})(); (${instrument})();`);
  await openGame(page, 'serene-1-1');
});

test('100 restarts of a level leave heap, textures, listeners and voices as they were', async ({ page, host }) => {
  const warm = await expectNoGrowth(page, host, async (count) => {
    const key = (type, code) =>
      document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true, cancelable: true }));
    for (let round = 0; round < count; round++) {
      const held = ['ArrowRight', 'Space', 'KeyJ', 'KeyK'];
      for (const code of held) key('keydown', code);
      lost.step(60);
      for (const code of held) key('keyup', code);
      for (const type of ['keydown', 'keyup']) key(type, round % 2 ? 'KeyR' : 'Escape');
      hurry();
      if (round % 2 === 0) press('Restart level', 'play');
      while (lost.state().tick > 0) await new Promise((resolve) => setTimeout(resolve));
    }
    lost.step(1);
  });
  expect(warm.live.Texture).toBeGreaterThan(5);
});

test('100 rounds of the menus leave heap, textures, listeners and voices as they were', async ({ page, host }) => {
  await expectNoGrowth(page, host, async (count) => {
    for (let round = 0; round < count; round++) {
      await lost.goto(round % 2 ? 'victory' : 'gameover');
      press('Back to title', 'title');
      press('Stages', 'stages');
      press('Serene', 'levels');
      press('Level 1', 'launch');
      for (const screen of ['levels', 'stages', 'title']) press('Back', screen);
      press('Options', 'settings');
      press('Back', 'title');
      press('Credits', 'credits');
      press('Back', 'title');
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
});
