// What a tick is given from outside: each player's buttons, axes and pointer, as plain data. Analog values are
// quantised, so that a replay stores exactly what the simulation saw in a few characters.

export const MAX_PLAYERS = 4;
export const MAX_AXES = 8;
/** Steps from an axis's centre to either end. */
export const AXIS_STEPS = 256;
/** Steps in one world unit. */
export const POINTER_STEPS = 8;
/** World units from the origin. */
export const MAX_POINTER = 1 << 24;
export const MAX_BUTTONS = 0x7fff_ffff;

/** A point in world units. */
export interface PointerPosition {
  readonly x: number;
  readonly y: number;
}

/** One player's input for a tick, with its analog parts. `frame`, on a game's actions, makes one. */
export interface AnalogInput {
  /** A bit for each action that is held. */
  readonly buttons: number;
  /** Up to 8 values from -1 to 1, in steps of 1/256, in the order of their names. One left out is 0. */
  readonly axes?: readonly number[];
  /** In steps of 1/8. It is left out while the player points at nothing. */
  readonly pointer?: PointerPosition;
}

/** One player's input for a tick. A number is short for `{ buttons }`. */
export type PlayerInput = number | AnalogInput;

/** A tick's whole input: the first player's, or a list of one to four players'. A player left out holds nothing. */
export type InputFrame = PlayerInput | readonly PlayerInput[];

export function playersOf(frame: InputFrame): readonly PlayerInput[] {
  return Array.isArray(frame) ? frame : [frame as PlayerInput];
}

export function longForm(input: PlayerInput): AnalogInput {
  return typeof input === 'number' ? { buttons: input } : input;
}

/** The nearest step within ±`limit`. Adding 0 turns -0 into 0. */
export function quantise(value: number, steps: number, limit: number): number {
  return Math.round(Math.min(Math.max(value, -limit), limit) * steps) / steps + 0;
}

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'object' && value !== null) return `{${Object.keys(value).slice(0, 8).join(', ')}}`;
  return typeof value === 'function' ? 'a function' : String(value);
}

function isMask(value: unknown): boolean {
  return typeof value === 'number' && (value & MAX_BUTTONS) === value;
}

function stepProblem(name: string, value: unknown, steps: number, limit: number): string | undefined {
  if (typeof value === 'number' && quantise(value, steps, limit) === value) return undefined;
  return `${name} must be a multiple of 1/${steps} from -${limit} to ${limit}, not ${describe(value)}; the actions' frame() rounds it`;
}

function hasOnly(value: unknown, keys: readonly string[]): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return false;
  return keys[0] in value && Object.keys(value).every((key) => keys.includes(key));
}

function playerProblem(input: unknown): string | undefined {
  if (typeof input === 'number') {
    return isMask(input) ? undefined : `buttons must be a whole number from 0 to ${MAX_BUTTONS}, not ${input}`;
  }
  if (!hasOnly(input, ['buttons', 'axes', 'pointer'])) {
    return `a player's input is a number from the actions' pack(), or {buttons, axes, pointer}, not ${describe(input)}`;
  }
  const { buttons, axes = [], pointer } = input;
  if (!isMask(buttons)) return `buttons must be a whole number from 0 to ${MAX_BUTTONS}, not ${describe(buttons)}`;
  if (!Array.isArray(axes) || axes.length > MAX_AXES) {
    return `axes must be a list of up to ${MAX_AXES} numbers, not ${describe(axes)}`;
  }
  for (const value of axes) {
    const problem = stepProblem('an axis', value, AXIS_STEPS, 1);
    if (problem) return problem;
  }
  if (pointer === undefined) return undefined;
  if (!hasOnly(pointer, ['x', 'y'])) return `pointer must be {x, y}, not ${describe(pointer)}`;
  return (
    stepProblem('pointer.x', pointer.x, POINTER_STEPS, MAX_POINTER) ??
    stepProblem('pointer.y', pointer.y, POINTER_STEPS, MAX_POINTER)
  );
}

/** Why this is not an input frame, or undefined if it is one. Worlds and replays accept exactly the same frames. */
export function frameProblem(frame: unknown): string | undefined {
  if (!Array.isArray(frame)) return playerProblem(frame);
  if (frame.length < 1 || frame.length > MAX_PLAYERS) {
    return `a frame holds 1 to ${MAX_PLAYERS} players, not ${frame.length}`;
  }
  for (const input of frame) {
    const problem = playerProblem(input);
    if (problem) return problem;
  }
  return undefined;
}

function copyPlayer(input: PlayerInput): PlayerInput {
  if (typeof input === 'number') return input;
  const { buttons, axes, pointer } = input;
  return { buttons, ...(axes && { axes: [...axes] }), ...(pointer && { pointer: { x: pointer.x, y: pointer.y } }) };
}

/** Checks a frame and copies it, so that it can be kept even if the caller reuses its objects. */
export function acceptFrame<Frame extends InputFrame>(frame: Frame): Frame {
  if (isMask(frame)) return frame;
  const problem = frameProblem(frame);
  if (problem) throw new TypeError(`A tick cannot take this input: ${problem}.`);
  return (Array.isArray(frame) ? frame.map(copyPlayer) : copyPlayer(frame as PlayerInput)) as Frame;
}
