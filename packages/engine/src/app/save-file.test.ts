import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it, vi } from 'vitest';
import { openSaveFile, type SaveOptions } from './save-file';
import { createMemoryStorage } from './shelf';

interface Data {
  name: string;
  won: number[];
}

const FORMAT = {
  key: 'quest',
  version: 3,
  initial: { name: '', won: [] } as Data,
  parse: (data: unknown) => v.parse(v.object({ name: v.string(), won: v.array(v.number()) }), data),
  migrations: { 1: (level) => ({ won: [level] }), 2: (data) => ({ ...data, name: 'Anon' }) },
};

const fileOf = (version: unknown, data: unknown) => JSON.stringify({ format: 'quest', version, data });
const win = (level: number) => (data: Data) => ({ ...data, won: [...data.won, level] });

/** One site's storage, with room for `disk.room` characters and `disk.writesLeft` writes before the tab dies. */
function site() {
  const storage = createMemoryStorage();
  const disk = { room: Number.POSITIVE_INFINITY, writesLeft: Number.POSITIVE_INFINITY };
  const { setItem } = storage;
  storage.setItem = (key, text) => {
    const others = Array.from({ length: storage.length }, (_, i) => storage.key(i) ?? '').filter((k) => k !== key);
    const used = others.reduce((sum, other) => sum + (storage.getItem(other)?.length ?? 0), text.length);
    if (used > disk.room) throw new DOMException('No room', 'QuotaExceededError');
    if (disk.writesLeft-- > 0) setItem(key, text);
  };
  const host = Object.assign(new EventTarget(), { localStorage: storage }) as unknown as Window;
  const open = (options: Partial<SaveOptions<Data>> = {}) => openSaveFile({ ...FORMAT, host, ...options });
  return { storage, disk, host, open, notify: () => host.dispatchEvent(new Event('storage')) };
}

describe('a save', () => {
  it('starts from the initial data and keeps each change', () => {
    const { open } = site();
    const save = open();
    expect([save.data, save.problem]).toEqual([FORMAT.initial, undefined]);
    save.update(win(1));
    expect(open().data.won).toEqual([1]);
  });

  it('is migrated one version at a time', () => {
    const { storage, open } = site();
    storage.setItem('quest', fileOf(1, 4));
    expect(open().data).toEqual({ name: 'Anon', won: [4] });
  });

  it('refuses a format with a gap in its migrations', () => {
    expect(() => site().open({ version: 4 })).toThrow('no migration from version 3');
  });

  it('refuses a change that it could not read back', () => {
    const save = site().open();
    expect(() => save.update(win(Number.NaN))).toThrow();
    expect(save.data.won).toEqual([]);
  });

  it.each(['{"format":"que', '', 'null', fileOf(3, { won: 'all' }), fileOf(0, 1)])(
    'falls back to its last good copy from %j, and says so once',
    (damage) => {
      const { storage, open } = site();
      open().update(win(1));
      storage.setItem('quest', damage);
      expect(open()).toMatchObject({ data: { won: [1] }, problem: 'recovered' });
      expect(open()).toMatchObject({ data: { won: [1] }, problem: undefined });
    },
  );

  it('starts afresh, and says so, when the copy is damaged too', () => {
    const { storage, open } = site();
    for (const key of ['quest', 'quest.copy']) storage.setItem(key, '{');
    const save = open();
    expect(save.problem).toBe('damaged');
    save.update(win(2));
    expect(open()).toMatchObject({ data: { won: [2] }, problem: undefined });
  });

  it.each([0, 1, 2])('loses at most one change if the tab closes after %d writes of it', (writes) => {
    const { disk, open } = site();
    const save = open();
    save.update(win(1));
    disk.writesLeft = writes;
    save.update(win(2));
    expect(open()).toMatchObject({ data: { won: writes ? [1, 2] : [1] }, problem: undefined });
  });

  it.each(['before', 'after'])("never overwrites a newer release's, written %s this tab opened", async (when) => {
    const { storage, open } = site();
    const newer = fileOf(4, { future: true });
    const early = open();
    storage.setItem('quest', newer);
    const save = when === 'before' ? open() : early;
    await save.importFile(new Blob([fileOf(1, 9)]));
    save.update(win(1));
    expect(save.attach('replay', 'x')).toBe(false);
    expect([save.problem, save.data.won]).toEqual(['newer', [9, 1]]);
    expect([storage.getItem('quest'), storage.length]).toEqual([newer, 1]);
  });

  it('leaves real storage alone when kept in memory', () => {
    const { storage, open } = site();
    const save = open({ storage: 'memory' });
    save.update(win(1));
    expect([save.data.won, save.problem, storage.length]).toEqual([[1], undefined, 0]);
  });
});

