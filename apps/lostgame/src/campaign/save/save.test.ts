import { findConflicts, rebind } from '@lostgame/engine/input';
import { describe, expect, it } from 'vitest';
import { DEFAULT_BINDINGS } from '../../platform/controls/bindings';
import { createGameInput } from '../../platform/controls/game-input';
import { Controls } from '../../rules/controls';
import { createCoinStore, NO_PROGRESS } from '..';
import { passing, run } from '../sample-runs';
import { openSave } from './save';
import { DEFAULT_SETTINGS } from './settings';

function site(room = Number.POSITIVE_INFINITY) {
  const items = new Map<string, string>();
  const localStorage = {
    getItem: (key: string) => items.get(key) ?? null,
    removeItem: (key: string) => items.delete(key),
    key: (index: number) => [...items.keys()][index],
    get length() {
      return items.size;
    },
    setItem(key: string, text: string) {
      if ([...new Map(items).set(key, text).values()].join('').length > room) {
        throw new DOMException('No room', 'QuotaExceededError');
      }
      items.set(key, text);
    },
  };
  const tab = (search = '') => Object.assign(new EventTarget(), { localStorage, location: { search } }) as never;
  return { items, tab, open: (search?: string) => openSave({ host: tab(search) }) };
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
    for (const outcome of passing('serene-1')) open().recordRun(outcome);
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

  it('keeps the replay of the best-scoring win', () => {
    const { open } = site();
    const record = (replay: string, changes) => open().recordRun(run('serene-1-1', changes), replay).newBest;
    const bests = [
      record('first', { score: 10 }),
      record('the best', { score: 30 }),
      record('worse', { score: 20 }),
      record('lost', { score: 99, won: false }),
    ];
    expect([bests, open().bestReplay('serene-1-1')]).toEqual([[true, true, false, false], 'the best']);
  });

  it('never loses progress to replays on a full disk', () => {
    const { open } = site(8000);
    const save = open();
    for (const outcome of passing('serene-1', 'serene-2', 'serene-3')) save.recordRun(outcome, 'x'.repeat(2600));
    expect([save.problem, Object.keys(open().progress.levels).length]).toEqual([undefined, 9]);
  });

  it('erases progress and replays but not settings, and an export brings the progress back', async () => {
    const save = site().open();
    save.changeSettings({ screenShake: false });
    save.recordRun(run('serene-1-1'), 'replay');
    const { progress } = save;
    const file = new Blob([save.exportText()]);
    save.erase();
    expect([save.progress, save.bestReplay('serene-1-1'), save.settings.screenShake]).toEqual([
      NO_PROGRESS,
      undefined,
      false,
    ]);
    expect([await save.importFile(file), save.progress]).toEqual([{ ok: true }, progress]);
  });

  it.each([
    ['"coins": 50', '"coins": -50'],
    ['"master": 0.8', '"master": 80'],
    ['"speed": 1', '"speed": 0'],
    ['"serene-1-1"', '"serene-9-9"'],
    ['"lastPath": "serene"', '"lastPath": "easy"'],
    ['"jump"', '"hop"'],
  ])('calls a file damaged in which %s became %s', async (good, bad) => {
    const save = site().open();
    save.recordRun(run('serene-1-1'));
    const file = new Blob([save.exportText().replace(good, bad)]);
    expect(await save.importFile(file)).toEqual({ ok: false, cause: 'damaged' });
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
    expect(Controls.unpack(input.sample())).toEqual(['jump']);
  });
});
