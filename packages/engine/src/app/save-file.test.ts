import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it, vi } from 'vitest';
import { createMemoryStorage } from './safe-storage';
import { openSaveFile, type SaveOptions } from './save-file';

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

describe('what is written', () => {
  const LOOSE = { key: 'quest', version: 1, initial: { value: 1 }, parse: (data) => data, migrations: {} } as never;
  class Point {
    x = 1;
  }
  const cycle = { self: {} };
  cycle.self = cycle;

  it.each([Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, -0, 5e-324, '1e999', '\ud800', null, [[], {}]])(
    'reads back equal, also from an export: %o',
    async (value) => {
      const { open } = site();
      expect(open(LOOSE).update(() => ({ value }) as never)).toBe(true);
      const elsewhere = site().open(LOOSE);
      await elsewhere.importFile(new Blob([open(LOOSE).exportText()]));
      expect([open(LOOSE).data, elsewhere.data]).toStrictEqual([{ value }, { value }]);
    },
  );

  it.each([
    ['NaN', Number.NaN, 'data.value (NaN) would read back as null'],
    ['a Set', new Set([1]), 'data.value (Set) would read back as Object'],
    ['a Map', new Map(), '(Map)'],
    ['a Date', new Date(0), '(Date) would read back as a string'],
    ['a typed array', new Uint8Array(2), '(Uint8Array)'],
    ['an instance', new Point(), '(Point)'],
    ['a regular expression', /a/, '(RegExp)'],
    ['a function', () => 1, '(a function)'],
    ['a symbol as a key', { [Symbol('s')]: 1 }, 'Symbol(s)'],
    ['a hole', Array(1), 'data.value.0 (undefined)'],
    ['an array with a property', Object.assign([1], { extra: 2 }), 'data.value.extra'],
    ['a toJSON', { toJSON: () => 1 }, 'data.value (Object)'],
    ['a bigint', 1n, 'BigInt'],
    ['a cycle', cycle, 'circular'],
  ])('is refused at once with the old save intact: %s', (_, value, message) => {
    const { open } = site();
    const save = open(LOOSE);
    save.update(() => ({ value: 2 }) as never);
    expect(() => save.update((data) => Object.assign(data, { value }))).toThrow(message);
    expect([save.data, open(LOOSE).data, save.problem]).toEqual([{ value: 2 }, { value: 2 }, undefined]);
  });

  it('is refused if the change returns nothing or a promise', () => {
    const save = site().open(LOOSE);
    expect(() => save.update((() => {}) as never)).toThrow('returned no data');
    expect(() => save.update((async (data) => data) as never)).toThrow('Promise');
  });

  it('may be anything that `parse` builds again, and may leave a property undefined', () => {
    const { open } = site();
    const dated = {
      ...(LOOSE as object),
      parse: ({ value }) => ({ value: new Date(value), note: undefined }),
    } as never;
    open(dated).update(() => ({ value: new Date(5) }) as never);
    expect(open(dated).data).toEqual({ value: new Date(5) });
  });

  it('is either equal when read back or refused, whatever the value', () => {
    const kinds = { withSet: true, withMap: true, withDate: true, withBigInt: true, withTypedArray: true };
    const neverAltered = fc.property(fc.anything({ ...kinds, withSparseArray: true }), (value) => {
      const { open } = site();
      let expected: unknown = value;
      try {
        open(LOOSE).update(() => ({ value }) as never);
      } catch {
        expected = 1;
      }
      expect(open(LOOSE).data).toEqual({ value: expected });
    });
    fc.assert(neverAltered, { seed: 5, numRuns: 300 });
  });

  it('includes a change made in place, once, and leaves the initial data alone', () => {
    const { disk, open } = site();
    const [save, heard] = [open(), vi.fn()];
    const push = (level: number) => (data: Data) => {
      data.won.push(level);
      return data;
    };
    save.onChange(heard);
    save.update(push(1));
    save.update((data) => data);
    expect([open().data.won, FORMAT.initial.won, heard.mock.calls.length]).toEqual([[1], [], 1]);
    disk.room = 0;
    expect(save.update(push(2))).toBe(false);
    disk.room = 1000;
    open().update(push(3));
    expect([save.update(push(4)), open().data.won]).toEqual([true, [1, 3, 2, 4]]);
  });
});

