export function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Runs each timer once a round, in turn, so that a slow spell of the machine falls on all. Gives each one's median. */
export async function interleave(rounds: number, timers: (() => number | Promise<number>)[]): Promise<number[]> {
  const times = timers.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, time] of timers.entries()) times[index].push(await time());
  }
  return times.map((own) => Number(median(own).toPrecision(4)));
}
