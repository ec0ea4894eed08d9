// Judges a run of dates with the tools that judge the shipped chambers. docs/daily.md has the command and its result.

import { generateDaily } from '../daily/daily';
import { addDays } from '../daily/dates';
import { NARROWEST } from '../daily/proof/shots';
import { readLevelFile } from '../rules/level/schema';
import { compileLevel } from '../rules/run/create-run';
import { outcomeOfReplay } from '../rules/run/recording';
import { narrowestShot } from '../solver/measure/measure-run';
import { reachesParStraight } from '../solver/search/straight-par';

/** Measuring a proof's fans costs twice as much as making it, so that is done for one date in so many. */
const FANS_EVERY = 7;

const [first = '2026-01-01', days = '3653'] = process.argv.slice(2);
const rooms = new Set<string>();
const found = { dates: 0, wonAtPar: 0, straight: 0, fansMeasured: 0, narrowest: NARROWEST, mostAttempts: 0 };
const times: number[] = [];

for (let day = 0; day < Number(days); day++) {
  const date = addDays(first, day);
  const before = process.cpuUsage();
  const { document, par, proof, attempts } = generateDaily(date);
  const { user, system } = process.cpuUsage(before);
  const level = compileLevel(document.text, { file: date });
  const { won, strokes } = outcomeOfReplay(level, proof);
  const isStraight = reachesParStraight(level);
  const fan = day % FANS_EVERY === 0 ? narrowestShot(level, proof, NARROWEST) : undefined;
  const { terrain, things } = readLevelFile(document.text, date);
  // Gaps in the back wall and coins do not make a room another one.
  rooms.add(JSON.stringify([terrain.replace(/[.o]/g, ' '), things]));
  times.push((user + system) / 1000);
  found.dates++;
  found.wonAtPar += Number(won && strokes === par);
  found.straight += Number(isStraight);
  found.fansMeasured += Number(fan !== undefined);
  found.narrowest = Math.min(found.narrowest, fan ?? NARROWEST);
  found.mostAttempts = Math.max(found.mostAttempts, attempts);
  if (!won || isStraight || (fan ?? NARROWEST) < NARROWEST) console.log({ date, won, isStraight, fan });
}

const [cold, ...warm] = times;
warm.sort((a, b) => a - b);
console.log({
  ...found,
  distinct: rooms.size,
  cpuMs: { first: cold, median: warm[warm.length >> 1], worst: warm.at(-1) },
});
