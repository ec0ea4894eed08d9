import { interleave } from '../report/rounds';
import type { Growth } from '../report/tables';
import { GROWTH } from '../workloads/catalogue';
import { cpuTime } from './cpu-time';
import { CROWDS, type Crowd } from './crowds';

const WARM_UP_ROUNDS = 3;

function timeRound(crowd: Crowd, runs: number): number {
  const spent = cpuTime(() => {
    for (let run = 0; run < runs; run++) crowd.run();
  });
  return spent / runs;
}

/** Times each kind whose name contains `only`, at both counts. */
export async function measureGrowth(rounds: number, only: string): Promise<Growth[]> {
  const chosen = CROWDS.filter(({ kind }) => kind.toLowerCase().includes(only.toLowerCase()));
  if (chosen.length === 0) throw new Error(`No kind in the growth table has "${only}" in its name.`);
  const table: Growth[] = [];
  for (const { kind, create, runs } of chosen) {
    console.error(`growth: ${kind}`);
    const crowds = [create(GROWTH.small), create(GROWTH.large)];
    const timers = crowds.map((crowd) => () => timeRound(crowd, runs));
    await interleave(WARM_UP_ROUNDS, timers);
    if (!crowds.every((crowd) => crowd.worked())) throw new Error(`The work of "${kind}" was not done.`);
    const [small, large] = await interleave(rounds, timers);
    table.push({ kind, small, large });
  }
  return table;
}
