import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { chromiumLaunchOptions } from '@lostgame/chromium';
import { type Browser, chromium } from '@playwright/test';
import { Contestant } from './contestant';
import { formatTable, median, type Row } from './report';
import { serveSite } from './site';
import { ENGINES, type EngineName, WORKLOADS, type WorkloadName } from './workloads';

const CACHE = fileURLToPath(new URL('../.cache', import.meta.url));
const PICTURES = join(CACHE, 'results');
const FRAMES_A_ROUND = 60;
const HELP = `Times the engine against its peers in Chromium.

  --json             print [{workload, engine, ms}] and nothing else
  --workload NAME    only these; repeat it for several (${WORKLOADS.join(', ')})
  --engine NAME      only these (${ENGINES.join(', ')})
  --rounds COUNT     interleaved rounds of ${FRAMES_A_ROUND} frames; 9 by default
  --game             time Lost Stars itself; it takes --json and --level ID
  --profile          also save a CPU profile of each

Pictures and profiles go to ${PICTURES}.`;

interface Plan {
  readonly workloads: readonly WorkloadName[];
  readonly engines: readonly EngineName[];
  readonly rounds: number;
  readonly profile: boolean;
}

function choose<Name extends string>(option: string, all: readonly Name[], wanted: string[] | undefined): Name[] {
  const unknown = wanted?.find((name) => !all.includes(name as Name));
  if (unknown !== undefined) throw new Error(`There is no ${option} "${unknown}". There are: ${all.join(', ')}.`);
  return all.filter((name) => wanted?.includes(name) ?? true);
}

async function race(browser: Browser, address: string, workload: WorkloadName, plan: Plan): Promise<Row[]> {
  const entries: { engine: EngineName; contestant: Contestant; times: number[] }[] = [];
  for (const engine of plan.engines) {
    console.error(`${workload}: checking ${engine}`);
    const screenshot = join(PICTURES, `${workload}-${engine}.png`);
    entries.push({
      engine,
      contestant: await Contestant.start(browser, address, { engine, workload, screenshot }),
      times: [],
    });
  }
  console.error(`${workload}: timing`);
  for (let round = 0; round < plan.rounds; round++) {
    for (const { contestant, times } of entries) times.push(await contestant.time(FRAMES_A_ROUND));
  }
  for (const { engine, contestant } of entries) {
    if (plan.profile) await contestant.profile(10 * FRAMES_A_ROUND, join(PICTURES, `${workload}-${engine}.cpuprofile`));
    await contestant.close();
  }
  return entries.map(({ engine, times }) => ({ workload, engine, ms: Number(median(times).toFixed(4)) }));
}

async function raceInBrowser(plan: Plan): Promise<Row[]> {
  mkdirSync(PICTURES, { recursive: true });
  const site = await serveSite(CACHE);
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

async function main(): Promise<void> {
  const { values } = parseArgs({
    // Package managers differ on whether they pass the `--` on.
    args: process.argv.slice(2).filter((argument) => argument !== '--'),
    options: {
      help: { type: 'boolean' },
      json: { type: 'boolean' },
      profile: { type: 'boolean', default: false },
      workload: { type: 'string', multiple: true },
      engine: { type: 'string', multiple: true },
      rounds: { type: 'string', default: '9' },
    },
  });
  if (values.help) return console.log(HELP);
  const rounds = Number(values.rounds);
  if (!Number.isInteger(rounds) || rounds < 1) throw new Error(`--rounds takes 1 or more, not "${values.rounds}".`);
  const workloads = choose('workload', WORKLOADS, values.workload);
  const engines = choose('engine', ENGINES, values.engine);
  const rows = await raceInBrowser({ workloads, engines, rounds, profile: values.profile });
  console.error('Main-thread CPU time, with GL draw calls turned off while timing.');
  console.log(values.json ? JSON.stringify(rows) : formatTable(rows));
}

main().catch((error: Error) => {
  console.error(`bench: ${error.message}`);
  process.exitCode = 1;
});
