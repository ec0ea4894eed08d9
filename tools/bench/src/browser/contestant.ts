// One engine running one workload, in a page of its own.
import { writeFile } from 'node:fs/promises';
import type { Browser, CDPSession, Page } from '@playwright/test';
import type { Harness } from '../page/harness';
import type { EngineName, WorkloadName } from '../workloads/catalogue';
import { HEIGHT, WIDTH } from '../workloads/movers';
import { findFault } from '../workloads/verify';

declare const harness: Harness;

/** The pauses let the compiler's threads finish optimising, as the idle end of each real frame would. */
const WARM_UP = { bursts: 8, frames: 40, pauseMs: 100 };

export class Contestant {
  private constructor(
    private readonly page: Page,
    private readonly session: CDPSession,
  ) {}

  /** Starts the workload, warms it up and checks its work. Its picture is saved as `screenshot`. */
  static async start(
    browser: Browser,
    address: string,
    { engine, workload, screenshot }: { engine: EngineName; workload: WorkloadName; screenshot: string },
  ): Promise<Contestant> {
    const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
    const errors: string[] = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    await page.goto(address);
    await page.evaluate(([name, work]) => harness.start(name, work), [engine, workload] as const);
    for (let burst = 0; burst < WARM_UP.bursts; burst++) {
      await page.evaluate((frames) => harness.run(frames), WARM_UP.frames);
      await page.waitForTimeout(WARM_UP.pauseMs);
    }
    const { evidence, picture } = await page.evaluate((frames) => harness.prove(frames), WARM_UP.frames);
    await writeFile(screenshot, picture.split(',')[1], 'base64');
    const fault = errors[0] ?? findFault(workload, evidence);
    if (fault) throw new Error(`${engine} did not do ${workload}: ${fault}. Its picture is ${screenshot}.`);
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable');
    return new Contestant(page, session);
  }

  /** Main-thread processor time, in milliseconds a frame. Time spent waiting or preempted does not count. */
  async time(frames: number): Promise<number> {
    const before = await this.threadSeconds();
    await this.page.evaluate((count) => harness.run(count), frames);
    const spent = (await this.threadSeconds()) - before;
    await this.page.evaluate(() => harness.drain());
    return (spent * 1000) / frames;
  }

  /** Saves a profile that Chromium's developer tools can open. */
  async profile(frames: number, file: string): Promise<void> {
    await this.session.send('Profiler.enable');
    await this.session.send('Profiler.setSamplingInterval', { interval: 200 });
    await this.session.send('Profiler.start');
    await this.time(frames);
    await writeFile(file, JSON.stringify((await this.session.send('Profiler.stop')).profile));
  }

  close(): Promise<void> {
    return this.page.context().close();
  }

  private async threadSeconds(): Promise<number> {
    const { metrics } = await this.session.send('Performance.getMetrics');
    const metric = metrics.find(({ name }) => name === 'ThreadTime');
    if (!metric) throw new Error('This Chromium does not report thread time.');
    return metric.value;
  }
}
