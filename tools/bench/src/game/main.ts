// Times Lost Stars itself: the simulation alone in Node, and whole frames of the built game in Chromium.
import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { isLevelId, LEVEL_IDS, type LevelId } from 'lostgame/headless';
import { timeFrames } from './frames';
import { timeSimulation } from './simulation';

const CACHE = fileURLToPath(new URL('../../.cache/results', import.meta.url));

function line(label: string, value: number, unit: string): string {
  return `${label.padEnd(44)}${value.toFixed(value < 10 ? 3 : 0).padStart(10)} ${unit}`;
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
  const table = [
    line(`${first.level} headless`, first.timesRealTime, '× real time'),
    line(`${busiest.level} headless`, busiest.timesRealTime, '× real time'),
    line(`${busiest.level} snapshot`, busiest.snapshotMs, 'ms'),
    line(`${busiest.level} restore`, busiest.restoreMs, 'ms'),
    line(`${busiest.level} frame, median`, frames.medianMs, 'ms'),
    line(`${busiest.level} frame, 99th percentile`, frames.slowMs, 'ms'),
    line(`${busiest.level} the same by the wall clock`, frames.slowWallMs, 'ms'),
    line(`${busiest.level} allocated outside matter-js`, frames.kilobytes, 'kB a frame'),
  ];
  console.error(`GL draw calls were turned off while timing. Profiles are in ${CACHE}.`);
  console.log(values.json ? JSON.stringify({ first, busiest: { ...busiest, ...frames } }) : table.join('\n'));
}

main().catch((error: Error) => {
  console.error(`bench: ${error.message}`);
  process.exitCode = 1;
});
