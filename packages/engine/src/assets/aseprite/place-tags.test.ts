import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AssetError } from '../asset-error';
import { readAseprite } from './read';

/** Tags are written `name:from-to`. Frame n of the list lies at x = n, unless `cells` says otherwise. */
function sheetOf(
  names: string[],
  tags: string,
  { hash = false, cells = [...names.keys()], ...meta }: Record<string, unknown> = {},
) {
  const frameTags = [...tags.matchAll(/ ?(.+?):(\d+)-(\d+)/g)].map(([, name, from, to]) => ({
    name,
    from: +from,
    to: +to,
  }));
  const entries = names.map((filename, at) => ({ filename, frame: { x: cells[at], y: 0, w: 1, h: 1 } }));
  const pairs = entries.map(({ filename, frame }) => `${JSON.stringify(filename)}: ${JSON.stringify({ frame })}`);
  const frames = hash ? `{${pairs}}` : JSON.stringify(entries);
  return readAseprite(`{"frames": ${frames}, "meta": ${JSON.stringify({ frameTags, ...meta })}}`, 'sheet.json');
}

function plays(...parts: Parameters<typeof sheetOf>): string {
  const sheet = sheetOf(...parts);
  return sheet.names.map((name) => `${name}=${sheet.animation(name).frames.map(({ x }) => x)}`).join(' ');
}

/** `a$ 0-2 5` is a0, a1, a2, a5, and `|` joins such lists. */
const names = (text: string) =>
  text.split(' | ').flatMap((part) => {
    const [, pattern, ranges = '0'] = /^(.*?)(?: ((?:\d+(?:-\d+)? ?)+))?$/.exec(part);
    return ranges.split(' ').flatMap((range) => {
      const [from, to = from] = range.split('-').map(Number);
      return Array.from({ length: to - from + 1 }, (_, at) => pattern.replace('$', `${from + at}`));
    });
  });

describe.each([false, true])('as a hash: %s', (hash) => {
  test.each([
    ['one file', 'hero $.ase 0-3', 'idle:0-1 run:2-3', 'idle=0,1 run=2,3'],
    ['tags out of order and nested', 'hero $.ase 0-3', 'run:2-3 idle:0-1 all:0-3', 'run=2,3 idle=0,1 all=0,1,2,3'],
    ['a title that is a tag', 'run $.ase 0-3', 'idle:0-1 run:2-3', 'idle=0,1 run=2,3'],
    ['a tag that is a frame’s name', 'cut $.ase 0-3', 'cut 2:0-1 1:2-3', 'cut 2=0,1 1=2,3'],
    ['numbers from 1', 'hero_$ 1-4', 'idle:0-1 run:2-2', 'idle=0,1 run=2'],
    ['numbers from 1 in the default name', 'hero $.ase 1-4', 'idle:0-1 run:2-3', 'idle=0,1 run=2,3'],
    ['names all alike', 'Sprite-0001 0-3', 'idle:0-1 run:2-3', 'idle=0,1 run=2,3'],
    ['names alike within a tag', 'cut1 0-1 | cut2 0-1', 'cut1:0-1 cut2:2-3', 'cut1=0,1 cut2=2,3'],
    ['names with no pattern', 'up | left | down | right', 'some:0-0 more:1-3', 'some=0 more=1,2,3'],
    ['an atlas whose tags count the whole sheet', 'a $ 0-1 | b $ 0-2', 'run:2-4 idle:0-1', 'run=2,3,4 idle=0,1'],
    ['files named as their tags', 'tree $ 0-1 | fox-run $ 0-2', 'tree:0-1 fox-run:0-2', 'tree=0,1 fox-run=2,3,4'],
    ['two files', 'a $.ase 0-3 | b $.ase 0-2', 'w:0-1 x:2-3 y:0-0 z:1-2', 'w=0,1 x=2,3 y=4 z=5,6'],
    ['files of one tag each', 'a $.ase 0-2 | b.ase | c $.ase 0-1', 'x:0-2 y:0-1', 'x=0,1,2 y=4,5'],
    ['files with the same tag', 'a $.ase 0-1 | b $.ase 0-1', 'idle:0-1 idle:0-1', 'a/idle=0,1 b/idle=2,3'],
    ['a file with no tags', 'a $.ase 0-1 | b $.ase 0-1', 'b-idle:0-1', 'b-idle=2,3'],
    [
      'a title that is a tag, beside another file',
      'coin $.ase 0-1 | b $.ase 0-1',
      'coin:0-1 idle:0-1',
      'coin=0,1 idle=2,3',
    ],
    ['titles with brackets', 'bat (1) $.ase 0-1 | bat (2) $.ase 0-2', 'x:0-1 y:0-2', 'x=0,1 y=2,3,4'],
    [
      'files with tags in the names',
      'a_x:$ 0-1 | b_:$ 0-1 | c_y:$ 0 | c_z:$ 0-1',
      'a_x:0-1 c_y:0-0 c_z:1-2',
      'a_x=0,1 c_y=4 c_z=5,6',
    ],
    [
      'Split Tags',
      'h #idle $.ase 0-1 | h #hit.ase | h #run $.ase 0-1',
      'idle:1-2 hit:2-2 run:5-6',
      'idle=0,1 hit=2 run=3,4',
    ],
    ['Split Tags with plain names', 'h $ 0-1 | h $ 0-2', 'idle:1-2 run:5-7', 'idle=0,1 run=2,3,4'],
    ['one tag', 'h #run $.ase 0-2', 'idle:0-1 run:2-4 step:3-4 die:5-5', 'run=0,1,2 step=1,2'],
    [
      'Split Layers',
      'h (body) $.ase 0-2 | h (hat) $.ase 0-2',
      'idle:0-0 run:1-2',
      'body/idle=0 hat/idle=3 body/run=1,2 hat/run=4,5',
    ],
    ['one layer', 'h (run) $.ase 0-2', 'idle:0-0 run:1-2', 'idle=0 run=1,2'],
    ['Ignore Empty', 'h $.ase 1 3-4', 'gone:0-0 idle:1-3 run:4-5', 'idle=0,1 run=2'],
    [
      'nested tags in the names',
      'x_$ 0-1 | cut_$ 0 | hit_$ 0 | cut_$ 2',
      'x:0-1 cut:0-2 hit:1-1',
      'x=0,1 cut=2,3,4 hit=3',
    ],
  ])('%s', (_, frames, tags, expected) => expect(plays(names(frames), tags, { hash })).toBe(expected));

  test.each([
    ['a $.ase 0-1 | b $.ase 0-1', 'idle:0-1', /several files.*"a 0.ase" and "b 0.ase".*"idle"/],
    ['h $ 0-1 | h $ 0-1', 'idle:0-0 run:1-1', /several files, layers/],
    ['h $.ase 0 0 1 1 2 2 3 3', 'idle:0-3', /cells/],
    ['h $.ase 0-2', 'idle:0-1 run:2-4', /"run" runs from frame 2 to 4, of frames 0 to 2.*Ignore Empty/],
    ['h $.ase 0 2-4', 'idle:0-1 run:2-3', /Ignore Empty/],
  ])('%s with %s is refused', (frames, tags, cause) =>
    expect(() => plays(names(frames), tags, { hash })).toThrow(cause),
  );
});

