import { describe, expect, it } from 'vitest';
import { ROOM_FOR_DRAFTS } from './drafts';
import { site } from './site.fixture';

const texts = (save) => save.drafts.list().map(({ text }) => text);

async function importInto(save, text) {
  const pending = await save.readFile(new Blob([text]));
  expect(pending.apply({ settings: true })).toBe(true);
}

describe("the player's levels", () => {
  it('outlive the tab, the last changed first, each with its run until that is forgotten', () => {
    const { open } = site();
    const { drafts } = open();
    const first = drafts.create('one');
    drafts.create('two');
    const won = drafts.write(first, { run: 'a run' });
    drafts.write(won, { text: 'one, renamed' });
    const later = open();
    expect(later.drafts.list()).toMatchObject([{ id: first.id, text: 'one, renamed', run: 'a run' }, { text: 'two' }]);
    later.drafts.write(later.drafts.get(first.id), { text: 'one, rebuilt', run: undefined });
    expect(open().drafts.get(first.id)).not.toHaveProperty('run');
  });

  it('leave nothing in storage when removed', () => {
    const { open, items } = site();
    const { drafts } = open();
    drafts.remove(drafts.write(drafts.create('secret'), { run: 'secret' }).id);
    expect([...items.values()].join()).not.toContain('secret');
  });

  it('are kept in both versions when two tabs change one, and each tab then goes on with its own', () => {
    const { open } = site();
    const here = open().drafts;
    const draft = here.create('start');
    const there = open().drafts;
    const mine = here.write(draft, { text: 'mine', run: 'my run' });
    const theirs = there.write(draft, { text: 'theirs' });
    here.write(mine, { text: 'mine again' });
    there.write(theirs, { text: 'theirs again' });
    expect(open().drafts.list()).toMatchObject([{ text: 'theirs again' }, { text: 'mine again', run: 'my run' }]);
  });

  it('come back when a tab changes one that another has removed', () => {
    const { open } = site();
    const here = open().drafts;
    const draft = here.create('start');
    open().drafts.remove(draft.id);
    here.write(draft, { text: 'changed' });
    expect(texts(open())).toEqual(['changed']);
  });

  it('survive a change of settings or progress in a tab that has not heard of them', () => {
    const { open } = site();
    const other = open();
    open().drafts.create('level');
    other.changeSettings({ screenShake: false });
    other.beginLevel('bold-1-1');
    other.erase();
    expect(texts(open())).toEqual(['level']);
  });

  it('take the room of replays, and are exported even when storage has none', async () => {
    const { open } = site(6000);
    const save = open();
    const draft = save.drafts.write(save.drafts.create('small'), { run: 'r'.repeat(3000) });
    const grown = save.drafts.write(draft, { text: 'x'.repeat(1500) });
    expect(open().drafts.list()).toEqual([{ ...grown, run: undefined }]);
    save.drafts.write(grown, { text: 'x'.repeat(9000) });
    expect(save.problem).toBe('full');
    const elsewhere = site().open();
    await importInto(elsewhere, save.exportText());
    expect(elsewhere.drafts.list()).toMatchObject([{ text: 'x'.repeat(9000), run: 'r'.repeat(3000) }]);
  });

  it('are joined by those of an imported save, once, and outlast erasing', async () => {
    const { open } = site();
    const save = open();
    const [changed] = ['old version', 'unchanged'].map((text) => save.drafts.create(text));
    const exported = save.exportText();
    save.drafts.write(changed, { text: 'new version', run: 'new run' });
    save.drafts.create('made since');
    await importInto(save, exported);
    await importInto(save, exported);
    save.erase();
    const runs = open()
      .drafts.list()
      .map(({ text, run }) => [text, run]);
    expect(Object.fromEntries(runs)).toStrictEqual({
      'old version': undefined,
      'new version': 'new run',
      unchanged: undefined,
      'made since': undefined,
    });
    expect(runs).toHaveLength(4);
  });

  it('say when there is no room for another', () => {
    const { drafts } = site().open();
    drafts.create('x'.repeat(ROOM_FOR_DRAFTS - 3));
    expect(['abc', 'abcd'].map(drafts.hasRoomFor)).toEqual([true, false]);
  });
});

it("only a day's first finish is kept, whichever tab makes it", () => {
  const { open } = site();
  const [here, there] = [open(), open()];
  expect(here.recordDaily('2027-01-05', { strokes: 4, par: 2 })).toBe(true);
  expect(there.recordDaily('2027-01-05', { strokes: 2, par: 2 })).toBe(false);
  expect(open().progress.dailies).toEqual({ '2027-01-05': { strokes: 4, par: 2 } });
});
