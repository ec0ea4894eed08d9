// Plays a shipped replay on the built game, one tick to a frame of a virtual clock, through its keyboard events.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromiumLaunchOptions } from '@lostgame/chromium';
import { chromium, type Page } from '@playwright/test';
import { type LevelId, type RunReplay, readReplay, shippedReplayPath } from 'lostgame/headless';
import { build, type InlineConfig, preview } from 'vite';
import { median } from '../report';
import { playReplay, takeOverFrames } from './in-page';

export interface FrameTimes {
  readonly medianMs: number;
  /** The 99th percentile. */
  readonly slowMs: number;
  readonly kilobytes: number;
}

interface Allocation {
  readonly callFrame: { readonly url: string };
  readonly selfSize: number;
  readonly children: readonly Allocation[];
}

const GAME = fileURLToPath(new URL('../../../../apps/lostgame', import.meta.url));
const ROUNDS = 3;
/** An isolated page gets a clock that reads to 5 µs, not 100. */
const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

function bytesOutsideMatter({ callFrame, selfSize, children }: Allocation): number {
  if (callFrame.url.includes('/matter-')) return 0;
  return children.reduce((sum, child) => sum + bytesOutsideMatter(child), selfSize);
}

async function play(
  page: Page,
  { level, inputs, notes }: RunReplay,
  before?: () => Promise<unknown>,
): Promise<number[]> {
  await page.evaluate(`lost.freeze(), lost.goto(${JSON.stringify(level)})`);
  await before?.();
  const { times, hash } = await page.evaluate(playReplay, inputs);
  if (hash !== notes.hash) throw new Error(`The page did not play ${level} as its replay does.`);
  return times;
}

async function measure(page: Page, replay: RunReplay, results: string): Promise<FrameTimes> {
  const session = await page.context().newCDPSession(page);
  await play(page, replay);
  const slow: number[] = [];
  const middling: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const times = (await play(page, replay)).sort((a, b) => a - b);
    middling.push(median(times));
    slow.push(times[Math.floor(0.99 * times.length)]);
  }
  const everything = {
    samplingInterval: 4096,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  };
  await play(page, replay, () => session.send('HeapProfiler.startSampling', everything));
  const { profile } = await session.send('HeapProfiler.stopSampling');
  writeFileSync(join(results, 'game.heapprofile'), JSON.stringify(profile));
  await session.send('Profiler.enable');
  await play(page, replay, () => session.send('Profiler.start'));
  writeFileSync(join(results, 'game.cpuprofile'), JSON.stringify((await session.send('Profiler.stop')).profile));
  const kilobytes = bytesOutsideMatter(profile.head) / 1000 / replay.inputs.length;
  return { medianMs: median(middling), slowMs: median(slow), kilobytes };
}

/** Saves a processor and a heap profile in `results`. */
export async function timeFrames(level: LevelId, results: string): Promise<FrameTimes> {
  const config: InlineConfig = {
    root: GAME,
    logLevel: 'error',
    // Names are kept and matter-js is a file of its own, so that profiles can be read.
    build: {
      outDir: join(results, 'game'),
      emptyOutDir: true,
      minify: false,
      rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'matter', test: /matter-js/ }] } } },
    },
    preview: { host: '127.0.0.1', port: 0, headers: ISOLATED },
  };
  await build(config);
  const site = await preview(config);
  const browser = await chromium.launch(chromiumLaunchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 640, height: 360 }, serviceWorkers: 'block' });
    // The runner keeps function names through a helper that the page lacks.
    await page.addInitScript('globalThis.__name = (named) => named');
    await page.addInitScript(takeOverFrames);
    await page.goto(`${site.resolvedUrls?.local[0]}?debug`);
    await page.waitForFunction('window.lost');
    // A real key press lets the sound start, so that its work counts too.
    await page.keyboard.press('KeyQ');
    return await measure(page, readReplay(shippedReplayPath(level)), results);
  } finally {
    await browser.close();
    await site.close();
  }
}