test('where frames were left out, the release of Aseprite says whether the tags count them', () => {
  const read = (version: string) => plays(names('h $.ase 0 2-4'), 'idle:0-1 run:2-3', { version });
  expect([read('1.3.7-x64'), read('1.2.25')]).toEqual(['idle=0 run=1,2', 'idle=0,1 run=2,3']);
});

test.each([
  ['padded', (at: number) => `${at}`.padStart(2, '0')],
  ['bare', String],
  ['usual', (at: number) => `hero ${at}.aseprite`],
])('%s keys play in order, as written, sorted, or saved again by JavaScript', (_, name) => {
  const written = Array.from({ length: 12 }, (_, at) => name(at));
  for (const keys of [written, [...written].sort(), Object.keys(Object.fromEntries(written.map((key) => [key, 0])))]) {
    const cells = keys.map((key) => 11 - written.indexOf(key));
    expect(plays(keys, 'idle:0-2 run:9-11', { hash: true, cells })).toBe('idle=11,10,9 run=2,1,0');
  }
});

test('sorted files are put back in the order of the image', () => {
  expect(plays(names('a $ 0-1 | b $ 0-1'), 'x:0-0 y:1-1 z:0-1', { hash: true, cells: [2, 3, 0, 1] })).toBe(
    'x=0 y=1 z=2,3',
  );
});

test('two tags of one name in one file load, and playing that name is an error', () => {
  const sheet = sheetOf(names('h $.ase 0-2'), 'Loop:0-0 Loop:1-1 idle:2-2');
  expect(sheet.frame('idle').x).toBe(2);
  expect(() => sheet.frame('Loop')).toThrow('sheet.json: several tags are called "Loop"');
});

