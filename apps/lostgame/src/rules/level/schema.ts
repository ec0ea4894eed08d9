// What a level file may say. docs/levels.md describes the format.

import { decodeText } from '@lostgame/engine';
import { parse } from 'smol-toml';
import * as v from 'valibot';
import { FEAT_KINDS } from './feat';
import { LANDMARKS } from './landmark';
import { COUNT_RULES, DIFFICULTIES, type Difficulty, LEVEL_KINDS, THEMES } from './level';

/** Several times what any shipped level needs. */
export const LEVEL_LIMITS = {
  characters: 1_000_000,
  columns: 1000,
  rows: 250,
  things: 2000,
  rigidBodies: 400,
  skills: 16,
  nameLength: 60,
} as const;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const cell = v.strictTuple([v.number(), v.number()]);
const thing = v.objectWithRest({ kind: v.string(), at: cell }, v.union([v.number(), v.string(), v.boolean()]));
const patch = v.strictObject({
  at: v.strictTuple([count, count]),
  cells: v.pipe(v.string(), v.regex(/^.*$/, 'a patch is one row')),
});

/** These may stand at the top of the file or in a difficulty's table, which wins. */
const settings = {
  rule: v.optional(v.picklist(COUNT_RULES)),
  pass: v.optional(v.pipe(count, v.minValue(1))),
  par: v.optional(v.pipe(count, v.minValue(1), v.maxValue(999))),
  feat: v.optional(
    v.strictObject({
      kind: v.picklist(FEAT_KINDS),
      count: v.optional(v.pipe(count, v.minValue(1), v.maxValue(3600)), 1),
    }),
  ),
  tutorial: v.optional(v.boolean()),
  route: v.optional(v.array(v.unknown())),
  featRoute: v.optional(v.array(v.unknown())),
  plainRoute: v.optional(v.array(v.unknown())),
  back: v.optional(v.array(v.unknown())),
};

const things = v.optional(v.array(thing), []);
const variant = v.strictObject({ ...settings, things, patches: v.optional(v.array(patch), []) });

const levelFile = v.strictObject({
  name: v.optional(v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(LEVEL_LIMITS.nameLength))),
  kind: v.optional(v.picklist(LEVEL_KINDS), LEVEL_KINDS[0]),
  theme: v.optional(v.picklist(THEMES), THEMES[0]),
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  seed: v.optional(v.pipe(count, v.maxValue(0xffff_ffff)), 0),
  skills: v.optional(v.pipe(v.array(v.string()), v.maxLength(LEVEL_LIMITS.skills)), []),
  moves: v.optional(v.array(v.picklist(['dash', 'wall-jump'])), []),
  preview: v.optional(cell),
  landmark: v.optional(v.strictObject({ name: v.picklist(LANDMARKS), at: cell })),
  terrain: v.string(),
  ...settings,
  things,
  ...v.entriesFromList(DIFFICULTIES, v.optional(variant)),
});

export type LevelFile = v.InferOutput<typeof levelFile>;
export type PlacedThing = v.InferOutput<typeof thing>;
export type Patch = v.InferOutput<typeof patch>;

/** Parses TOML and checks it against a schema. Errors name the file and the key. */
export function readToml<Output>(schema: v.GenericSchema<unknown, Output>, text: string, file: string): Output {
  const toml = decodeText(text, file);
  let data: unknown;
  try {
    data = parse(toml);
  } catch (cause) {
    throw new Error(`${file}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const isKey = issue.path?.at(-1)?.origin === 'key';
  const cause = !isKey ? issue.message : issue.expected === 'never' ? 'there is no such key' : 'it is missing';
  throw new Error(`${file}: ${v.getDotPath(issue)}: ${cause}.`);
}

export function readLevelFile(text: string, file: string): LevelFile {
  const { characters } = LEVEL_LIMITS;
  if (text.length > characters) throw new Error(`${file}: a level file may have ${characters} characters at most.`);
  return readToml(levelFile, text, file);
}

/** The difficulties that a file can be played on, its own first. */
export function difficultiesOf(source: LevelFile): Difficulty[] {
  const tables = DIFFICULTIES.filter((difficulty) => source[difficulty]);
  return [...new Set([source.difficulty ?? tables[0] ?? DIFFICULTIES[0], ...tables])];
}
