import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeReplay, encodeReplay } from '.';

const good = encodeReplay({ level: 'a', setUp: { seed: 1 }, inputs: [0, 0, 3] });

test('any inputs survive the round trip', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.nat(2), fc.nat())), (inputs) => {
      const replay = { level: 'cave', setUp: { seed: 4 }, inputs, notes: { score: 1 } };
      expect(decodeReplay(encodeReplay(replay), 'run.json')).toEqual(replay);
    }),
    { seed: 3 },
  );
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
  ['newer', good.replace('"version":1', '"version":2'), /format 2/],
])('a %s file is refused with its cause', (reason, text, message) => {
  expect(() => decodeReplay(text, 'run.json')).toThrow(
    expect.objectContaining({ reason, message: expect.stringMatching(message) }),
  );
});
