import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { chromiumLaunchOptions } from '@lostgame/chromium';
import { type Browser, chromium } from '@playwright/test';
import { interleave } from '../report/rounds';
import type { Row } from '../report/tables';
import { type EngineName, enginesOf, type WorkloadName } from '../workloads/catalogue';
import { Contestant } from './contestant';
import { serveSite } from './site';

const FRAMES_A_ROUND = 60;

export interface Plan {
  readonly workloads: readonly WorkloadName[];
  readonly engines: readonly EngineName[];
  readonly rounds: number;
  readonly profile: boolean;
  /** The folder for the built page, pictures and profiles. */
  readonly results: string;
  /** The file that each peer's package name stands for. */
  readonly peers: Record<string, string>;
}

async function race(browser: Browser, address: string, workload: WorkloadName, plan: Plan): Promise<Row[]> {
  const engines = enginesOf(workload, plan.engines);
  const fileOf = (engine: EngineName, extension: string): string =>
    join(plan.results, `${workload}-${engine}.${extension}`);
  const contestants: Contestant[] = [];
  for (const engine of engines) {
    console.error(`${workload}: checking ${engine}`);
    contestants.push(await Contestant.start(browser, address, { engine, workload, screenshot: fileOf(engine, 'png') }));
  }
  console.error(`${workload}: timing`);
  const timers = contestants.map((contestant) => () => contestant.time(FRAMES_A_ROUND));
  const times = await interleave(plan.rounds, timers);
  for (const [index, contestant] of contestants.entries()) {
    if (plan.profile) await contestant.profile(10 * FRAMES_A_ROUND, fileOf(engines[index], 'cpuprofile'));
    await contestant.close();
  }
  return engines.map((engine, index) => ({ workload, engine, ms: times[index] }));
}

export async function raceInBrowser(plan: Plan): Promise<Row[]> {
  mkdirSync(plan.results, { recursive: true });
  const site = await serveSite(join(plan.results, 'site'), plan.peers);
  let browser: Browser | undefined;
  try {
    browser = await chromium.launch(chromiumLaunchOptions());
    const rows: Row[] = [];
    for (const workload of plan.workloads) {
      rows.push(...(await race(browser, site.resolvedUrls?.local[0] ?? '', workload, plan)));
    }
    return rows;
  } finally {
    await browser?.close();
    await site.close();
  }
}
