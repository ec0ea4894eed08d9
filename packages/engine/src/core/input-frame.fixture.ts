// For tests: input frames of every form.
import fc from 'fast-check';
import { AXIS_STEPS, type InputFrame, MAX_AXES, MAX_PLAYERS, MAX_POINTER, POINTER_STEPS } from './input-frame';

const multiple = (steps: number, limit: number): fc.Arbitrary<number> =>
  fc.oneof(fc.nat(1), fc.integer({ min: -limit * steps, max: limit * steps })).map((count) => count / steps);

const buttons = fc.oneof(fc.nat(3), fc.nat());
const place = multiple(POINTER_STEPS, MAX_POINTER);
const axes = fc.array(multiple(AXIS_STEPS, 1), { maxLength: MAX_AXES });
const pointer = fc.record({ x: place, y: place });
const player = fc.oneof(buttons, fc.record({ buttons, axes, pointer }, { requiredKeys: ['buttons'] }));

export const anyFrame: fc.Arbitrary<InputFrame> = fc.oneof(
  player,
  fc.array(player, { minLength: 1, maxLength: MAX_PLAYERS }),
);
