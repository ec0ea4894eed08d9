import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { COIN_PRICES, createCoinStore } from './coin-store';
import { isPassed, isPerfect, NO_PROGRESS, type Progress, withOutcome } from './progress';
import { after, keeperOf, passing, perfecting, run } from './runs.fixture';
import {
  LEVEL_IDS,
  LEVELS,
  levelsOf,
  openedByPerfecting,
  PATHS,
  precedingLevels,
  STAGE_IDS,
  STAGES,
  type StageId,
} from './stages';
import { type Product, productFor } from './store';
import { afterLevel, isLevelOpen, stageState, startTarget, whatIsMissing } from './unlocks';

const lastOf = (stage: StageId) => levelsOf(stage).at(-1);
const openLevels = (progress: Progress) => LEVEL_IDS.filter((level) => isLevelOpen(progress, level));

/** Worked out from the grid of paths and stages, and not from the graph under test. */
function levelsBefore(id: StageId) {
  const { path, label } = STAGES[id];
  return LEVEL_IDS.filter((level) => {
    const place = LEVELS[level];
    return (
      PATHS.indexOf(place.path) <= PATHS.indexOf(path) && STAGES[place.stage].label <= label && !level.startsWith(id)
    );
  });
}

const anyProduct = fc.oneof(
  { weight: 9, arbitrary: fc.constantFrom(...STAGE_IDS).map((stage): Product => ({ kind: 'stage', stage })) },
  { weight: 1, arbitrary: fc.constant<Product>({ kind: 'all' }) },
);

const anyStep = fc.record({
  pick: fc.nat(LEVEL_IDS.length),
  result: fc.constantFrom('lost', 'passed', 'perfect', 'perfect'),
  coins: fc.oneof({ weight: 30, arbitrary: fc.nat(40) }, { weight: 1, arbitrary: fc.nat(900) }),
  product: anyProduct,
});

/** Plays random careers, favouring new levels and trying a purchase after each, and shows `check` every step. */
function forAllCareers(check: (step) => void) {
  const length = { minLength: Math.round(1.5 * LEVEL_IDS.length), maxLength: 2 * LEVEL_IDS.length };
  const careers = fc.asyncProperty(fc.array(anyStep, length), async (steps) => {
    const keeper = keeperOf(NO_PROGRESS);
    for (const { pick, result, coins, product } of steps) {
      const start = keeper.progress;
      const open = openLevels(start);
      const level = open.find((id) => !isPassed(start, id)) ?? open[pick % open.length];
      const counted = LEVELS[level][result === 'perfect' ? 'total' : 'pass'];
      const played = withOutcome(start, run(level, { won: result !== 'lost', counted, coins }));
      keeper.changeProgress(() => played);
      const purchase = await createCoinStore(keeper).buy(product);
      check({ start, played, product, purchase, progress: keeper.progress });
    }
  });
  return fc.assert(careers, { seed: 5, numRuns: 10 });
}

describe('the stage map', () => {
  it.each(STAGE_IDS)('puts before %s the earlier stages of its own and easier paths', (stage) => {
    expect(precedingLevels(stage)).toEqual(levelsBefore(stage));
  });

  it('opens one level to a new player, and the next with each pass', () => {
    expect(openLevels(NO_PROGRESS)).toEqual(['serene-1-1']);
    expect(openLevels(after(run('serene-1-1')))).toEqual(LEVEL_IDS.slice(0, 2));
  });

  it('says what is missing and what to offer', () => {
    const progress = after(...passing('serene-1'), run('serene-1-2', { counted: 5 }), run('bold-1-1'));
    const imperfect = levelsOf('serene-1').filter((id) => id !== 'serene-1-2' && LEVELS[id].pass < LEVELS[id].total);
    expect(whatIsMissing(progress, 'serene-2')).toEqual({ unpassed: [], imperfect });
    expect(whatIsMissing(progress, 'insane-1').unpassed).toEqual(levelsOf('bold-1').slice(1));
    expect((['serene-1', 'serene-2', 'insane-1'] as const).map((stage) => productFor(progress, stage))).toEqual([
      undefined,
      { kind: 'stage', stage: 'serene-2' },
      { kind: 'all' },
    ]);
    expect(openedByPerfecting('serene-1-2')).toEqual(['serene-2', 'bold-1']);
  });

  it('follows the three rules in every career', async () => {
    const seen = new Set<string>();
    await forAllCareers(({ progress }) => {
      const waived = progress.boughtStages.flatMap(levelsBefore);
      for (const stage of STAGE_IDS) {
        const before = levelsBefore(stage);
        const earned = before.every((level) => isPerfect(progress, level) || waived.includes(level));
        const shut = before.every((level) => isPassed(progress, level)) ? 'locked' : 'unreached';
        const state = stageState(progress, stage);
        expect(state).toBe(earned || progress.boughtAll ? 'playable' : shut);
        seen.add(`${stage} ${state}`);
      }
    });
    expect(seen.size).toBeGreaterThan(20);
  });

  it('never shuts a level that was open', () =>
    forAllCareers(({ start, progress }) => {
      expect(openLevels(start).filter((level) => !isLevelOpen(progress, level))).toEqual([]);
    }));
});

