// A replay is a level's name, a run's set-up and each tick's input. Stepping a world that was set up the same way
// with those inputs repeats the run exactly.
import * as v from 'valibot';
import type { World } from './world';

const FORMAT = 'lostgame-replay';
const VERSION = 1;
/** Six hours of play. It bounds the memory that a small, damaged file can ask for. */
const MOST_TICKS = 6 * 60 * 60 * 60;

/** A recorded run. */
export interface Replay {
  readonly level: string;
  /** Whatever else the game needs to make the same world, as JSON data. */
  readonly setUp: unknown;
  /** One input for each tick. */
  readonly inputs: readonly number[];
  /** JSON data that the game keeps beside the run, such as its result. */
  readonly notes?: unknown;
}

function fileSchema(): v.GenericSchema<unknown, { level: string; setUp: unknown; inputs: number[]; notes?: unknown }> {
  return v.object({
    version: v.literal(VERSION),
    level: v.string(),
    setUp: v.unknown(),
    inputs: v.array(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(0x7fff_ffff))),
    notes: v.optional(v.unknown()),
  });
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

/** The replay as JSON text. Inputs are stored in pairs: an input, then how many ticks it lasted. */
export function encodeReplay({ level, setUp, inputs, notes }: Replay): string {
  const runs: number[] = [];
  for (const input of inputs) {
    if (runs.at(-2) === input) runs[runs.length - 1]++;
    else runs.push(input, 1);
  }
  return JSON.stringify({ format: FORMAT, version: VERSION, level, setUp: setUp ?? null, inputs: runs, notes });
}

/** Reads what `encodeReplay` wrote. Throws a ReplayError that names `file` and the cause. */
export function decodeReplay(text: string, file: string): Replay {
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
  const { level, setUp, inputs: runs, notes } = parsed.output;
  if (runs.length % 2 !== 0) throw damaged('its last input has no length');
  const inputs: number[] = [];
  for (let i = 0; i < runs.length; i += 2) {
    if (inputs.length + runs[i + 1] > MOST_TICKS) throw damaged('it is longer than six hours');
    for (let n = 0; n < runs[i + 1]; n++) inputs.push(runs[i]);
  }
  return { level, setUp, inputs, notes };
}

/** Steps the world through the replay's inputs, from the world's current tick to the end. */
export function runReplay(world: World, { inputs }: Pick<Replay, 'inputs'>): void {
  while (world.tick < inputs.length) world.step(inputs[world.tick]);
}
