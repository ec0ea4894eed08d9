// The built command measures the galleries several times faster than the test runner could.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { outcomeOfReplay, readLevel, readReplay, shippedReplayPath } from 'lostgame/headless';
import { beforeAll, expect, test } from 'vitest';
import { COIN_PRICES } from '../../../../apps/lostgame/src/campaign/coin-store';
import { GALLERY_IDS, LEVELS, levelsOf } from '../../../../apps/lostgame/src/campaign/stages';
import { neighbours } from './neighbours';

const BIN = fileURLToPath(new URL('../../bin/lost.js', import.meta.url));
let measures = [];
const measureOf = (id) => measures.find(({ level }) => level === id);

beforeAll(() => {
  measures = JSON.parse(
    execFileSync(process.execPath, [BIN, 'measure', ...GALLERY_IDS, '--json'], { encoding: 'utf8', stdio: 'pipe' }),
  );
}, 300_000);

test.each(GALLERY_IDS.filter((id) => id.startsWith('serene-')))(
  'every shot of %s has a tile to stand on, or 150 ms to act in',
  (id) => {
    const { shots, formations } = measureOf(id);
    expect(shots).toHaveLength(formations);
    expect(shots.filter(({ standing, timing }) => (timing === undefined ? standing < 1 : timing < 150))).toEqual([]);
  },
);

/** The part of a stage's price that each kind of level pays. Three galleries, three chambers and a boss make the whole. */
const SHARES = { gallery: 0.25, chamber: 0.05, boss: 0.1 };

test.each([1, 2, 3])('the coins on the way through Serene stage %i pay for a stage', (stage) => {
  const sum = (of) => levelsOf(`serene-${stage}`).reduce((all, id) => all + of(id), 0);
  const coinsOf = (id) => (measureOf(id) ?? outcomeOfReplay(readLevel(id), readReplay(shippedReplayPath(id)))).coins;
  expect(sum(coinsOf)).toBeGreaterThanOrEqual(sum((id) => COIN_PRICES.stage * SHARES[LEVELS[id].kind]));
});

test('the galleries grow harder along each path and from path to path', () => {
  const pairs = neighbours(GALLERY_IDS.map(measureOf));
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
  expect(pairs.length).toBeGreaterThan(GALLERY_IDS.length);
  expect(falls).toEqual([]);
});
