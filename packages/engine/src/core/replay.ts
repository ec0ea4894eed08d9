// A replay is a level, a run's set-up and each tick's input. Stepping a world that was set up the same way with those
// inputs repeats the run exactly.
import * as v from 'valibot';
import { firstDifference, stringify } from './exact-json';
import { decodeFrames, encodeFrames } from './frame-codec';
import { frameProblem, type InputFrame, MAX_BUTTONS, MAX_PLAYERS } from './input-frame';
import type { World } from './world';

const FORMAT = 'lostgame-replay';
/** Format 1 holds one player's buttons, as pairs of numbers. Format 2 holds any input frames, and a level document. */
const VERSION = 2;

/** The longest run that a replay holds: six hours. It bounds the memory that a small, damaged file can ask for. */
export const MAX_REPLAY_TICKS = 1_296_000;

/** A recorded run. `Frame` is the game's kind of input: `InputFrame` if it has axes, a pointer or several players. */
export interface Replay<Frame extends InputFrame = number> {
  /** The level's name. */
  readonly level: string;
  /** The level itself, as JSON data, for a reader who may not have it. */
  readonly levelDocument?: unknown;
  /** Whatever else the game needs to make the same world, as JSON data. */
  readonly setUp: unknown;
  /** One input for each tick. */
  readonly inputs: readonly Frame[];
  /** JSON data that the game keeps beside the run, such as its result. */
  readonly notes?: unknown;
}

type ReplayFile = Omit<Replay, 'inputs' | 'setUp'> & { setUp?: unknown } & (
    | { version: 1; inputs: number[] }
    | { version: 2; players: string[] }
  );

function fileSchema(): v.GenericSchema<unknown, ReplayFile> {
  const data = v.optional(v.unknown());
  const whole = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_BUTTONS));
  const players = v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(MAX_PLAYERS));
  return v.variant('version', [
    v.object({ version: v.literal(1), level: v.string(), setUp: v.unknown(), inputs: v.array(whole), notes: data }),
    v.object({ version: v.literal(2), level: v.string(), levelDocument: data, setUp: data, players, notes: data }),
  ]);
}

/** Why a replay could not be read. */
export class ReplayError extends Error {
  override readonly name = 'ReplayError';

  constructor(
    readonly reason: 'damaged' | 'foreign' | 'newer',
    message: string,
  ) {
    super(message);
  }
}

/** Format 1's inputs: an input, then how many ticks it lasted. */
function encodePairs(inputs: readonly number[]): number[] {
  const pairs: number[] = [];
  for (const input of inputs) {
    if (pairs.at(-2) === input) pairs[pairs.length - 1]++;
    else pairs.push(input, 1);
  }
  return pairs;
}

function* decodePairs(pairs: readonly number[]): Generator<[frame: InputFrame, ticks: number]> {
  if (pairs.length % 2 !== 0) throw new RangeError('its last input has no length');
  for (let i = 0; i < pairs.length; i += 2) yield [pairs[i], pairs[i + 1]];
}

function replayProblem({ level, levelDocument, setUp, inputs, notes }: Replay<InputFrame>): string | undefined {
  if (typeof level !== 'string') return 'level must be text.';
  if (!Array.isArray(inputs)) return 'inputs must be a list.';
  if (inputs.length > MAX_REPLAY_TICKS) return 'it is longer than six hours.';
  const tick = inputs.findIndex(frameProblem);
  if (tick >= 0) return `in inputs[${tick}], ${frameProblem(inputs[tick])}.`;
  const parts = { level, levelDocument, setUp, notes };
  try {
    return firstDifference(parts, JSON.parse(stringify(parts)), 'replay');
  } catch (error) {
    return `it is not JSON data: ${error}`;
  }
}

/**
 * The replay as JSON text, in the oldest format that holds it. What would not read back equal is refused with a
 * TypeError that names it.
 */
export function encodeReplay(replay: Replay<InputFrame>): string {
  const problem = replayProblem(replay);
  if (problem) throw new TypeError(`This replay cannot be written: ${problem}`);
  const { level, levelDocument, setUp, inputs, notes } = replay;
  if (levelDocument === undefined && setUp !== undefined && inputs.every((input) => typeof input === 'number')) {
    return stringify({ format: FORMAT, version: 1, level, setUp, inputs: encodePairs(inputs), notes });
  }
  return stringify({ format: FORMAT, version: 2, level, levelDocument, setUp, players: encodeFrames(inputs), notes });
}

/** Reads what `encodeReplay` wrote, in this release or an earlier one. Throws a ReplayError that names `file` and the cause. */
export function decodeReplay<Frame extends InputFrame = number>(text: string, file: string): Replay<Frame> {
  const damaged = (cause: string): ReplayError =>
    new ReplayError('damaged', `${file}: the replay is damaged: ${cause}.`);
  const foreign = (): ReplayError => new ReplayError('foreign', `${file}: this is not a replay.`);
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    throw text.includes(FORMAT) ? damaged('it is not complete JSON') : foreign();
  }
  if (!v.is(v.object({ format: v.literal(FORMAT) }), data)) throw foreign();
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), data)) {
    throw new ReplayError('newer', `${file}: the replay has format ${data.version}; this release reads ${VERSION}.`);
  }
  const parsed = v.safeParse(fileSchema(), data, { abortEarly: true });
  if (!parsed.success) throw damaged(`${v.getDotPath(parsed.issues[0])} is missing or wrong`);
  const { output } = parsed;
  const inputs: Frame[] = [];
  try {
    for (const [frame, ticks] of output.version === 1 ? decodePairs(output.inputs) : decodeFrames(output.players)) {
      if (inputs.length + ticks > MAX_REPLAY_TICKS) throw new RangeError('it is longer than six hours');
      for (let n = 0; n < ticks; n++) inputs.push(frame as Frame);
    }
  } catch (error) {
    throw error instanceof RangeError ? damaged(error.message) : error;
  }
  const { level, levelDocument, setUp, notes } = output;
  return { level, setUp, inputs, notes, ...(levelDocument !== undefined && { levelDocument }) };
}

/** Steps the world through the replay's inputs, from the world's current tick to the end. */
export function runReplay(world: World, { inputs }: Pick<Replay<InputFrame>, 'inputs'>): void {
  while (world.tick < inputs.length) world.step(inputs[world.tick]);
}
