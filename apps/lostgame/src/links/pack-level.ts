// A level as three parts, which compress better apart: its settings with a table of things, the terrain, and places.
import { utf8fromString, utf8toString } from '@exodus/bytes/utf8.js';
import * as v from 'valibot';
import { DIFFICULTIES, type LevelDocument } from '../rules/level/level';
import type { LevelFile } from '../rules/level/schema';
import { writeLevelFile } from '../rules/level/write-level';
import { checkLimit } from './limits';
import { LinkError } from './link-error';
import { NumberReader, writeNumbers } from './numbers';
import { checkSharedLevel, needsNewerRelease, plainName, sharedFileOf } from './shared-level';

/** Places are stored in half cells. A thing between them keeps its `at` in the table. */
const STEPS = 2;

const word = v.pipe(v.string(), v.maxLength(100));
const value = v.union([word, v.number(), v.boolean()]);
const cell = v.strictTuple([v.number(), v.number()]);
const words = v.array(word);
/** A row is copied for each thing that uses it, so a long one would multiply. */
const tableRow = v.pipe(
  v.objectWithRest({ kind: word, at: v.optional(cell) }, value),
  v.check((row) => JSON.stringify(row).length <= 500),
);

/** Only the shape: compiling checks the values. */
export const packedLevel = v.strictObject({
  name: v.optional(word),
  kind: word,
  theme: word,
  difficulty: v.picklist(DIFFICULTIES),
  seed: v.number(),
  skills: words,
  moves: words,
  ...v.entriesFromList(['rule', 'pass', 'par', 'tutorial'], v.optional(value)),
  feat: v.optional(v.strictObject({ kind: word, count: v.number() })),
  preview: v.optional(cell),
  landmark: v.optional(v.strictObject({ name: word, at: cell })),
  things: v.array(tableRow),
});

/** The places hold, for each thing, its row in the table, and then how far it is from the last thing that had a place. */
export function packLevel(document: LevelDocument): [settings: object, terrain: Uint8Array, places: Uint8Array] {
  const { terrain, things, ...settings } = sharedFileOf(document);
  const table = new Map<string, number>();
  const places: number[] = [];
  let last = [0, 0];
  for (const { at, ...rest } of things) {
    const steps = at.map((cells) => cells * STEPS);
    const isOnGrid = steps.every(Number.isInteger);
    const row = JSON.stringify(isOnGrid ? rest : { kind: rest.kind, at, ...(rest as object) });
    table.set(row, table.get(row) ?? table.size);
    places.push(table.get(row) ?? 0);
    if (!isOnGrid) continue;
    places.push(steps[0] - last[0], steps[1] - last[1]);
    last = steps;
  }
  const rows = [...table.keys()].map((row): unknown => JSON.parse(row));
  return [{ ...settings, things: rows }, utf8fromString(terrain), writeNumbers(places)];
}

export function unpackLevel(
  { things: table, name, ...settings }: v.InferOutput<typeof packedLevel>,
  terrain: Uint8Array,
  placeBytes: Uint8Array,
): LevelDocument {
  const places = new NumberReader(placeBytes);
  const things: object[] = [];
  let last = [0, 0];
  while (!places.isDone) {
    checkLimit('things', things.length + 1);
    const row = table[places.next()];
    if (!row) throw new LinkError('altered');
    const { kind, at, ...properties } = row;
    if (!at) last = last.map((steps) => steps + places.next());
    things.push({ kind, at: at ?? last.map((steps) => steps / STEPS), ...properties });
  }
  const file = { name: name && plainName(name), ...settings, things, terrain: utf8toString(terrain) } as LevelFile;
  if (needsNewerRelease(file)) throw new LinkError('newer', 'its level has a thing or a skill that this one lacks');
  const document = { text: writeLevelFile(file), difficulty: settings.difficulty };
  checkSharedLevel(document);
  return document;
}