describe('the coin store', () => {
  it('charges the price and opens what was bought, or changes nothing', async () => {
    const seen = new Set<string>();
    await forAllCareers(({ played, product, purchase, progress }) => {
      seen.add(purchase.cause ?? product.kind);
      const price = COIN_PRICES[product.kind];
      if (purchase.cause === 'unaffordable') expect(played.coins + purchase.missing).toBe(price);
      if (!purchase.ok) return expect(progress).toBe(played);
      expect([progress.coins, progress.levels]).toEqual([played.coins - price, played.levels]);
      expect(progress.coins).toBeGreaterThanOrEqual(0);
      if (product.kind === 'all') return expect(openLevels(progress)).toEqual(LEVEL_IDS);
      expect([played, progress].map((when) => stageState(when, product.stage))).toEqual(['locked', 'playable']);
    });
    expect([...seen].sort()).toEqual(['all', 'stage', 'unaffordable', 'unavailable']);
  });

  it('charges once for a double press', async () => {
    const keeper = keeperOf({ ...after(...passing('serene-1')), coins: 2 * COIN_PRICES.stage });
    const buy = () => createCoinStore(keeper).buy({ kind: 'stage', stage: 'serene-2' });
    expect(await Promise.all([buy(), buy()])).toEqual([{ ok: true }, { ok: false, cause: 'unavailable' }]);
    expect(keeper.progress.coins).toBe(COIN_PRICES.stage);
  });

  it('takes a player who only ever passes, earning a stage per stage, to the very end', async () => {
    const keeper = keeperOf(NO_PROGRESS);
    for (const stage of STAGE_IDS) {
      const product = productFor(keeper.progress, stage);
      if (product) expect(await createCoinStore(keeper).buy(product)).toEqual({ ok: true });
      for (const level of levelsOf(stage)) {
        expect(isLevelOpen(keeper.progress, level)).toBe(true);
        keeper.changeProgress((progress) =>
          withOutcome(progress, run(level, { coins: Math.ceil(COIN_PRICES.stage / levelsOf(stage).length) })),
        );
      }
    }
  });
});

describe('Start and Next level', () => {
  it('Start continues the path last played, unless that is shut or finished', () => {
    const first = after(...perfecting('serene-1'));
    expect([NO_PROGRESS, first].map(startTarget)).toEqual(['serene-1-1', 'serene-2-1']);
    expect(startTarget({ ...first, lastPath: 'bold' })).toBe('bold-1-1');
    expect(startTarget(after(...passing('serene-1')))).toBeUndefined();
    expect(startTarget(after(...perfecting('serene-1', 'serene-2', 'serene-3')))).toBeUndefined();
  });

  it('Next level leads on, to a warning, or to the ending', () => {
    const [passed, perfect] = [after(...passing('serene-1')), after(...perfecting('serene-1'))];
    expect(afterLevel(passed, 'serene-1-1')).toEqual({ kind: 'level', level: LEVEL_IDS[1] });
    expect(afterLevel(passed, lastOf('serene-1'))).toEqual({ kind: 'locked', stage: 'serene-2' });
    expect(afterLevel(perfect, lastOf('serene-1'))).toEqual({ kind: 'level', level: 'serene-2-1' });
    const all = after(...perfecting(...STAGE_IDS));
    const endings = LEVEL_IDS.filter((level) => afterLevel(all, level).kind === 'ending');
    expect(endings).toEqual(PATHS.map((path) => lastOf(`${path}-3`)));
  });
});
