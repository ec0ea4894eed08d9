import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { raceInBrowser } from './browser/race';
import { raceCrates } from './node/crates';
import { measureGrowth } from './node/growth';
import { installPeers, RAPIER } from './peers';
import { growthTable, type Row, raceTable } from './report/tables';
import { ENGINES, type EngineName, enginesOf, WORKLOADS, type WorkloadName } from './workloads/catalogue';

const CACHE = fileURLToPath(new URL('../.cache', import.meta.url));
const RESULTS = join(CACHE, 'results');
const NAMES = Object.keys(WORKLOADS) as WorkloadName[];
const HELP = `Races the engine against its peers, measures how its costs grow, and prints both as Markdown tables.

  --json           only the races, as [{workload, engine, ms}]
  --workload NAME  only this race; repeat it for several (${NAMES.join(', ')})
  --engine NAME    only this engine; repeat it for several (${ENGINES.join(', ')})
  --rounds COUNT   interleaved rounds; 9 by default
  --profile        also save a CPU profile of each engine in Chromium
  --growth         only the growth table; with --json, as [{kind, small, large}]
  --kind WORD      only the growth table's kinds that have this word in their names
  --game           time Lost Stars itself; it takes --json and --level ID

Pictures and profiles go to ${RESULTS}.`;

function choose<Name extends string>(option: string, all: readonly Name[], wanted: string[] | undefined): Name[] {
  const unknown = wanted?.find((name) => !all.includes(name as Name));
  if (unknown !== undefined) throw new Error(`There is no ${option} "${unknown}". There are: ${all.join(', ')}.`);
  return all.filter((name) => wanted?.includes(name) ?? true);
}

async function race(names: WorkloadName[], engines: EngineName[], rounds: number, profile: boolean): Promise<Row[]> {
  const entered = names.filter((name) => enginesOf(name, engines).length > 0);
  if (entered.length === 0) throw new Error(`${names.join(' or ')} is not run by ${engines.join(' or ')}.`);
  const peers = installPeers(join(CACHE, 'peers'));
  const workloads = entered.filter((name) => name !== 'crates-1k');
  const rows: Row[] = [];
  if (workloads.length > 0) {
    rows.push(...(await raceInBrowser({ workloads, engines, rounds, profile, peers, results: RESULTS })));
    console.error('Main-thread CPU time, with GL draw calls turned off while timing.');
  }
  if (entered.includes('crates-1k')) {
    rows.push(...(await raceCrates(enginesOf('crates-1k', engines), rounds, peers[RAPIER])));
  }
  return rows;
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
      growth: { type: 'boolean' },
      kind: { type: 'string' },
    },
  });
  if (values.help) return console.log(HELP);
  const rounds = Number(values.rounds);
  if (!Number.isInteger(rounds) || rounds < 1) throw new Error(`--rounds takes 1 or more, not "${values.rounds}".`);
  if (!values.growth && values.kind === undefined) {
    const workloads = choose('workload', NAMES, values.workload);
    const rows = await race(workloads, choose('engine', ENGINES, values.engine), rounds, values.profile);
    console.log(values.json ? JSON.stringify(rows) : `${raceTable(rows)}\n`);
    if (values.json || values.workload || values.engine) return;
  }
  const growth = await measureGrowth(rounds, values.kind ?? '');
  console.log(values.json ? JSON.stringify(growth) : growthTable(growth));
}

main().catch((error: Error) => {
  console.error(`bench: ${error.message}`);
  process.exitCode = 1;
});
