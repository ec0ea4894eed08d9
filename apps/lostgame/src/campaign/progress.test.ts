import { describe, expect, it } from 'vitest';
import { isNewBest, isPassed, isPerfect, NO_PROGRESS, pipsOf, stageScore } from './progress';
import { after, run } from './runs.fixture';
import { GALLERY_IDS, LEVELS, levelsOf } from './stages';

describe('the campaign', () => {
  it.each([
    ['serene', 3, 6, ['either']],
    ['bold', 5, 9, ['edge', 'either', 'star']],
    ['insane', 10, 16, ['star']],
  ])('gives %s galleries %d to %d formations, counted by %j', (path, fewest, most, rules) => {
    const entries = GALLERY_IDS.filter((id) => LEVELS[id].path === path).map((id) => LEVELS[id]);
    expect(entries.filter(({ total }) => total >= fewest && total <= most)).toEqual(entries);
    expect(entries.filter(({ total, pass }) => pass >= 1 && pass < total)).toEqual(entries);
    expect([...new Set(entries.map(({ rule }) => rule))].sort()).toEqual(rules);
  });
});

describe('recording runs', () => {
  const level = 'serene-1-1';

  it('keeps the best of each figure, every relic, and the coins of every win', () => {
    const progress = after(
      run(level, { counted: 5, score: 800, ticks: 5000, relics: [true, false, false] }),
      run(level, { counted: 3, score: 900, ticks: 6000, relics: [false, false, true] }),
      run(level, { counted: 4, score: 100, ticks: 7000 }),
    );
    const best = {
      counted: 5,
      score: 900,
      runScore: 800,
      strokes: 99,
      ticks: 6000,
      relics: [true, false, true],
      assisted: false,
    };
    expect([progress.levels[level], progress.coins, isPerfect(progress, level)]).toEqual([best, 150, true]);
  });

  it('banks nothing and passes nothing on a loss, however many formations were counted', () => {
    const lost = run(level, { won: false, counted: 5 });
    const progress = after(lost);
    expect([progress.coins, isPassed(progress, level), isPerfect(progress, level)]).toEqual([0, false, false]);
    expect(isNewBest(NO_PROGRESS, lost)).toBe(false);
  });

  it('marks a best that needed assists, until a run without them matches it', () => {
    const marked = (...runs) => after(...runs).levels[level]?.assisted;
    const helped = run(level, { counted: 4, assisted: true });
    expect([marked(helped), marked(run(level), helped), marked(helped, run(level))]).toEqual([true, true, true]);
    const alone = run(level, { counted: 4 });
    expect([marked(helped, alone), marked(alone, helped)]).toEqual([false, false]);
  });

  it.each([
    ['nothing played', [], 'needed needed needed extra extra'],
    ['a loss', [run(level, { won: false, counted: 1 })], 'earned needed needed extra extra'],
    ['a loss beyond the pass mark', [run(level, { won: false, counted: 5 })], 'earned earned needed extra extra'],
    ['a win', [run(level, { counted: 4 })], 'earned earned earned earned extra'],
  ])('shows pips after %s', (_, runs, pips) => {
    expect(pipsOf(after(...runs), level).join(' ')).toBe(pips);
  });

  it('sums a stage, never beyond its total', () => {
    const [first, second] = [LEVELS[level], LEVELS['serene-1-2']];
    expect(stageScore(after(run(level, { counted: 99 }), run('serene-1-2'), run('bold-1-1')), 'serene-1')).toEqual({
      counted: first.total + second.pass,
      total: levelsOf('serene-1').reduce((sum, id) => sum + LEVELS[id].total, 0),
      score: 2000,
    });
  });
});
