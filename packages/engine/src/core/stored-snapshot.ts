// Snapshots as text, for another process or another day. The text is JSON: the rules that made the run, and its
// keyframes from the oldest in the rewind history to the present.
import * as v from 'valibot';
import { hashOf } from './hasher';
import { History } from './history';
import { MAX_AXES, MAX_BUTTONS, MAX_PLAYERS } from './input-frame';
import type { SavedInput } from './input-state';
import {
  BLANK,
  decodeKeyframes,
  encodeKeyframe,
  encodeResources,
  ResourceDecoder,
  type StoredKeyframe,
  type StoredResource,
} from './keyframe-codec';
import { expectSnapshot, type Keyframe, type Snapshot } from './snapshot';
import { damaged, SnapshotError } from './snapshot-error';
import { bindRules, describeRules, type StoredRules } from './snapshot-rules';
import type { World } from './world';

const FORMAT = 'lostgame-snapshot';
const VERSION = 1;
/** In characters. */
const MAX_LENGTH = 32_000_000;
/** Short text can describe many large keyframes, so the values that they hold are bounded too. */
const MAX_VALUES = 16_000_000;

interface StoredRun {
  readonly rules: StoredRules;
  readonly tick: number;
  readonly input: SavedInput;
  readonly rewinding: boolean;
  readonly keyframes: readonly StoredKeyframe[];
  readonly kept: readonly StoredResource[];
}

function runSchema(): v.GenericSchema<unknown, StoredRun> {
  const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
  const finite = v.pipe(v.number(), v.finite());
  const buttons = v.pipe(whole, v.maxValue(MAX_BUTTONS));
  const bits32 = v.pipe(whole, v.maxValue(0xffff_ffff));
  const parts = v.array(v.tuple([v.string(), v.string()]));
  const definitions = v.array(v.tuple([v.string(), parts]));
  const resources = v.array(v.tuple([v.string(), v.boolean(), v.unknown()]));
  const player = {
    held: buttons,
    pressed: buttons,
    released: buttons,
    axes: v.optional(v.pipe(v.array(finite), v.maxLength(MAX_AXES))),
    pointer: v.optional(v.object({ x: finite, y: finite })),
  };
  const keyframe = v.object({
    time: whole,
    holdTicks: finite,
    random: bits32,
    roster: v.optional(v.object({ reuses: v.array(bits32), free: v.array(whole) })),
    blocks: v.array(v.tuple([v.string(), v.nullable(v.array(whole)), v.array(v.union([v.number(), v.string()]))])),
    resources,
  });
  return v.object({
    rules: v.object({ setUp: parts, components: definitions, resources: definitions }),
    tick: whole,
    input: v.object({ ...player, others: v.optional(v.pipe(v.array(v.object(player)), v.maxLength(MAX_PLAYERS - 1))) }),
    rewinding: v.boolean(),
    keyframes: v.pipe(v.array(keyframe), v.minLength(1)),
    kept: resources,
  });
}

function expectAtMost(count: number, limit: number, unit: string): void {
  if (count <= limit) return;
  const [has, max] = [count, limit].map((amount) => amount.toLocaleString('en'));
  throw new SnapshotError('oversized', `The snapshot is too large: it has ${has} ${unit}, and the limit is ${max}.`);
}

/** About how many values decoding will make. A block that has not changed is shared, and counts as one. */
function countValues({ rules, keyframes }: StoredRun): number {
  const fieldCounts = new Map(rules.components.map(([name, fields]) => [name, fields.length + 1]));
  const rowCounts = new Map<string, number>();
  let count = 0;
  for (const { blocks } of keyframes) {
    for (const [name, rows] of blocks) {
      if (rows) rowCounts.set(name, rows.length);
      count += (rowCounts.get(name) ?? 0) * (fieldCounts.get(name) ?? 0);
    }
    count += rowCounts.size;
  }
  return count;
}

/** The snapshot as text, with its rewind history and without shared resources. `decodeSnapshot` reads it back. */
export function encodeSnapshot(snapshot: Snapshot): string {
  expectSnapshot(snapshot, 'encodeSnapshot()');
  const { input, rewinding, present, kept, history } = snapshot.state;
  const keyframes = [...history.toArray(), present];
  const rules = snapshot.state.rules();
  // A history that came from a restore may hold components that its world has never met.
  const components = new Set([...rules.components, ...keyframes.flatMap(({ table }) => [...table.blocks.keys()])]);
  const resources = [...present.resources.keys(), ...kept.keys()];
  const run: StoredRun = {
    rules: describeRules({ ...rules, components: [...components], resources }),
    tick: snapshot.tick,
    input,
    rewinding,
    keyframes: keyframes.map((keyframe, index) => encodeKeyframe(keyframe, keyframes[index - 1] ?? BLANK)),
    kept: encodeResources(kept, BLANK.resources),
  };
  expectAtMost(countValues(run), MAX_VALUES, 'values');
  const json = JSON.stringify(run);
  const text = `{"format":"${FORMAT}","version":${VERSION},"checksum":"${hashOf(json)}","run":${json}}`;
  expectAtMost(text.length, MAX_LENGTH, 'characters');
  return text;
}

/** Bad text can make the readers throw any error, a stack overflow included. Each means that it is damaged. */
function reading<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof SnapshotError ? error : damaged((error as Error).message.replace(/\.$/, ''));
  }
}

function parseRun(text: string): StoredRun {
  const foreign = (): SnapshotError => new SnapshotError('foreign', 'This is not a stored snapshot.');
  if (typeof text !== 'string') throw foreign();
  expectAtMost(text.length, MAX_LENGTH, 'characters');
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    throw text.includes(FORMAT) ? damaged('it is not complete JSON') : foreign();
  }
  if (!v.is(v.looseObject({ format: v.literal(FORMAT) }), data)) throw foreign();
  const { version, checksum, run } = data;
  if (typeof version === 'number' && version > VERSION) {
    throw new SnapshotError('newer', `The snapshot has format ${version}; this release reads ${VERSION}.`);
  }
  if (version !== VERSION) throw damaged('its version is missing or wrong');
  if (checksum !== hashOf(JSON.stringify(run))) throw damaged('it does not match its checksum');
  const parsed = v.safeParse(runSchema(), run, { abortEarly: true });
  if (!parsed.success) throw damaged(`${v.getDotPath(parsed.issues[0]) ?? 'its run'} is missing or wrong`);
  expectAtMost(countValues(parsed.output), MAX_VALUES, 'values');
  return parsed.output;
}

/**
 * Reads what `encodeSnapshot` wrote, for `world.restore`. `world` must have been set up as the snapshot's was, and is
 * not changed. Throws a SnapshotError that names the cause.
 */
export function decodeSnapshot(text: string, world: World): Snapshot {
  const run = reading(() => parseRun(text));
  const used = new Set(run.keyframes.flatMap(({ blocks }) => blocks.map(([name]) => name)));
  const bindings = bindRules(run.rules, used, world.rules(), world.tick === 0 ? world.snapshot().state : undefined);
  return reading(() => {
    const keyframes = decodeKeyframes(run.keyframes, bindings);
    const present = keyframes.pop() as Keyframe;
    const kept = new ResourceDecoder(bindings).decode(run.kept, false, BLANK.resources, present.resources);
    const { tick, input, rewinding } = run;
    const history = new History(keyframes);
    return { tick, state: { input, rewinding, present, kept, history, rules: world.rules } };
  });
}
