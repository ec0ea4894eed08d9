// The built command measures every entry several times faster than the test runner could.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { COIN_PRICES } from '../../../../apps/lostgame/src/campaign/coin-store';
import { LEVEL_IDS } from '../../../../apps/lostgame/src/campaign/stages';
import { neighbours } from './neighbours';

const BIN = fileURLToPath(new URL('../../bin/lost.js', import.meta.url));
let measures = [];
const measureOf = (id) => measures.find(({ level }) => level === id);

beforeAll(() => {
  measures = JSON.parse(
    execFileSync(process.execPath, [BIN, 'measure', '--json'], { encoding: 'utf8', stdio: 'pipe' }),
  );
}, 300_000);

test.each(LEVEL_IDS.filter((id) => id.startsWith('serene-')))(
  'every shot of %s has a tile to stand on, or 150 ms to act in',
  (id) => {
    const { shots, formations } = measureOf(id);
    expect(shots).toHaveLength(formations);
    expect(shots.filter(({ standing, timing }) => (timing === undefined ? standing < 1 : timing < 150))).toEqual([]);
  },
);

test.each([1, 2, 3])('the coins on the way through Serene stage %i pay for a stage', (stage) => {
  const coins = [1, 2, 3].reduce((sum, level) => sum + measureOf(`serene-${stage}-${level}`).coins, 0);
  expect(coins).toBeGreaterThanOrEqual(COIN_PRICES.stage);
});

test('difficulty rises along each path and from path to path', () => {
  const pairs = neighbours(measures);
  const falls = pairs.flatMap(([easier, harder]) => {
    const rises = {
      formations: harder.formations >= easier.formations,
      enemies: harder.enemies > easier.enemies,
      tightest: harder.tightest <= easier.tightest,
    };
    return Object.keys(rises).flatMap((figure) =>
      rises[figure] ? [] : [`${easier.level} to ${harder.level}: ${figure}`],
    );
  });
  expect(pairs.length).toBeGreaterThan(LEVEL_IDS.length);
  expect(falls).toEqual([]);
});
