import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeReplay, encodeReplay, MAX_REPLAY_TICKS } from '.';
import { anyFrame } from './input-frame.fixture';

const good = encodeReplay({ level: 'a', setUp: { seed: 1 }, inputs: [0, 0, 3] });
const framed = encodeReplay({ level: 'a', setUp: null, inputs: [[1, 2], [1, 2], 3] });
const withPlayers = (...players: string[]) => JSON.stringify({ ...JSON.parse(framed), players });

test('any inputs survive the round trip', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.nat(2), fc.nat())), (inputs) => {
      const replay = { level: 'cave', setUp: { seed: 4 }, inputs, notes: { score: 1 } };
      expect(decodeReplay(encodeReplay(replay), 'run.json')).toEqual(replay);
    }),
    { seed: 3 },
  );
});

test('any frames, level document, set-up and notes read back equal', () => {
  const held = fc
    .array(fc.tuple(anyFrame, fc.nat(3)))
    .map((runs) => runs.flatMap(([frame, n]) => Array(n).fill(frame)));
  const data = fc.option(fc.jsonValue(), { nil: undefined });
  fc.assert(
    fc.property(
      fc.record({ level: fc.string(), levelDocument: data, setUp: data, inputs: held, notes: data }),
      (replay) => {
        expect(decodeReplay(encodeReplay(replay), 'run.json')).toEqual(replay);
      },
    ),
    { seed: 4 },
  );
});

test('a moving pointer takes under six characters a tick, and a still one next to none', () => {
  const at = (x: number, y: number) => ({
    buttons: 0,
    pointer: { x: Math.round(x * 8) / 8, y: Math.round(y * 8) / 8 },
  });
  const size = (make) => encodeReplay({ level: 'a', setUp: null, inputs: Array.from({ length: 3600 }, make) }).length;
  expect(size((_, tick) => at(tick * 3 + 300 * Math.sin(tick / 20), 170 * Math.cos(tick / 13)))).toBeLessThan(3600 * 6);
  expect(size(() => at(5000.5, 90))).toBeLessThan(120);
});

const circular = {};
circular.self = circular;

test.each([
  [{ inputs: [0, -1] }, /inputs\[1\].* not -1/],
  [{ inputs: [0.5] }, /not 0.5/],
  [{ inputs: [Number.NaN] }, /not NaN/],
  [{ inputs: [2 ** 31] }, /not 2147483648/],
  [{ inputs: [{}] }, /not \{\}/],
  [{ inputs: Array(2) }, /not undefined/],
  [{ inputs: [{ buttons: 0, pointer: { x: 0.3, y: 0 } }] }, /pointer.x/],
  [{ inputs: 'abc' }, /inputs must be a list/],
  [{ inputs: Array(MAX_REPLAY_TICKS + 1) }, /six hours/],
  [{ level: 7 }, /level must be text/],
  [{ level: undefined }, /level must be text/],
  [{ setUp: { seed: Number.NaN } }, /setUp.seed/],
  [{ setUp: () => 1 }, /setUp/],
  [{ notes: { seen: new Set([1]) } }, /notes.seen/],
  [{ notes: new Date(0) }, /notes/],
  [{ notes: 1n }, /not JSON data/],
  [{ levelDocument: circular }, /not JSON data/],
])('what would not read back is not written: case %#', (change, message) => {
  expect(() => encodeReplay({ level: 'a', setUp: null, inputs: [], ...change })).toThrow(message);
});

test('the released replay opens whole, and is written as it was', () => {
  const text = readFileSync(new URL('./replay-1.fixture.txt', import.meta.url), 'utf8');
  const replay = decodeReplay(text, 'replay-1.json');
  expect([replay.level, replay.inputs[59], replay.inputs[60]]).toEqual(['serene-1-1', 2, 18]);
  expect(encodeReplay(replay)).toBe(text.trim());
});

test('format 2 is read as it was written', () => {
  const { inputs } = decodeReplay(withPlayers('_BgFPC6CgQC', 'ZEGC'), 'run.json');
  const frame = [{ buttons: 1, axes: [1], pointer: { x: 10, y: -1 } }, 2];
  expect(inputs).toEqual([frame, frame]);
});

test('format 1 is read as it was written', () => {
  const text = '\uFEFF{"format":"lostgame-replay","version":1,"level":"a","setUp":null,"inputs":[5,2,0,1]}\r\n';
  expect(decodeReplay(text, 'run.json').inputs).toEqual([5, 5, 0]);
});

test.each([
  ['foreign', 'hello', /run.json: this is not a replay/],
  ['foreign', '{"format":"other"}', /not a replay/],
  ['damaged', good.slice(0, -9), /run.json.*not complete JSON/],
  ['damaged', good.replace('[0,2,3,1]', '[0,2,3]'), /no length/],
  ['damaged', good.replace('[0,2,3,1]', '[0,-2]'), /inputs.1/],
  ['damaged', good.replace('[0,2,3,1]', '[0,2000000000]'), /six hours/],
  ['newer', good.replace('"version":1', '"version":3'), /format 3/],
  ['damaged', good.replace('"version":1', '"version":0'), /version is missing or wrong/],
  ['damaged', withPlayers(), /players is missing or wrong/],
  ['damaged', withPlayers('', '', '', '', ''), /players is missing or wrong/],
  ['damaged', withPlayers('YC'), /cut short or garbled/],
  ['damaged', withPlayers('Y!E'), /cut short or garbled/],
  ['damaged', withPlayers('_'.repeat(1000)), /cut short or garbled/],
  ['damaged', withPlayers('YCG', ''), /differ in length/],
  ['damaged', withPlayers('YBE'), /buttons .* not -1/],
  ['damaged', withPlayers('ZCEA'), /lasts no ticks/],
  ['damaged', withPlayers('ZCE______A'), /six hours/],
])('a %s file is refused with its cause', (reason, text, message) => {
  expect(() => decodeReplay(text, 'run.json')).toThrow(
    expect.objectContaining({ reason, message: expect.stringMatching(message) }),
  );
});
