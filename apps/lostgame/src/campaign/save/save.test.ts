import { findConflicts, rebind } from '@lostgame/engine/input';
import { describe, expect, it } from 'vitest';
import { DEFAULT_BINDINGS } from '../../platform/controls/bindings';
import { createGameInput } from '../../platform/controls/game-input';
import { Controls } from '../../rules/controls';
import { COIN_PRICES, createCoinStore, NO_PROGRESS } from '..';
import { passing, run } from '../runs.fixture';
import { LEVEL_IDS } from '../stages';
import { openSave } from './save';
import { DEFAULT_SETTINGS } from './settings';
import { site } from './site.fixture';

const LEVEL = 'serene-1-1';

/** Wins the level, with a replay that holds only its result. Says whether that was a new best. */
function win(save, counted, score, level = LEVEL) {
  return save.recordRun(run(level, { counted, score }), JSON.stringify({ notes: { counted, score } })).newBest;
}

function keptResult(save) {
  return Object.values(JSON.parse(save.bestReplay(LEVEL)).notes);
}

describe('the save', () => {
  it("keeps one tab's settings and another's progress", () => {
    const { open } = site();
    const [first, second] = [open(), open()];
    first.changeSettings(({ volume }) => ({ language: 'szl', volume: { ...volume, music: 0 } }));
    second.beginLevel('bold-1-1');
    second.recordRun(run('bold-1-1'));
    first.recordRun(run('serene-1-1'));
    const { settings, progress } = open();
    expect(settings).toEqual({
      ...DEFAULT_SETTINGS,
      language: 'szl',
      volume: { ...DEFAULT_SETTINGS.volume, music: 0 },
    });
    expect(progress).toMatchObject({ levels: { 'bold-1-1': {}, 'serene-1-1': {} }, coins: 100, lastPath: 'bold' });
  });

  it('lets only one of two tabs spend the same coins', async () => {
    const { open } = site();
    for (const outcome of passing('serene-1')) open().recordRun({ ...outcome, coins: COIN_PRICES.stage });
    const stores = [open(), open()].map(createCoinStore);
    const results = await Promise.all(stores.map((store) => store.buy({ kind: 'stage', stage: 'serene-2' })));
    expect([results.map(({ ok }) => ok), open().progress.boughtStages]).toEqual([[true, false], ['serene-2']]);
  });

  it("neither reads nor writes the player's save under ?debug", () => {
    const { open, items } = site();
    open().recordRun(run('serene-1-1'));
    const before = new Map(items);
    const save = open('?lang=en&debug');
    expect(save.progress).toEqual(NO_PROGRESS);
    save.recordRun(run('serene-1-2'), 'replay');
    expect(save.bestReplay('serene-1-2')).toBe('replay');
    save.erase();
    expect(items).toEqual(before);
  });

  it('keeps the run that it calls best: the most formations, then the highest score', () => {
    const { open } = site();
    for (const [counted, score, isBest, kept] of [
      [4, 8770, true, [4, 8770]],
      [5, 8650, true, [5, 8650]],
      [4, 9000, false, [5, 8650]],
      [5, 8650, false, [5, 8650]],
      [5, 8700, true, [5, 8700]],
    ]) {
      expect([win(open(), counted, score), keptResult(open())]).toEqual([isBest, kept]);
    }
    open().recordRun(run(LEVEL, { counted: 5, score: 9999, won: false }), 'lost');
    expect([open().progress.levels[LEVEL], keptResult(open())]).toMatchObject([{ counted: 5, score: 9000 }, [5, 8700]]);
  });

  it("does not call a run best that another tab's has beaten", () => {
    const { open } = site();
    const [first, second] = [open(), open()];
    expect([win(first, 5, 900), win(second, 5, 800), keptResult(open())]).toEqual([true, false, [5, 900]]);
  });

  it('keeps the best run that has a replay while the very best has none', () => {
    const save = site().open();
    save.recordRun(run(LEVEL, { counted: 5 }));
    expect([win(save, 3, 10), win(save, 4, 5), win(save, 3, 20)]).toEqual([false, false, false]);
    expect(keptResult(save)).toEqual([4, 5]);
  });

  it('never loses progress to replays on a full disk', () => {
    const { open } = site(8000);
    const save = open();
    for (const outcome of LEVEL_IDS.slice(0, 9).map((level) => run(level))) save.recordRun(outcome, 'x'.repeat(2600));
    expect([save.problem, Object.keys(open().progress.levels).length]).toEqual([undefined, 9]);
    expect(save.unstoredReplays.size).toBeGreaterThan(6);
    expect(Object.keys(JSON.parse(save.exportText()).attachments)).toHaveLength(9);
  });

  it('erases progress and replays but not settings, and an export brings everything back', async () => {
    const { open } = site();
    const everything = (save) => [save.progress, save.bestReplay(LEVEL), save.importedReplay(LEVEL), save.settings];
    const save = open();
    save.changeSettings({ screenShake: false });
    save.recordRun(run(LEVEL), 'replay');
    save.keepImportedReplay(LEVEL, { file: 'a friend.json', text: '{ "run": 1 }' });
    const before = everything(save);
    expect(before.slice(1, 3)).toEqual(['replay', { file: 'a friend.json', text: '{"run":1}' }]);
    const file = new Blob([save.exportText()]);
    expect([save.erase(), everything(open())]).toEqual([true, [NO_PROGRESS, undefined, undefined, before[3]]]);
    expect([(await save.readFile(file)).apply({ settings: true }), everything(open())]).toEqual([true, before]);
  });

  it('replaces the replays with an import, and the settings only if asked to', async () => {
    const [source, save] = [site().open(), site().open()];
    source.changeSettings({ language: 'de' });
    win(source, 3, 10, 'serene-1-2');
    win(save, 5, 900);
    const pending = await save.readFile(new Blob([source.exportText()]));
    expect(save.progress.levels).toHaveProperty(LEVEL);
    pending.apply({ settings: false });
    expect([save.progress, save.bestReplay(LEVEL), save.settings.language]).toEqual([source.progress, undefined, null]);
    pending.apply({ settings: true });
    expect(save.settings.language).toBe('de');
  });

  it.each([
    ['nothing', (save) => save.beginLevel('bold-1-1'), false, false],
    ['a lost run', (save) => save.recordRun(run(LEVEL, { won: false })), true, false],
    ['a purchase', (save) => save.changeProgress((progress) => ({ ...progress, boughtAll: true })), true, false],
    ['an imported run', (save) => save.keepImportedReplay(LEVEL, { file: 'a', text: '1' }), true, false],
    ['a setting', (save) => save.changeSettings({ language: 'pl' }), false, true],
  ])('knows what an import would lose: %s', async (_, change, losesProgress, losesSettings) => {
    const save = site().open();
    const file = new Blob([save.exportText()]);
    change(save);
    expect(await save.readFile(file)).toMatchObject({ losesProgress, losesSettings });
  });

  it("does not say that it erased or replaced a newer version's save, and exports that one", async () => {
    const { open, items } = site();
    const file = new Blob([open().exportText()]);
    const newer = { format: 'lost-stars-save', version: 99, data: { coins: 7 } };
    items.set('lost-stars-save', JSON.stringify(newer));
    const save = open();
    const stored = [save.erase(), (await save.readFile(file)).apply({ settings: true }), save.isStoring];
    expect([stored, JSON.parse(save.exportText())]).toEqual([[false, false, false], newer]);
  });

  it.each([
    ['"coins": 50', '"coins": -50'],
    ['"master": 0.8', '"master": 80'],
    ['"speed": 1', '"speed": 0'],
    ['"serene-1-1"', '"serene-9-9"'],
    ['"lastPath": "serene"', '"lastPath": "easy"'],
    ['"jump"', '"hop"'],
    ['"counted": 3', '"counted": 99'],
    ['"counted": 3', '"counted": 0'],
    ['"tries": {}', '"tries": { "bold-1-1": 99 }'],
    ['"score": 1000', '"score": -1'],
    ['"score": 1000', '"score": 0.5'],
    ['"score": 1000', '"score": 1e12'],
    ['"score": 1000', '"score": 1000, "runScore": 1001'],
    ['"ticks": 7200', '"ticks": 0'],
    ['"boughtStages": []', '"boughtStages": ["bold-1", "bold-1"]'],
  ])('calls a file damaged in which %s became %s', async (good, bad) => {
    const save = site().open();
    save.recordRun(run('serene-1-1'));
    const file = new Blob([save.exportText().replace(good, bad)]);
    expect(await save.readFile(file)).toEqual({ ok: false, cause: 'damaged' });
  });
});

describe("the game's input", () => {
  it('has no conflict in its default bindings', () => {
    expect(findConflicts(DEFAULT_BINDINGS)).toEqual([]);
  });

  it('follows the saved bindings, and keeps keys held through other changes', () => {
    const host: Window = site().tab();
    const save = openSave({ host });
    const input = createGameInput(save, host);
    expect(input.enabled).toBe(false);
    input.setEnabled(true);
    save.changeSettings({ bindings: rebind(DEFAULT_BINDINGS, 'keyboard', 'jump', 0, 'KeyB') });
    host.dispatchEvent(Object.assign(new Event('keydown'), { code: 'KeyB', key: 'b' }));
    save.recordRun(run('serene-1-1'));
    expect(Controls.unpack(input.sample({ toWorld: () => ({ x: 0, y: 0 }) }))).toEqual(['jump']);
  });
});
