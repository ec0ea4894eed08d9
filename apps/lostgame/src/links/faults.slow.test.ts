import { deflateRawSync } from 'node:zlib';
import { createRandom } from '@lostgame/engine';
import { describe, expect, test } from 'vitest';
import { compileLevel, createRun } from '../rules/run/create-run';
import { PLAIN_SET_UP } from '../rules/state/run';
import { checkSharedLevel, LINK_LIMITS, LinkError, readLink, writeLink } from '.';
import { readParts, seal, unseal, writeParts } from './envelope';
import FORMAT_1 from './fixtures/format-1.json';
import { at, documentOf, many, room } from './links.fixture';
import { writeNumbers } from './numbers';

const CODE = FORMAT_1.levelWithRun;

/** The limit that was passed, or else the reason, or `opens`. Any error but our own is thrown. */
function faultOf(work) {
  try {
    work();
    return 'opens';
  } catch (error) {
    if (error instanceof LinkError) return error.limit ?? error.reason;
    throw error;
  }
}

const reading = (text) => faultOf(() => readLink(text));

function withPart(index, bytes) {
  return writeParts(readParts(CODE, 5).with(index, bytes));
}

function withHeader(change) {
  const header = JSON.parse(new TextDecoder().decode(readParts(CODE, 5)[0]));
  return withPart(0, new TextEncoder().encode(JSON.stringify(change(header) ?? header)));
}

test('a link cut anywhere is cut short', () => {
  const lengths = many(CODE.length - 3, (index) => index + 3);
  expect(new Set(lengths.map((length) => reading(`#${CODE.slice(0, length)}`)))).toEqual(new Set(['cut-short']));
  expect(reading(`#${CODE.slice(0, 99)}… read more`)).toBe('cut-short');
});

test('a link with any one character changed, or one dropped from its middle, is altered', () => {
  const changed = [...CODE].map((old, at) => CODE.slice(0, at) + (old === 'q' ? 'r' : 'q') + CODE.slice(at + 1));
  const dropped = many(CODE.length - 20, (index) => CODE.slice(0, index + 12) + CODE.slice(index + 13));
  expect(new Set([...changed, ...dropped].map((code) => reading(`#${code}`)))).toEqual(new Set(['altered']));
});

test('a later format, thing, skill or level is newer', () => {
  const codes = [
    CODE.replace('ls1x', 'ls2x'),
    'ls10xanything',
    withHeader(({ level }) => void Object.assign(level.things[0], { kind: 'cannon' })),
    withHeader(({ level }) => void level.skills.push('fly')),
    withHeader(() => ({ shipped: 'serene-9-1' })),
  ];
  expect(codes.map(reading)).toEqual(Array(codes.length).fill('newer'));
});

test('what could not be opened is not written', () => {
  const links = [
    { level: 'serene-9-1' },
    { daily: '2027-02-30' },
    { level: documentOf([at('rift', 0, 0)]) },
    { level: documentOf([at('star', 9, 9, { orbit: 1, seconds: 5e-324 })]) },
    { level: documentOf([at('bumper', Infinity, 1)]) },
    { level: documentOf([at('gate', 9, 9, { height: Number.NaN })]) },
    { level: documentOf([], { skills: Array(1000).fill('bolt') }) },
    { level: 'serene-1-a', run: { setUp: PLAIN_SET_UP, inputs: [{ buttons: 0, axes: [2] }] } },
  ];
  expect(links.map((link) => faultOf(() => writeLink(link)))).toEqual(Array(links.length).fill('unplayable'));
});