describe('two tabs', () => {
  it("never lose each other's changes, even if the disk fills and empties and events come late", () => {
    const steps = fc.array(fc.record({ tab: fc.nat(1), full: fc.boolean(), heard: fc.boolean() }));
    const nothingIsLost = fc.property(steps, (script) => {
      const { disk, open, notify } = site();
      const tabs = [open(), open()];
      const last = [0, 1].map((tab) => ({ tab, full: false, heard: false }));
      for (const [level, { tab, full, heard }] of [...script, ...last].entries()) {
        disk.room = full ? 0 : Number.POSITIVE_INFINITY;
        tabs[tab].update(win(level));
        if (heard) notify();
      }
      expect(open().data.won.toSorted((a, b) => a - b)).toEqual([...Array(script.length + 2).keys()]);
    });
    fc.assert(nothingIsLost, { seed: 3 });
  });

  it('hear of each change once, until disposed', () => {
    const { open, notify } = site();
    const [first, second, heard] = [open(), open(), vi.fn()];
    second.onChange(heard);
    first.update(win(1));
    notify();
    notify();
    second.dispose();
    first.update(win(2));
    notify();
    expect([second.data.won, heard.mock.calls.length]).toEqual([[1], 1]);
  });
});

describe('bad storage', () => {
  const forbid = (host: Window) =>
    Object.defineProperty(host, 'localStorage', {
      get: () => {
        throw new DOMException('Denied', 'SecurityError');
      },
    });

  it('is reported at the start when even naming it throws, and the game plays', () => {
    const { host, open } = site();
    forbid(host);
    const save = open();
    expect(save.problem).toBe('blocked');
    save.update(win(1));
    expect([save.data.won, save.attach('replay', 'x'), save.problem]).toEqual([[1], false, 'blocked']);
  });

  it('keeps what was read when it is blocked later', () => {
    const { host, open } = site();
    const save = open();
    save.update(win(1));
    forbid(host);
    save.update(win(2));
    expect([save.data.won, save.problem]).toEqual([[1, 2], 'blocked']);
  });

  it('is reported while full, and catches up when there is room', () => {
    const { disk, open } = site();
    disk.room = 10;
    const save = open();
    expect(save.problem).toBe('full');
    save.update(win(1));
    disk.room = 1000;
    save.update(win(2));
    expect([save.problem, open().data.won]).toEqual([undefined, [1, 2]]);
  });

  it('gives up attachments, largest first, rather than data', () => {
    const { disk, open } = site();
    disk.room = 1000;
    const save = open();
    expect([save.attach('small', 'x'), save.attach('large', 'x'.repeat(990))]).toEqual([true, true]);
    expect(save.attach('more', 'x'.repeat(100))).toBe(false);
    save.update(win(1));
    expect([save.problem, open().data.won]).toEqual([undefined, [1]]);
    expect([save.attachment('small'), save.attachment('large')]).toEqual(['x', undefined]);
  });
});

describe('import', () => {
  const data = { name: 'Żółć ★', won: [1, 2] };
  const source = site().open();
  source.update(() => data);
  const text = source.exportText();
  const utf16 = (content: string) => Buffer.from(content, 'utf16le');

  it.each([
    ['as exported', text],
    ['with a byte-order mark and CRLF', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['re-indented', JSON.stringify(JSON.parse(text), null, '\t')],
    ['in UTF-16 LE', utf16(`\uFEFF${text}`)],
    ['in UTF-16 BE', utf16(`\uFEFF${text}`).swap16()],
    ['in UTF-16 without a mark', utf16(text)],
    ['padded to exactly 5 MB', Buffer.concat([Buffer.from(text), Buffer.alloc(5 * 2 ** 20, ' ')], 5 * 2 ** 20)],
  ])('reads a file %s', async (_, content) => {
    const { open } = site();
    expect(await open().importFile(new Blob([content]))).toEqual({ ok: true });
    expect(open().data).toEqual(data);
  });

  it.each([
    ['cut short', text.slice(0, 60), 'damaged'],
    ['that is empty', '', 'damaged'],
    ['with wrong data', fileOf(3, { name: 1 }), 'damaged'],
    ['without a version', fileOf('3', data), 'damaged'],
    ['of another game', text.replace('quest', 'other'), 'foreign'],
    ['of other JSON', '[1, 2]', 'foreign'],
    ['that is a picture', Buffer.from('89504e470d0a1a0a', 'hex'), 'foreign'],
    ['from a newer release', fileOf(4, data), 'newer'],
    ['over 5 MB', text + ' '.repeat(5 * 2 ** 20), 'oversized'],
  ])('refuses a file %s and leaves the save alone', async (_, content, cause) => {
    const { open } = site();
    const save = open();
    save.update(win(7));
    expect(await save.importFile(new Blob([content]))).toEqual({ ok: false, cause });
    expect([save.data.won, open().data.won]).toEqual([[7], [7]]);
  });

  it('answers every mutation of a file with valid data or a cause', async () => {
    const edits = fc.array(fc.tuple(fc.nat(text.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 });
    const isAnswered = fc.asyncProperty(edits, async (changes) => {
      const bytes = Buffer.from(text);
      for (const [at, byte] of changes) bytes[at] = byte;
      const save = site().open();
      const result = await save.importFile(new Blob([bytes]));
      expect(save.data).toEqual(result.ok ? FORMAT.parse(save.data) : FORMAT.initial);
    });
    await fc.assert(isAnswered, { seed: 4, numRuns: 200 });
  });
});
