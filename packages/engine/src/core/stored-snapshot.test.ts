import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  ChildOf,
  createWorld,
  decodeSnapshot,
  defineActions,
  defineComponent,
  definePlugin,
  defineResource,
  defineShared,
  encodeSnapshot,
  NO_ENTITY,
  Position,
  SnapshotError,
} from '.';
import { hashOf } from './hasher';

function errorOf(text, world) {
  const hash = world.hash();
  try {
    decodeSnapshot(text, world);
  } catch (error) {
    expect(error).toBeInstanceOf(SnapshotError);
    expect(world.hash()).toBe(hash);
    return error;
  }
  throw new Error('It was accepted.');
}

const Controls = defineActions(['spawn', 'cull', 'rewind']);
const Spark = defineComponent('Spark', { colour: 'red', lit: false, from: NO_ENTITY }, { entities: ['from'] });
const Diary = defineResource('Diary', () => ({ pages: [], last: undefined }));
const Fuel = defineResource('Fuel', () => ({ used: 0 }), { rewind: false });

/** It meets its components and resources only as it is played. */
function sparkler(seed = 1) {
  const world = createWorld({ seed });
  const when = () => world.input(Controls).held('rewind') && ++world.resource(Fuel).used > 0;
  world.allowRewind({ ticks: 12, every: 2, when });
  world.system('think', () => {
    const input = world.input(Controls);
    if (input.pressed('cull')) world.despawn(world.first(Spark));
    if (input.held('spawn')) {
      const from = world.first(Spark);
      const spark = Spark({ colour: world.random.pick(['red', 'blue']), lit: world.random.chance(0.5), from });
      world.spawn(Position({ x: world.random.next() }), spark, ChildOf({ parent: from }));
      const diary = world.resource(Diary);
      diary.last = { time: world.time };
      diary.pages.push(diary.last);
    }
    world.each([Position], (at) => void at.x++);
  });
  return world;
}

function played(...inputs) {
  const world = sparkler();
  for (const input of inputs) world.step(input);
  return world;
}

test('a run that is stored and taken up by a fresh world at every tick equals the uninterrupted run', () => {
  const property = fc.property(fc.array(fc.nat(7), { minLength: 20, maxLength: 30 }), (inputs) => {
    const whole = sparkler();
    let resumed = sparkler();
    for (const input of inputs) {
      const text = encodeSnapshot(resumed.snapshot());
      resumed = sparkler(2);
      resumed.restore(decodeSnapshot(text, resumed));
      for (const world of [whole, resumed]) world.step([input, { buttons: 0, axes: [input / 8] }]);
      expect(resumed.hash()).toBe(whole.hash());
    }
  });
  fc.assert(property, { seed: 3, numRuns: 6 });
});

test('a component that is only in the rewind history survives being stored twice', () => {
  const whole = played(1, 0, 0, 2, 0);
  let resumed = whole;
  for (const fresh of [sparkler(), sparkler()]) {
    fresh.restore(decodeSnapshot(encodeSnapshot(resumed.snapshot()), fresh));
    resumed = fresh;
  }
  for (const world of [whole, resumed]) for (const input of [4, 4]) world.step(input);
  expect([resumed.rows(Spark).length, resumed.hash()]).toEqual([1, whole.hash()]);
});

test('values that JSON cannot hold come back as they were', () => {
  const odd = () => ({
    numbers: [-0, Infinity, -Infinity, Number.NaN, 5e-324, 12n],
    absent: [undefined, null, new Array(2)],
    typed: [Float32Array.of(0.1, -0), Uint8Array.of(255), BigInt64Array.of(-1n)],
    lookalikes: [{ link: ['Diary'] }, { hole: true }, '-0', '\ud800'],
  });
  const world = sparkler();
  const entity = world.spawn(Position({ x: -0, y: -Infinity }), Spark({ colour: 'Infinity' }));
  Object.assign(world.resource(Diary), { pages: [world.resource(Diary)], last: odd() });
  const other = sparkler();
  other.restore(decodeSnapshot(encodeSnapshot(world.snapshot()), other));
  expect(other.resource(Diary).last).toStrictEqual(odd());
  expect(other.resource(Diary).pages[0]).toBe(other.resource(Diary));
  expect([other.get(entity, Position), other.get(entity, Spark).colour]).toEqual([{ x: -0, y: -Infinity }, 'Infinity']);
});

test('what stands still adds little to a stored history', () => {
  const lengthAfter = (ticks) => {
    const world = createWorld();
    world.allowRewind({ ticks: 100, every: 1, when: () => false });
    for (let count = 0; count < 500; count++) world.spawn(Position({ x: world.random.next() }));
    world.system('move', () => void world.get(world.first(Position), Position).x++);
    for (let tick = 0; tick < ticks; tick++) world.step();
    return encodeSnapshot(world.snapshot()).length;
  };
  expect(lengthAfter(100)).toBeLessThan(2 * lengthAfter(0));
});

