// A run's inputs as two lists of numbers, which compress better apart: the buttons, and the motion of analog controls.
import type { PlayerInput } from '@lostgame/engine';
import { checkLimit } from './limits';
import { LinkError } from './link-error';
import { NumberReader, writeNumbers } from './numbers';

/** The steps in one unit. They are the engine's, but stated here because the format must not follow a change. */
const STEPS = { pointer: 8, axis: 256 };
const MAX_POINTER = 1 << 24;
const MAX_AXES = 8;
/** An input's shape is its buttons times this, plus twice its count of axes, plus one if it has a pointer. */
const BUTTON_SCALE = 32;
const MAX_BUTTONS = 0xffff;

function partsOf(input: PlayerInput): Exclude<PlayerInput, number> {
  return typeof input === 'number' ? { buttons: input } : input;
}

/** Channels 0 and 1 are the pointer's, and the axes follow. */
function channelsOf(shape: number): number[] {
  const axes = Array.from({ length: (shape % BUTTON_SCALE) >> 1 }, (_, axis) => 2 + axis);
  return shape % 2 === 1 ? [0, 1, ...axes] : axes;
}

function shapeOf(input: PlayerInput): number {
  const { buttons, axes = [], pointer } = partsOf(input);
  // A stick is the first two axes of four, so the rest need not be stored.
  const used = axes.findLastIndex((value) => value !== 0) + 1;
  return buttons * BUTTON_SCALE + 2 * Math.min(axes.length, used + (used % 2)) + (pointer ? 1 : 0);
}

function stepsOf(input: PlayerInput, channel: number): number {
  const { axes = [], pointer = { x: 0, y: 0 } } = partsOf(input);
  return channel < 2 ? (channel === 0 ? pointer.x : pointer.y) * STEPS.pointer : axes[channel - 2] * STEPS.axis;
}

/** `values` are in steps, by channel. Axes are filled up to the four of format 1's game. */
function inputOf(shape: number, values: readonly number[]): PlayerInput {
  const buttons = Math.floor(shape / BUTTON_SCALE);
  if (shape % BUTTON_SCALE === 0) return buttons;
  const count = (shape % BUTTON_SCALE) >> 1;
  const axes = Array.from({ length: Math.max(4, count) }, (_, axis) =>
    axis < count ? values[2 + axis] / STEPS.axis : 0,
  );
  const pointer = { x: values[0] / STEPS.pointer, y: values[1] / STEPS.pointer };
  return { buttons, ...(count > 0 && { axes }), ...(shape % 2 === 1 && { pointer }) };
}

function isShape(shape: number): boolean {
  return shape >= 0 && shape < (MAX_BUTTONS + 1) * BUTTON_SCALE && (shape % BUTTON_SCALE) >> 1 <= MAX_AXES;
}

function isInRange(channel: number, steps: number): boolean {
  return Number.isInteger(steps) && Math.abs(steps) <= (channel < 2 ? MAX_POINTER * STEPS.pointer : STEPS.axis);
}

/**
 * A stretch is some ticks of one shape. The first list has each stretch's shape, and then each one's ticks. The second
 * has, for each stretch and each of its channels in turn, the change in every tick.
 */
export function packInputs(inputs: readonly PlayerInput[]): [stretches: Uint8Array, motion: Uint8Array] {
  checkLimit('ticks', inputs.length);
  const shapes = inputs.map(shapeOf);
  const stretches = { shapes: [] as number[], ticks: [] as number[] };
  const motion: number[] = [];
  const last: number[] = Array(2 + MAX_AXES).fill(0);
  for (let start = 0, end = 0; start < inputs.length; start = end) {
    const shape = shapes[start];
    if (!Number.isInteger(shape) || !isShape(shape))
      throw new LinkError('unplayable', `tick ${start} has no such input`);
    while (shapes[end] === shape) end++;
    stretches.shapes.push(shape);
    stretches.ticks.push(end - start);
    for (const channel of channelsOf(shape)) {
      for (let tick = start; tick < end; tick++) {
        const steps = stepsOf(inputs[tick], channel);
        if (!isInRange(channel, steps)) throw new LinkError('unplayable', `tick ${tick} has no such input`);
        motion.push(steps - last[channel]);
        last[channel] = steps;
      }
    }
  }
  return [writeNumbers([...stretches.shapes, ...stretches.ticks]), writeNumbers(motion)];
}

export function unpackInputs(stretchBytes: Uint8Array, motionBytes: Uint8Array): PlayerInput[] {
  const stretches = new NumberReader(stretchBytes).rest();
  const count = stretches.length / 2;
  if (!Number.isInteger(count)) throw new LinkError('altered');
  const motion = new NumberReader(motionBytes);
  const inputs: PlayerInput[] = [];
  const last: number[] = Array(2 + MAX_AXES).fill(0);
  for (let index = 0; index < count; index++) {
    const [shape, ticks] = [stretches[index], stretches[count + index]];
    if (!isShape(shape) || ticks < 1) throw new LinkError('altered');
    checkLimit('ticks', inputs.length + ticks);
    const rows = Array.from({ length: ticks }, (): number[] => []);
    for (const channel of channelsOf(shape)) {
      for (const row of rows) {
        last[channel] += motion.next();
        if (!isInRange(channel, last[channel])) throw new LinkError('altered');
        row[channel] = last[channel];
      }
    }
    for (const row of rows) inputs.push(inputOf(shape, row));
  }
  if (!motion.isDone) throw new LinkError('altered');
  return inputs;
}
