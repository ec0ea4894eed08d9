// A save is JSON: `{ "format": name, "version": 3, "data": … }`. An exported file adds its `attachments`.

import * as v from 'valibot';
import { decodeText } from '../assets/decode-text';
import { firstDifference, stringify } from '../core/exact-json';

const MAX_FILE_BYTES = 5 * 1024 * 1024;
/** An export holds all that fits in storage and what did not, and an editor may have saved it as UTF-16. */
const MAX_BYTES_WITH_ATTACHMENTS = 64 * 1024 * 1024;

/** What a game's save looks like, and how older ones are brought up to date. */
export interface SaveFormat<Data> {
  /** Names the save in storage and in exported files. Games on one site share storage, so make it distinctive. */
  readonly key: string;
  /** A whole number from 1. Raise it whenever an older release would misread or drop part of the data. */
  readonly version: number;
  /** The data of a new player. */
  readonly initial: Data;
  /** Checks data of the current version and returns it, or throws. */
  parse(data: unknown): Data;
  /** For each older version, the function that turns its data into the next version's. */
  readonly migrations?: { readonly [fromVersion: number]: (data: unknown) => unknown };
}

/** Why a file could not be imported. */
export type ImportCause = 'damaged' | 'encoding' | 'foreign' | 'newer' | 'oversized';

/** What an exported file holds, or why it cannot be used. */
export type SaveReading<Data> =
  | { readonly ok: true; readonly data: Data; readonly attachments: Readonly<Record<string, string>> }
  | { readonly ok: false; readonly cause: ImportCause };

/** `unmigrated` is an older version's save that the migrations could not bring up to date. */
export type Reading<Data> = SaveReading<Data> | { readonly ok: false; readonly cause: 'unmigrated' };

/** Data, and the text that reads back as it. */
export interface Encoded<Data> {
  readonly data: Data;
  readonly text: string;
}

function isVersioned(file: unknown): file is { version: number; data?: unknown } {
  return v.is(v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) }), file);
}

/** Throws if the format could not read every version up to its own. */
export function checkFormat(format: SaveFormat<unknown>): void {
  const { key, version, migrations = {} } = format;
  if (!isVersioned(format)) throw new Error(`Save "${key}": the version must be a whole number from 1.`);
  for (let from = 1; from < version; from++) {
    if (!migrations[from]) throw new Error(`Save "${key}": there is no migration from version ${from}.`);
  }
}

export function writeSave<Data>(format: SaveFormat<Data>, data: Data): string {
  return stringify({ format: format.key, version: format.version, data });
}

/** Writes the data and reads it back, which also copies it. Throws unless it comes back equal. */
export function encodeSave<Data>(format: SaveFormat<Data>, given: Data): Encoded<Data> {
  const refusal = (why: string, cause?: unknown): Error =>
    new TypeError(`Save "${format.key}" was not changed: ${why}`, { cause });
  if (given === undefined) throw refusal('the change returned no data.');
  const wanted = format.parse(given);
  let text: string;
  let raw: unknown;
  let data: Data;
  try {
    text = writeSave(format, wanted);
    raw = JSON.parse(text).data;
    data = format.parse(raw);
  } catch (error) {
    const difference = raw === undefined ? undefined : firstDifference(wanted, raw, 'data');
    throw refusal(difference ?? `its data does not survive JSON. ${error}`, error);
  }
  const difference = firstDifference(wanted, data, 'data');
  if (difference) throw refusal(difference);
  return { data, text };
}

export function readSave<Data>(format: SaveFormat<Data>, text: string): Reading<Data> {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    // A save that was cut short or mistyped still carries its name; a picture or a letter does not.
    const looksOurs = text.includes(JSON.stringify(format.key)) || /^\s*(\{|$)/.test(text);
    return { ok: false, cause: looksOurs ? 'damaged' : 'foreign' };
  }
  if (!v.is(v.object({ format: v.literal(format.key) }), file)) return { ok: false, cause: 'foreign' };
  if (!isVersioned(file)) return { ok: false, cause: 'damaged' };
  if (file.version > format.version) return { ok: false, cause: 'newer' };
  const extras = v.safeParse(v.object({ attachments: v.optional(v.record(v.string(), v.string()), {}) }), file);
  if (!extras.success) return { ok: false, cause: 'damaged' };
  try {
    let { data } = file;
    for (let from = file.version; from < format.version; from++) data = format.migrations?.[from](data);
    return { ok: true, data: format.parse(data), attachments: extras.output.attachments };
  } catch {
    return { ok: false, cause: file.version < format.version ? 'unmigrated' : 'damaged' };
  }
}

export async function readSaveFile<Data>(format: SaveFormat<Data>, file: Blob): Promise<SaveReading<Data>> {
  if (file.size > MAX_BYTES_WITH_ATTACHMENTS) return { ok: false, cause: 'oversized' };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { ok: false, cause: 'damaged' };
  let text: string;
  try {
    text = decodeText(new Uint8Array(bytes));
  } catch {
    return { ok: false, cause: file.size > MAX_FILE_BYTES ? 'oversized' : 'encoding' };
  }
  const reading = readSave(format, text);
  const hasAttachments = reading.ok && Object.keys(reading.attachments).length > 0;
  if (file.size > MAX_FILE_BYTES && !hasAttachments) return { ok: false, cause: 'oversized' };
  if (reading.ok) return reading;
  return { ok: false, cause: reading.cause === 'unmigrated' ? 'damaged' : reading.cause };
}
