// Saves from the campaign of galleries alone, against the rules of release 0.1.0.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_PROGRESS } from '../progress';
import { perfecting, run } from '../runs.fixture';
import { GALLERY_IDS, LEVEL_IDS, LEVELS, levelsOf, PATHS, STAGE_IDS } from '../stages';
import { afterLevel, isLevelOpen, stageState, startTarget } from '../unlocks';
import { site } from './site.fixture';

const RELEASED = JSON.parse(readFileSync(new URL('./fixtures/save-1.json', import.meta.url), 'utf8'));
const galleries = (stage) => [1, 2, 3].map((level) => `${stage}-${level}`);

function releasedPreceding(stage) {
  const [path, number] = stage.split('-');
  return PATHS.slice(0, PATHS.indexOf(path) + 1)
    .flatMap((easier) => [1, 2, 3].slice(0, Number(number)).map((earlier) => `${easier}-${earlier}`))
    .filter((other) => other !== stage)
    .flatMap(galleries);
}

function releasedState({ levels, boughtAll, boughtStages }, stage) {
  if (boughtAll || boughtStages.includes(stage)) return 'playable';
  const preceding = releasedPreceding(stage);
  if (preceding.some((id) => !levels[id])) return 'unreached';
  const waived = boughtStages.flatMap(releasedPreceding);
  return preceding.every((id) => levels[id].counted === LEVELS[id].total || waived.includes(id))
    ? 'playable'
    : 'locked';
}

function wasOpen(progress, id) {
  const previous = id.replace(/\d$/, (number) => number - 1);
  const isNext = id.endsWith('-1') || previous in progress.levels;
  return progress.boughtAll || (releasedState(progress, id.slice(0, -2)) === 'playable' && isNext);
}

const record = (id, result) => ({
  counted: LEVELS[id][result],
  score: 900,
  ticks: 90_000,
  relics: [],
  assisted: false,
});

/** What a career under the released rules leaves behind. A purchase need not be reached: a store can restore any. */
const anyProgress = fc
  .record({
    steps: fc.array(fc.tuple(fc.nat(99), fc.constantFrom('pass', 'total', 'total', 'total', 'buy')), {
      size: 'max',
      maxLength: 60,
    }),
    boughtAll: fc.nat(9).map((chance) => chance === 5),
    restored: fc.option(fc.constantFrom(...STAGE_IDS), { freq: 2 }),
    lastPath: fc.constantFrom(...PATHS),
  })
  .map(({ steps, restored, ...rest }) => {
    const progress = { levels: {}, tries: {}, coins: 7, boughtStages: restored ? [restored] : [], ...rest };
    for (const [pick, deed] of steps) {
      const choose = (ids) => ids[pick % ids.length];
      const open = GALLERY_IDS.filter((id) => wasOpen(progress, id));
      const id = choose(open.filter((other) => !progress.levels[other])) ?? choose(open);
      const stage = choose(STAGE_IDS.filter((other) => releasedState(progress, other) === 'locked'));
      if (deed !== 'buy') progress.levels[id] = record(id, progress.levels[id] ? 'total' : deed);
      else if (stage) progress.boughtStages.push(stage);
    }
    return progress;
  });

function siteWith(progress, version = 1) {
  const made = site();
  const data = { ...RELEASED.data, progress: { ...NO_PROGRESS, ...progress } };
  made.items.set('lost-stars-save', JSON.stringify({ ...RELEASED, version, data }));
  return made;
}

function expectAsReleased(before, progress) {
  expect(progress.levels).toEqual(before.levels);
  expect(STAGE_IDS.map((id) => stageState(progress, id))).toEqual(STAGE_IDS.map((id) => releasedState(before, id)));
  expect(GALLERY_IDS.filter((id) => isLevelOpen(progress, id))).toEqual(
    GALLERY_IDS.filter((id) => wasOpen(before, id)),
  );
}

test('any older save has the same stages and galleries open, in a second tab and after an export', async () => {
  const seen = new Set();
  const property = fc.asyncProperty(anyProgress, fc.constantFrom(1, 2), async (before, version) => {
    const { open } = siteWith(before, version);
    const [first, second, elsewhere] = [open(), open(), site().open()];
    first.changeSettings({ language: 'de' });
    second.recordRun(run('serene-1-1', { won: false }));
    (await elsewhere.readFile(new Blob([second.exportText()]))).apply({ settings: false });
    for (const { progress } of [first, open(), elsewhere]) expectAsReleased(before, progress);
    // Start never sends her to the map if it had a level for her.
    const next = GALLERY_IDS.find((id) => id.startsWith(before.lastPath) && !before.levels[id]);
    if (next && wasOpen(before, next) && before.boughtStages.length === 0)
      expect(startTarget(first.progress)).toBeDefined();
    for (const stage of STAGE_IDS) seen.add(`${stage} ${releasedState(before, stage)}`);
  });
  await fc.assert(property, { seed: 14, numRuns: 60 });
  expect(seen.size).toBeGreaterThan(21);
});

test('the released save has what it had open, and erasing it leaves what a new player has', () => {
  const save = siteWith(RELEASED.data.progress).open();
  expectAsReleased(RELEASED.data.progress, save.progress);
  save.erase();
  expect(LEVEL_IDS.filter((id) => isLevelOpen(save.progress, id))).toEqual(['serene-1-1']);
});

test('galleries passed after the save was carried over open nothing early', () => {
  const save = siteWith({ levels: { 'serene-1-1': record('serene-1-1', 'total') } }).open();
  const wins = perfecting('serene-1');
  for (const win of wins.filter(({ level }) => level !== wins[1].level)) save.recordRun(win);
  expect(stageState(save.progress, 'serene-2')).toBe('unreached');
  save.recordRun(wins[1]);
  expect(stageState(save.progress, 'serene-2')).toBe('playable');
});

test('Start and Next level lead through what is new to her, past what she has played', () => {
  const played = [...galleries('serene-1'), 'serene-2-1'];
  const save = siteWith({ levels: Object.fromEntries(played.map((id) => [id, record(id, 'total')])) }).open();
  const left = ['serene-1', 'serene-2'].flatMap(levelsOf).filter((id) => !played.includes(id));
  let level = startTarget(save.progress);
  for (const expected of left) {
    expect([level, isLevelOpen(save.progress, level)]).toEqual([expected, true]);
    save.recordRun(run(level));
    ({ level } = afterLevel(save.progress, level));
  }
});

test('a head start that names a level with no result is damage', async () => {
  const save = site().open();
  const text = save.exportText().replace('"tries"', '"headStart": ["serene-1-3"], "tries"');
  expect(await save.readFile(new Blob([text]))).toEqual({ ok: false, cause: 'damaged' });
});
