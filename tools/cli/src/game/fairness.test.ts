// The built command measures all 27 entries several times faster than the test runner could.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { COIN_PRICES } from '../../../../apps/lostgame/src/campaign/coin-store';
import { LEVEL_IDS, PATHS } from '../../../../apps/lostgame/src/rules/level/level-id';

const BIN = fileURLToPath(new URL('../../bin/lost.js', import.meta.url));
let measures = [];
const measureOf = (id) => measures.find(({ level }) => level === id);

beforeAll(() => {
  measures = JSON.parse(
    execFileSync(process.execPath, [BIN, 'measure', '--json'], { encoding: 'utf8', stdio: 'pipe' }),
  );
}, 300_000);

test.each(LEVEL_IDS.slice(0, 9))('every shot of %s has a tile to stand on, or 150 ms to act in', (id) => {
  const { shots, formations } = measureOf(id);
  expect(shots).toHaveLength(formations);
  expect(shots.filter(({ standing, timing }) => (timing === undefined ? standing < 1 : timing < 150))).toEqual([]);
});

test.each([1, 2, 3])('the coins on the way through Serene stage %i pay for a stage', (stage) => {
  const coins = [1, 2, 3].reduce((sum, level) => sum + measureOf(`serene-${stage}-${level}`).coins, 0);
  expect(coins).toBeGreaterThanOrEqual(COIN_PRICES.stage);
});

test('difficulty rises along each path and from path to path', () => {
  const along = LEVEL_IDS.flatMap((id, index) => (index % 9 > 0 ? [[LEVEL_IDS[index - 1], id]] : []));
  const across = LEVEL_IDS.slice(LEVEL_IDS.length / PATHS.length).map((id, index) => [LEVEL_IDS[index], id]);
  const falls = [...along, ...across].flatMap((pair) => {
    const [easier, harder] = pair.map(measureOf);
    const rises = {
      seconds: harder.seconds >= easier.seconds,
      formations: harder.formations >= easier.formations,
      enemies: harder.enemies > easier.enemies,
      tightest: harder.tightest <= easier.tightest,
    };
    return Object.keys(rises).flatMap((figure) => (rises[figure] ? [] : [`${pair.join(' to ')}: ${figure}`]));
  });
  expect(falls).toEqual([]);
});

test('the table in the docs is today’s', () => {
  const page = readFileSync(new URL('../../../../docs/levels.md', import.meta.url), 'utf8').replace(/ +/g, ' ');
  for (const id of LEVEL_IDS) {
    const { seconds, formations, enemies, tightest, coins } = measureOf(id);
    expect(page).toContain(`| ${[id, seconds, formations, enemies, tightest, coins].join(' | ')} |`);
  }
});