describe('a snapshot from other rules', () => {
  const Plan = defineShared('Plan');
  function make({ rules = 'caves 1', fields = { hp: 3 }, purse = { coins: 0 }, plan = { a: 1, b: [2] }, more } = {}) {
    const world = createWorld({ rules });
    world.share(Plan, plan);
    world.spawn(defineComponent('Vigour', fields)());
    world.resource(defineResource('Purse', () => ({ ...purse })));
    world.system('think', () => {});
    more?.(world);
    return world;
  }
  const text = encodeSnapshot(make().snapshot());

  test('is not one whose shared data only has its keys in another order', () => {
    expect(decodeSnapshot(text, make({ plan: { b: [2], a: 1 } })).tick).toBe(0);
  });

  test.each([
    [{ rules: 'caves 2' }, 'the name of the rules is "caves 1" in the snapshot and "caves 2" in this world'],
    [{ fields: { hp: 3, armour: 0 } }, 'Vigour.armour is only in this world'],
    [{ fields: {} }, 'Vigour.hp is only in the snapshot'],
    [{ fields: { hp: 'full' } }, 'Vigour.hp is field 1 (number, default 3) in the snapshot and field 1 (string'],
    [{ purse: { coins: 0, gems: 0 } }, 'Purse.gems is only in this world'],
    [{ purse: { coins: 5 } }, 'the starting value of Purse differs'],
    [{ plan: { a: 1, b: [3] } }, 'the shared resource Plan differs'],
    [{ more: (world) => world.spawn(Position()) }, 'the component Position is only in this world'],
    [{ more: (world) => world.resource(Fuel).used++ }, 'the resource Fuel is only in this world'],
    [{ more: (world) => world.use(definePlugin('wind', [], () => {})) }, 'the plugin wind is only in this world'],
    [{ more: (world) => world.system('think', () => {}) }, 'the list of systems in the phase think'],
    [{ more: (world) => world.allowRewind({ ticks: 9, every: 3, when: () => false }) }, 'the rewind is only in'],
  ])('is refused by name: %#', (change, message) => {
    const error = errorOf(text, make(change));
    expect([error.reason, error.message]).toEqual(['rules', expect.stringContaining(message)]);
  });
});

describe('bad text', () => {
  const text = encodeSnapshot(played(1, 1, 0, 1).snapshot());

  /** With a checksum that fits, as a faulty tool would write it. */
  function altered(change) {
    const data = JSON.parse(text);
    change(data.run, data.run.keyframes.at(-1));
    return JSON.stringify({ ...data, checksum: hashOf(JSON.stringify(data.run)) });
  }

  test('is not text with a byte-order mark and other spacing', () => {
    const tidied = `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}\n`;
    expect(decodeSnapshot(tidied, sparkler()).tick).toBe(4);
  });

  test.each([
    ['foreign', 'not a stored snapshot', () => null],
    ['foreign', 'not a stored snapshot', () => '{"format":"lostgame-replay"}'],
    ['damaged', 'not complete JSON', () => text.slice(0, -9)],
    ['damaged', 'checksum', () => text.replace('"tick":4', '"tick":5')],
    ['damaged', 'damaged', () => text.replace('"tick":4', `"tick":${'['.repeat(1e5)}${']'.repeat(1e5)}`)],
    ['newer', 'format 2', () => text.replace('"version":1', '"version":2')],
    ['oversized', '32,000,000', () => text.padEnd(32_000_001)],
    ['damaged', 'tick is missing or wrong', () => altered((run) => Object.assign(run, { tick: -1 }))],
    ['damaged', 'list of entities', () => altered((_, last) => last.roster.free.push(99))],
    ['damaged', 'does not exist', () => altered((_, last) => last.blocks.push(['Position', [99], []]))],
    ['damaged', 'value for no entity', () => altered((_, last) => last.blocks.push(['Position', null, [99, 1]]))],
    ['damaged', 'Position.x must be', () => altered((_, last) => last.blocks.push(['Position', null, [0, 'NaN']]))],
    ['damaged', 'Diary is wrong', () => altered((_, last) => last.resources.push(['Diary', false, 5]))],
    [
      'damaged',
      'points to nothing',
      () =>
        altered((_, last) =>
          last.resources.push(['Diary', false, { object: { last: { link: ['Diary', '__proto__'] } } }]),
        ),
    ],
    [
      'rules',
      'the component Ghost is only in the snapshot',
      () =>
        altered((run, last) => {
          run.rules.components.push(['Ghost', []]);
          last.blocks.push(['Ghost', [1], []]);
        }),
    ],
    [
      'oversized',
      'values',
      () =>
        altered((_, last) => {
          const again = new Array(2000).fill(['Position', null, []]);
          last.blocks.push(['Position', Array.from({ length: 5000 }, (_, row) => row + 1), []], ...again);
        }),
    ],
  ])('is refused as %s: %s', (reason, message, make) => {
    const error = errorOf(make(), sparkler());
    expect([error.reason, error.message]).toEqual([reason, expect.stringContaining(message)]);
  });
});