describe('text that cannot be read', () => {
  const texts = (storage) => Array.from({ length: storage.length }, (_, i) => storage.getItem(storage.key(i)));
  const fail = () => {
    throw new Error('A bug');
  };

  it.each([fail, () => 'nonsense'])('stays in place after a bad migration, for the release that mends it', (bad) => {
    const { storage, open } = site();
    for (const key of ['quest', 'quest.copy']) storage.setItem(key, fileOf(1, 4));
    const save = open({ migrations: { ...FORMAT.migrations, 2: bad } });
    expect([save.problem, save.update(win(1)), save.attach('a', 'x')]).toEqual(['unmigrated', false, false]);
    expect(JSON.parse(save.exportText())).toEqual(JSON.parse(fileOf(1, 4)));
    expect([open().data.won, storage.length]).toEqual([[4], 2]);
    // The player may give up on it.
    expect([save.replace(() => FORMAT.initial), save.problem]).toEqual([true, undefined]);
    expect(texts(storage)).toContain(fileOf(1, 4));
  });

  const good = fileOf(3, { name: '', won: [1] });
  it.each([
    ['both copies', '{"cut', '{"short'],
    ['the save', fileOf(3, { won: 'all' }), good],
    ['the copy', good, '{"cut'],
    ["a newer release's copy", good, fileOf(4, {})],
    ["another program's value", 'hello', good],
  ])('is set aside before it is written over, and exported: %s', (_, main, copy) => {
    const { storage, open } = site();
    storage.setItem('quest.unreadable.1', 'earlier');
    storage.setItem('quest', main);
    storage.setItem('quest.copy', copy);
    const save = open();
    expect([save.update(win(2)), save.update(win(3))]).toEqual([true, true]);
    const unreadable = ['earlier', main, copy].filter((text) => text !== good);
    expect(JSON.parse(save.exportText()).unreadable).toEqual(unreadable);
  });

  it('is left where it is if there is no room to set it aside', () => {
    const { storage, disk, open } = site();
    const cut = '{'.padEnd(500, 'x');
    storage.setItem('quest', cut);
    disk.room = 700;
    const save = open();
    expect([save.update(win(1)), save.problem, storage.getItem('quest')]).toEqual([false, 'full', cut]);
  });

  it("is exported as it is stored if it is a newer release's", () => {
    const { storage, open } = site();
    storage.setItem('quest', fileOf(4, { future: true }));
    storage.setItem('quest.attachment.run', 'x');
    expect(JSON.parse(open().exportText())).toMatchObject({
      version: 4,
      data: { future: true },
      attachments: { run: 'x' },
    });
  });
});

describe('attachments', () => {
  it('are exported, and replaced by an import, even beyond 5 MB', async () => {
    const [source, target] = [site().open(), site().open()];
    source.attach('run', 'x'.repeat(6 * 2 ** 20));
    target.attach('old', 'y');
    expect(await target.importFile(new Blob([source.exportText()]))).toEqual({ ok: true });
    expect([target.attachment('run')?.length, target.attachment('old')]).toEqual([6 * 2 ** 20, undefined]);
  });

  it('are announced when dropped or refused, and still exported', () => {
    const { disk, open } = site();
    disk.room = 1000;
    open().attach('large', 'x'.repeat(990));
    const [save, heard] = [open(), vi.fn()];
    expect([save.problem, save.attachment('large')?.length]).toEqual([undefined, 990]);
    save.update(win(1));
    save.onChange(heard);
    save.attach('larger', 'x'.repeat(2000));
    expect([[...save.unstoredAttachments.keys()], heard.mock.calls.length]).toEqual([['large', 'larger'], 1]);
    expect(Object.keys(JSON.parse(save.exportText()).attachments)).toEqual(['large', 'larger']);
  });

  it('stay with the stored save until an import that did not fit is written', async () => {
    const { disk, open } = site();
    const save = open();
    save.update(win(1));
    save.attach('old', 'y');
    disk.room = 300;
    const file = { format: 'quest', version: 3, data: { name: 'n'.repeat(400), won: [] }, attachments: { run: 'x' } };
    expect(await save.importFile(new Blob([JSON.stringify(file)]))).toEqual({ ok: true, stored: false });
    expect([save.attachment('old'), open().attachment('old'), open().data.won]).toEqual([undefined, 'y', [1]]);
    disk.room = 2000;
    save.update(win(2));
    expect([open().attachment('old'), open().attachment('run'), open().data.won]).toEqual([undefined, 'x', [2]]);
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
    ['that is a picture', Buffer.from('89504e470d0a1a0a', 'hex'), 'encoding'],
    ['in UTF-16 without a mark', utf16(text), 'encoding'],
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
