// A save is JSON: `{ "format": name, "version": 3, "data": … }`. The same text is stored and exported.

import * as v from 'valibot';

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
export type ImportCause = 'damaged' | 'foreign' | 'newer' | 'oversized';

export type Reading<Data> =
  | { readonly ok: true; readonly data: Data }
  | { readonly ok: false; readonly cause: Exclude<ImportCause, 'oversized'> };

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

export function writeSave<Data>(format: SaveFormat<Data>, data: Data, indent?: number): string {
  return JSON.stringify({ format: format.key, version: format.version, data }, undefined, indent);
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
  try {
    let { data } = file;
    for (let from = file.version; from < format.version; from++) data = format.migrations?.[from](data);
    return { ok: true, data: format.parse(data) };
  } catch {
    return { ok: false, cause: 'damaged' };
  }
}
