// Writes replays/<id>.replay for every harbour, or for those named. Run it after changing a map or a rule.
import { writeFileSync } from 'node:fs';
import { encodeReplay, TICKS_PER_SECOND } from '@lostgame/engine';
import { createHarbourWorld, loadHarbour } from '../src/rules/harbour';
import { LEVELS } from '../src/rules/levels';
import { findWin } from './beam-search';

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !LEVELS.some((id) => id === name));
if (unknown) throw new Error(`There is no harbour "${unknown}". There are: ${LEVELS.join(', ')}.`);

for (const level of LEVELS.filter((id) => wanted.length === 0 || wanted.includes(id))) {
  const world = createHarbourWorld(await loadHarbour('public/maps', level));
  const inputs = findWin(world);
  writeFileSync(`replays/${level}.replay`, `${encodeReplay({ level, setUp: null, inputs })}\n`);
  console.log(`${level}: won in ${(inputs.length / TICKS_PER_SECOND).toFixed(1)} s`);
}
