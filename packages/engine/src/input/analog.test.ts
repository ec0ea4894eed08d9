import { expect, test } from 'vitest';
import { defineActions } from '../core';
import { createInput, joinPlayers, MOUSE, PAD, PAD_AXIS } from '.';
import { FakePage, fakeElement, send } from './page.fixture';

const Controls = defineActions(['fire', 'drop', 'cancel'], { axes: ['aimX', 'aimY', 'power'], pointer: true });
const [FIRE, DROP, CANCEL] = Controls.names.map(Controls.bit);
const BINDINGS = { keyboard: { fire: [MOUSE.left], drop: [MOUSE.right] }, pad: { fire: [PAD.south], drop: [] } };
const stage = { toWorld: (x, y) => ({ x: x / 2, y: y / 2 }) };

function open(options = {}, page = new FakePage(), controls = Controls) {
  const input = createInput(controls, BINDINGS, { host: page, cancel: 'cancel', ...options });
  const point = (type, clientX, fields = {}, target = page) =>
    send(target, `pointer${type}`, {
      pointerId: 1,
      pointerType: 'mouse',
      button: -1,
      buttons: 0,
      clientX,
      clientY: 0,
      ...fields,
    });
  /** The buttons and the pointer's x of the next ticks. */
  const ticks = (count: number) =>
    Array.from({ length: count }, () => {
      const frame = input.sample(stage);
      return [frame.buttons ?? frame, frame.pointer?.x];
    });
  return { page, input, point, ticks };
}

const LEFT_DOWN = { button: 0, buttons: 1 };
const LEFT_UP = { button: 0, buttons: 0 };

test('the pointer is in the world from its first move until it leaves, or a pad is used', () => {
  const { page, point, ticks } = open();
  expect(ticks(1)).toEqual([[0, undefined]]);
  point('move', 41);
  expect(ticks(1)).toEqual([[0, 20.5]]);
  point('out', 41);
  expect(ticks(1)).toEqual([[0, undefined]]);
  point('move', 42);
  page.plugIn().buttons[0].pressed = true;
  expect(ticks(1)).toEqual([[FIRE, undefined]]);
});

test('clicks between two ticks are each seen where they were made', () => {
  const { point, ticks } = open();
  for (const x of [10, 50]) {
    point('down', x, LEFT_DOWN);
    point('up', x + 2, LEFT_UP);
  }
  point('move', 90);
  expect(ticks(5)).toEqual([
    [FIRE, 5],
    [0, 6],
    [FIRE, 25],
    [0, 26],
    [0, 45],
  ]);
});

test('a second button is heard during a drag, and opens no menu', () => {
  const { page, point, ticks } = open();
  point('down', 10, LEFT_DOWN);
  ticks(1);
  point('move', 10, { button: 2, buttons: 3 });
  expect(send(page, 'contextmenu').defaultPrevented).toBe(true);
  expect(ticks(1)).toEqual([[FIRE | DROP, 5]]);
});

test('a click in a menu or outside the area is not the game’s, even if dragged in', () => {
  const { input, point, ticks } = open();
  input.setEnabled(false);
  point('down', 10, LEFT_DOWN);
  expect(ticks(1)).toEqual([[0, undefined]]);
  input.setEnabled(true);
  point('move', 20, { buttons: 1 });
  expect(ticks(1)).toEqual([[0, 10]]);
  const framed = open({ area: fakeElement() });
  framed.point('down', 10, LEFT_DOWN);
  expect(framed.ticks(1)).toEqual([[0, 5]]);
});

test('the first finger is the left button, and points until the tick that sees it lift', () => {
  const { point, ticks } = open();
  point('down', 10, { ...LEFT_DOWN, pointerType: 'touch' });
  point('down', 80, { ...LEFT_DOWN, pointerType: 'touch', pointerId: 2 });
  point('up', 12, { ...LEFT_UP, pointerType: 'touch' });
  expect(ticks(3)).toEqual([
    [FIRE, 5],
    [0, 6],
    [0, undefined],
  ]);
});

test.each(['pointercancel', 'blur'])('%s ends a drag as a cancel', (type) => {
  const { page, point, ticks } = open();
  point('down', 10, LEFT_DOWN);
  ticks(1);
  send(page, type, { pointerId: 1 });
  expect(ticks(1)).toEqual([[CANCEL, undefined]]);
});

test('without a pointer, mouse buttons are plain bits and a finger is nothing', () => {
  const { input, point } = open({}, new FakePage(), defineActions(Controls.names));
  point('down', 10, { ...LEFT_DOWN, pointerType: 'touch' });
  expect(input.sample()).toBe(0);
  point('down', 10, LEFT_DOWN);
  expect(input.sample()).toBe(FIRE);
});

test('a stick rests in its dead zone, keeps its angle outside it, and tilts at most fully', () => {
  const { page, input } = open({ axes: { power: PAD_AXIS.rightTrigger } });
  const pad = page.plugIn();
  const read = (x: number, y: number) => {
    pad.axes = [0, 0, x, y];
    return input.sample(stage);
  };
  expect(read(0.1, -0.1)).toBe(0);
  const [x, y] = read(0.8, 0.1).axes;
  expect(y / x).toBeCloseTo(1 / 8, 2);
  pad.buttons[7].value = 0.25;
  expect(read(1, -1).axes).toEqual([181 / 256, -181 / 256, 0.25]);
  input.setEnabled(false);
  expect(read(1, 1)).toBe(0);
});

test('each player keeps their own pad when another is unplugged or plugged in', () => {
  const page = new FakePage();
  const players = joinPlayers([0, 1].map((pad) => open({ pad }, page).input));
  const [first, second] = [page.plugIn(), page.plugIn()];
  second.buttons[0].pressed = true;
  expect(players.sample(stage)).toEqual([0, FIRE]);
  first.connected = false;
  expect(players.sample(stage)).toEqual([0, FIRE]);
  page.plugIn().axes = [0, 0, 1, 0];
  expect(players.sample(stage)).toEqual([{ buttons: 0, axes: [1, 0, 0] }, FIRE]);
});

test('a touch stick tilts from where the finger landed, and its release still has the tilt', () => {
  const { input, point } = open();
  const element = fakeElement();
  input.bindStick(element, { x: 'aimX', y: 'aimY', action: 'fire', radius: 40 });
  point('down', 70, { pointerType: 'touch' }, element);
  point('move', 50, { pointerType: 'touch' });
  point('up', 50, { pointerType: 'touch' });
  const axes = [-0.5, 0, 0];
  expect([1, 2, 3].map(() => input.sample(stage))).toEqual([{ buttons: FIRE, axes }, { buttons: 0, axes }, 0]);
});

test('a set-up that could never work is an error', () => {
  expect(() => open({ axes: { aimZ: 'axis0' } })).toThrow(/"aimZ"/);
  expect(() => open({ axes: { aimX: PAD.stickLeft } })).toThrow(/"axis0-"/);
  expect(() => open({ pad: 4 })).toThrow(/0 to 3, not 4/);
  expect(() => open().input.sample()).toThrow(/needs the stage/);
  expect(() => open().input.bindStick(fakeElement(), { x: 'aimX', y: 'fire' })).toThrow(/"fire"/);
  expect(() => joinPlayers([])).toThrow(/1 to 4 players/);
});

test('a game that takes no pad leaves its bindings out', () => {
  const input = createInput(Controls, { keyboard: BINDINGS.keyboard }, { host: new FakePage() });
  expect(input.bindings).toEqual({ keyboard: BINDINGS.keyboard, pad: { fire: [], drop: [] } });
});