test('pivots and slices follow their frames', () => {
  const pivot = (...keys: number[][]) => ({
    name: 'pivot',
    keys: keys.map(([frame, x]) => ({ frame, bounds: { x, y: 0, w: 0, h: 0 } })),
  });
  const split = sheetOf(names('h #idle $.ase 0-1 | h #run $.ase 0-1'), 'idle:2-3 run:6-7', {
    slices: [pivot([0, 10], [3, 20], [7, 30])],
  });
  expect(split.frames.map(({ pivotX }) => pivotX)).toEqual([10, 20, 20, 30]);
  expect(split.slices[0].keys.map(({ frame }) => frame)).toEqual([0, 1, 3]);
  const files = (slices: object[]) => sheetOf(names('a $.ase 0-1 | b $.ase 0-2'), 'x:0-1 y:0-2', { slices });
  expect(files([pivot([0, 10]), pivot([0, 20], [2, 30])]).frames.map(({ pivotX }) => pivotX)).toEqual([
    10, 10, 20, 20, 30,
  ]);
  expect(() => files([pivot([0, 10])])).toThrow('which of its 2 source files the slice "pivot" belongs to');
});

test('any export of random files plays the right frames or is refused, and most play', () => {
  const source = fc.record({
    // Each tag's length, and the untagged frames before it.
    parts: fc.array(fc.tuple(fc.integer({ min: 1, max: 6 }), fc.constantFrom(0, 0, 0, 1)), {
      minLength: 1,
      maxLength: 3,
    }),
    tail: fc.constantFrom(0, 0, 0, 2),
    nested: fc.constantFrom(false, false, true),
    empty: fc.array(fc.nat(12), { maxLength: 2 }),
  });
  const formats = [
    '',
    '',
    '{title}-{tag}-{layer}-{frame}',
    '{tag}_{layer}_{tagframe}',
    '{title} ({layer}) {tag} {tagframe}.{extension}',
  ];
  const options = fc.record({
    files: fc.array(source, { minLength: 1, maxLength: 3 }),
    format: fc.constantFrom(...formats),
    splitTags: fc.boolean(),
    splitLayers: fc.constantFrom(false, false, true),
    ignoreEmpty: fc.constantFrom(false, false, true),
    form: fc.constantFrom('array', 'hash', 'sorted'),
  });
  let played = 0;
  const property = fc.property(options, ({ files, format, splitTags, splitLayers, ignoreEmpty, form }) => {
    const written: string[] = [];
    const tags: string[] = [];
    const expected = new Map<string, number[]>();
    const layers = splitLayers ? ['body', 'hat'] : [''];
    files.forEach(({ parts, tail, nested, empty }, file) => {
      const title = ['wolf', 'bat', 'elk'][file];
      let length = 0;
      const own = parts.map(([count, gap], at) => {
        length += gap + count;
        return { name: 'pqr'[at] + 'xyz'[file], from: length - count, to: length - 1 };
      });
      if (nested && own[0].to > own[0].from)
        own.splice(1, 0, { name: `in${'xyz'[file]}`, from: own[0].from + 1, to: own[0].from + 1 });
      tags.push(...own.map(({ name, from, to }) => `${name}:${from}-${to}`));
      for (const only of splitTags ? own : [undefined]) {
        const { from, to } = only ?? { from: 0, to: length + tail - 1 };
        for (const layer of layers) {
          for (let frame = from; frame <= to; frame++) {
            // A file's end, or a frame of nested tags, can go missing without a trace in the export.
            if (ignoreEmpty && !nested && empty.includes(frame) && frame > 0 && frame < length + tail - 1) continue;
            const over = only ? [only] : own.filter((tag) => tag.from <= frame && frame <= tag.to);
            const inner = over.at(-1);
            const usual = `{title}${layer && ' ({layer})'}${only ? ' #{tag}' : ''}${to > from ? ' {frame}' : ''}.{extension}`;
            const fields = {
              title,
              layer,
              tag: inner?.name ?? '',
              frame: frame - from,
              tagframe: frame - (inner?.from ?? 0),
              extension: 'aseprite',
            };
            for (const { name } of over)
              expected.set(`${layer}/${name}`, [...(expected.get(`${layer}/${name}`) ?? []), written.length]);
            written.push((format || usual).replace(/{(\w+)}/g, (_, field) => fields[field]));
          }
        }
      }
    });
    fc.pre(written.length > 0 && (form !== 'sorted' || new Set(written).size === written.length));
    const keys = form === 'sorted' ? [...written].sort() : written;
    const cells = keys.map((key, at) => (form === 'sorted' ? written.indexOf(key) : at));
    const meta = { hash: form !== 'array', cells, version: '1.3.7', layers: [{ name: 'body' }, { name: 'hat' }] };
    let sheet: ReturnType<typeof sheetOf>;
    try {
      sheet = sheetOf(keys, tags.join(' '), meta);
    } catch (error) {
      return error instanceof AssetError;
    }
    played++;
    const found = sheet.names.map((name) => [
      name.includes('/') ? name : `${layers[0]}/${name}`,
      sheet.animation(name).frames.map(({ x }) => x),
    ]);
    expect(Object.fromEntries(found), `${keys} ${tags}`).toEqual(Object.fromEntries(expected));
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
  expect(played).toBeGreaterThan(320);
});
