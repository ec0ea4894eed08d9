import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createWorld, defineActions, defineResource } from '.';
import { anyFrame } from './input-frame.fixture';

const Controls = defineActions(['fire', 'jump'], { axes: ['aimX', 'aimY'], pointer: true });
const Seen = defineResource('Seen', () => ({ sum: 0 }));

function hashAfter(...frames) {
  const world = createWorld();
  for (const frame of frames) world.step(frame);
  return world.hash();
}

test('each player has their own buttons, axes and pointer', () => {
  const world = createWorld();
  const seen = [];
  world.system('think', () => {
    const read = (player: number) => {
      const input = world.input(Controls, player);
      return [input.pressed('fire'), input.released('fire'), input.axis('aimY'), input.pointer()];
    };
    seen.push([read(0), read(3)]);
  });
  const fire = Controls.pack('fire');
  world.step([fire, 0, 0, Controls.frame({ buttons: fire, axes: { aimY: -0.5 }, pointer: { x: 3, y: -4.25 } })]);
  world.step(fire);
  expect(seen).toEqual([
    [
      [true, false, 0, undefined],
      [true, false, -0.5, { x: 3, y: -4.25 }],
    ],
    [
      [false, false, 0, undefined],
      [false, true, 0, undefined],
    ],
  ]);
});

test('frame() rounds, keeps within range, and gives the short form when it can', () => {
  expect(Controls.frame({ axes: { aimX: 7, aimY: 0.1 }, pointer: { x: 10.3, y: -0.01 } })).toStrictEqual({
    buttons: 0,
    axes: [1, 26 / 256],
    pointer: { x: 10.25, y: 0 },
  });
  expect(Controls.frame({ buttons: 2, axes: { aimX: 0.001 } })).toBe(2);
  expect(() => Controls.frame({ axes: { aimX: Number.NaN } })).toThrow(/an axis .* not NaN/);
  expect(() => Controls.frame({ axes: { aimZ: 1 } })).toThrow(/no axis "aimZ"/);
  expect(() => Controls.frame({ fire: true })).toThrow(/fire/);
});

test('frames that mean the same hash alike, and any other difference shows', () => {
  const same = [5, [5], [5, 0, 0], { buttons: 5 }, [{ buttons: 5, axes: [0, 0] }, { buttons: 0 }]];
  expect(new Set(same.map((frame) => hashAfter(frame))).size).toBe(1);
  const different = [
    5,
    [0, 5],
    [0, 0, 5],
    { buttons: 5, axes: [1] },
    { buttons: 5, axes: [0, 1] },
    { buttons: 5, pointer: { x: 0, y: 0 } },
    { buttons: 5, pointer: { x: 0, y: 0.125 } },
  ];
  expect(new Set(different.map((frame) => hashAfter(frame))).size).toBe(different.length);
});

test('a snapshot holds every player’s input, through hit-stop too', () => {
  const make = () => {
    const world = createWorld();
    world.system('think', () => {
      for (const player of [0, 1, 2, 3]) {
        const input = world.input(Controls, player);
        world.resource(Seen).sum += Number(input.pressed('jump')) + input.axis('aimX') + (input.pointer()?.x ?? 0);
        if (input.pressed('fire')) world.hold(2);
      }
    });
    return world;
  };
  const frames = fc.array(anyFrame, { maxLength: 8 });
  fc.assert(
    fc.property(frames, frames, frames, (before, detour, after) => {
      const [world, other] = [make(), make()];
      for (const frame of before) world.step(frame);
      for (const frame of detour) other.step(frame);
      other.restore(world.snapshot());
      for (const frame of after) {
        expect(other.hash()).toBe(world.hash());
        for (const each of [world, other]) each.step(frame);
      }
    }),
    { seed: 5 },
  );
});

test('a world keeps no hold on the caller’s frame', () => {
  const world = createWorld();
  const frame = { buttons: 0, axes: [1], pointer: { x: 1, y: 2 } };
  world.step(frame);
  const hash = world.hash();
  frame.pointer.x = 9;
  frame.axes[0] = 0;
  expect(world.hash()).toBe(hash);
});

test.each([
  [{}, /not \{\}/],
  [{ jump: true }, /not \{jump\}/],
  [{ buttons: 1, axis: [1] }, /not \{buttons, axis\}/],
  ['jump', /not "jump"/],
  [['jump'], /not "jump"/],
  [null, /not null/],
  [true, /not true/],
  [() => 1, /not a function/],
  [Number.NaN, /not NaN/],
  [1.5, /not 1.5/],
  [-1, /not -1/],
  [2 ** 31, /not 2147483648/],
  [2 ** 32, /not 4294967296/],
  [[], /1 to 4 players, not 0/],
  [[0, 0, 0, 0, 0], /1 to 4 players, not 5/],
  [[0, undefined], /not undefined/],
  [[[0]], /not a list of 1/],
  [{ buttons: '1' }, /buttons .* not "1"/],
  [{ buttons: 0, axes: [0.3] }, /an axis .* not 0.3/],
  [{ buttons: 0, axes: [2] }, /an axis .* not 2/],
  [{ buttons: 0, axes: Array(9).fill(0) }, /up to 8/],
  [{ buttons: 0, pointer: null }, /pointer must be/],
  [{ buttons: 0, pointer: { x: 1 } }, /pointer.y .* not undefined/],
  [{ buttons: 0, pointer: { x: Infinity, y: 0 } }, /pointer.x .* not Infinity/],
])('step(%o) is refused, and the world is as it was', (input, message) => {
  const world = createWorld();
  const before = world.hash();
  expect(() => world.step(input)).toThrow(message);
  expect(world.hash()).toBe(before);
});

test('asking for a player, an axis or a pointer that cannot exist is an error', () => {
  const world = createWorld();
  expect(() => world.input(Controls, 4)).toThrow(/0 to 3, not 4/);
  expect(() => world.input(Controls).axis('fire')).toThrow(/no axis "fire"/);
  expect(() => world.input(defineActions(['jump'])).pointer()).toThrow(/pointer: true/);
});
