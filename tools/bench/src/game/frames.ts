// Plays the solver's run of a level on the built game, one tick to a frame of a virtual clock, through its keyboard events.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromiumLaunchOptions } from '@lostgame/chromium';
import { runReplay } from '@lostgame/engine';
import { type Browser, chromium, type Page } from '@playwright/test';
import { createRun, type LevelId, type RunReplay, readLevel, solveLevel } from 'lostgame/headless';
import { build, type InlineConfig, preview } from 'vite';
import { median } from '../report/rounds';
import { playReplay, takeOverFrames } from './in-page';

export interface FrameTimes {
  /** The main thread's processor time. */
  readonly medianMs: number;
  /** Its 99th percentile. */
  readonly slowMs: number;
  /** The 99th percentile by the wall clock, which also counts waiting for a core. */
  readonly slowWallMs: number;
  readonly kilobytes: number;
}

interface Allocation {
  readonly callFrame: { readonly url: string };
  readonly selfSize: number;
  readonly children: readonly Allocation[];
}

/** An entry of Chromium's trace. Its durations, by the wall clock and by the thread's, are in microseconds. */
interface TraceEvent {
  readonly dur: number;
  readonly tdur: number;
  readonly args?: { readonly data?: { readonly type?: string } };
}

const GAME = fileURLToPath(new URL('../../../../apps/lostgame', import.meta.url));
const ROUNDS = 3;
const MARK = 'timed-frame';

function bytesOutsideMatter({ callFrame, selfSize, children }: Allocation): number {
  if (callFrame.url.includes('/matter-')) return 0;
  return children.reduce((sum, child) => sum + bytesOutsideMatter(child), selfSize);
}

async function play(page: Page, { level, inputs }: RunReplay, before?: () => Promise<unknown>): Promise<void> {
  await page.evaluate(`lost.freeze(), lost.goto(${JSON.stringify(level)})`);
  await before?.();
  // The solver plays with keys alone, which not every shipped replay does.
  const keys = inputs.filter((input) => typeof input === 'number');
  const hash = await page.evaluate(playReplay, { inputs: keys, mark: MARK });
  const headless = createRun(readLevel(level));
  runReplay(headless, { inputs });
  if (hash !== headless.hash()) throw new Error(`The page did not play ${level} as Node does.`);
}

async function traceFrames(browser: Browser, page: Page, replay: RunReplay): Promise<TraceEvent[]> {
  await play(page, replay, () => browser.startTracing(page, { categories: ['devtools.timeline'] }));
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const frames = traceEvents.filter(({ args, tdur }) => args?.data?.type === MARK && tdur >= 0);
  if (frames.length < replay.inputs.length) {
    throw new Error(`The trace has thread times for ${frames.length} of ${replay.inputs.length} frames.`);
  }
  return frames;
}

/** Milliseconds: the median, among the rounds, of the time that this share of a round's frames stay within. */
function percentile(rounds: readonly TraceEvent[][], clock: 'dur' | 'tdur', share: number): number {
  const sorted = rounds.map((frames) => frames.map((frame) => frame[clock] / 1000).sort((a, b) => a - b));
  return median(sorted.map((times) => times[Math.floor(share * times.length)]));
}

async function measure(browser: Browser, page: Page, replay: RunReplay, results: string): Promise<FrameTimes> {
  const session = await page.context().newCDPSession(page);
  await play(page, replay);
  const rounds: TraceEvent[][] = [];
  while (rounds.length < ROUNDS) rounds.push(await traceFrames(browser, page, replay));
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
  return {
    medianMs: percentile(rounds, 'tdur', 0.5),
    slowMs: percentile(rounds, 'tdur', 0.99),
    slowWallMs: percentile(rounds, 'dur', 0.99),
    kilobytes,
  };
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
    preview: { host: '127.0.0.1', port: 0 },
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
    return await measure(browser, page, solveLevel(readLevel(level), () => undefined).perfect, results);
  } finally {
    await browser.close();
    await site.close();
  }
}
