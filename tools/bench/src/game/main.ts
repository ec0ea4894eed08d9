// Times Lost Stars itself: the simulation alone in Node, and whole frames of the built game in Chromium.
import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { isLevelId, LEVEL_IDS, type LevelId } from 'lostgame/headless';
import { figure, markdownTable, verdict } from '../report/tables';
import { timeFrames } from './frames';
import { timeSimulation } from './simulation';

const CACHE = fileURLToPath(new URL('../../.cache/results', import.meta.url));

function line(label: string, value: number, atMost?: number): string[] {
  return [label, figure(value), atMost === undefined ? '' : verdict(value, atMost)];
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    args: process.argv.slice(2).filter((argument) => argument !== '--'),
    options: { game: { type: 'boolean' }, json: { type: 'boolean' }, level: { type: 'string' } },
  });
  if (values.level !== undefined && !isLevelId(values.level)) throw new Error(`There is no level "${values.level}".`);
  const candidates: LevelId[] = values.level ? [values.level] : LEVEL_IDS.filter((id) => id.startsWith('insane'));
  console.error('Timing the simulation');
  const first = timeSimulation('serene-1-1');
  const [busiest] = candidates.map(timeSimulation).sort((a, b) => b.tickMs - a.tickMs);
  console.error(`Timing frames of ${busiest.level}`);
  mkdirSync(CACHE, { recursive: true });
  const frames = await timeFrames(busiest.level, CACHE);
  const isFastEnough = first.timesRealTime >= 200;
  const table = markdownTable([
    ['Figure', 'Value', 'Aim'],
    [
      `\`${first.level}\` headless, × real time`,
      figure(first.timesRealTime),
      `200, ${isFastEnough ? 'met' : 'missed'}`,
    ],
    [`\`${busiest.level}\`, the busiest, headless`, figure(busiest.timesRealTime), ''],
    line('Its snapshot, ms', busiest.snapshotMs, 1),
    line('Its restore, ms', busiest.restoreMs, 1),
    line('Its median frame, ms', frames.medianMs),
    line('Its 99th percentile frame, ms', frames.slowMs, 2),
    line("The same by the page's clock", frames.slowWallMs),
    line('Allocated in a frame outside matter-js, kB', frames.kilobytes, 20),
  ]);
  console.error(`GL draw calls were turned off while timing. Profiles are in ${CACHE}.`);
  console.log(values.json ? JSON.stringify({ first, busiest: { ...busiest, ...frames } }) : table);
}

main().catch((error: Error) => {
  console.error(`bench: ${error.message}`);
  process.exitCode = 1;
});