describe('limits', () => {
  const spread = (kind, count, rest) => many(count, (index) => at(kind, 10 + (index % 28), 2 + (index % 17), rest));

  test.each([
    ['columns', [], { terrain: room(1001, 23) }],
    ['rows', [], { terrain: room(40, 251) }],
    ['cells', [], { terrain: room(400, 201) }],
    ['things', [], { terrain: room(80, 46, () => 'o') }],
    ['things', spread('coin', 998)],
    ['formations', spread('iron', 50)],
    ['stars', spread('star', 50)],
    ['enemies', spread('bat', 61)],
    ['machines', spread('crumbling', 121)],
    ['bodies', spread('bridge', 7, { length: 22 })],
    ['props', [...spread('seesaw', 25), at('crate', 20, 21, { stack: 16 })]],
    ['props', spread('seesaw', 200)],
    ['props', [], { serene: { patches: [10, 20].map((y) => ({ at: [9, y], cells: 'X'.repeat(21) })) } }],
    ['pairs', [...spread('seesaw', 40), ...spread('moving', 50)]],
    ['pile', many(3, () => at('boulder', 20, 20))],
    ['area', spread('updraft', 1, { width: 64, height: 250 })],
    ['area', spread('moving', 50, { dx: 250 })],
    ['area', spread('star', 49, { ring: 20, orbit: 20 })],
    ['area', [...spread('gate', 40), ...spread('switch', 40)]],
    ['area', [...spread('ice', 40, { reach: 99 }), ...spread('star', 40)]],
  ])('too many %s are refused', (limit, things, settings) => {
    const level = documentOf(things, settings);
    expect([faultOf(() => checkSharedLevel(level)), faultOf(() => writeLink({ level }))]).toEqual([limit, limit]);
  });

  test('a level and a run at the limits open', () => {
    const run = { setUp: PLAIN_SET_UP, inputs: Array(LINK_LIMITS.ticks).fill(1) };
    const level = documentOf(spread('coin', 997), { terrain: room(400, 200) });
    expect(readLink(writeLink({ level, run })).run.inputs).toHaveLength(LINK_LIMITS.ticks);
    run.inputs.push(0);
    expect(faultOf(() => writeLink({ level, run }))).toBe('ticks');
  });

  test('a small link cannot ask for much', () => {
    expect(reading(withPart(3, writeNumbers([0, 2 ** 31])))).toBe('ticks');
    expect(reading(withPart(2, new Uint8Array(900_000)))).toBe('things');
    expect(reading(withPart(1, new TextEncoder().encode(room(900, 240))))).toBe('cells');
    expect(reading(`ls1x${'a'.repeat(5_000_000)}`)).toBe('characters');
  });

  test('unpacking stops at the limit', () => {
    const digits = deflateRawSync(new Uint8Array(30_000_000)).toString('base64url');
    const bomb = seal(digits.replace(/[Z_-]/g, (digit) => `Z${'Z-_'.indexOf(digit)}`));
    const found = expect.toSatisfy((bytes) => bytes < 1.1 * LINK_LIMITS.bytes);
    expect(() => readLink(bomb)).toThrow(expect.objectContaining({ limit: 'bytes', found }));
  });
});

describe('mutation gives only levels or our own errors', () => {
  const random = createRandom(16);
  const below = (count) => Math.floor(random.next() * count);
  const pick = (list) => list[below(list.length)];
  const mutated = (list, items) => list.toSpliced(below(list.length), below(3), ...many(below(3), () => pick(items)));
  const CHARACTERS = [...'AZaz0129yx#%-_ \n'];
  const BYTES = [...new TextEncoder().encode('019-e."#S o\n'), 0, 1, 2, 127, 128, 255];
  const VALUES = [null, -1, 0.5, 1e308, '', '__proto__', 'boss', 'wyrm', true, [], {}, [1e9, -1], ["'''"]];

  function mutateValue(value) {
    if (typeof value !== 'object' || random.next() < 0.05) return pick(VALUES);
    const key = pick(Object.keys(value)) ?? 0;
    return Object.assign(value, { [key]: mutateValue(value[key]) });
  }

  function mutatePart(code) {
    const parts = readParts(code, 5);
    const index = below(parts.length);
    return writeParts(parts.with(index, Uint8Array.from(mutated([...parts[index]], BYTES))));
  }

  function open(code) {
    const { level, run } = readLink(code);
    if (typeof level !== 'object') return;
    const world = createRun(compileLevel(level.text, { file: 'level', difficulty: level.difficulty }), run?.setUp);
    for (const input of run?.inputs.slice(0, 40) ?? []) world.step(input);
  }

  test.each([
    ['of the text', (code) => mutated([...code], CHARACTERS).join('')],
    ['beneath the checksum', (code) => seal(mutated([...unseal(code)], CHARACTERS).join(''))],
    ['beneath the compression', mutatePart],
    ['of the header’s values', () => withHeader(mutateValue)],
  ])('%s', (_, mutate) => {
    const faults = many(250, () => mutate(pick(Object.values(FORMAT_1)))).map((code) => faultOf(() => open(code)));
    expect(faults).toEqual(expect.arrayContaining(['opens', 'altered']));
  });
});
