// Each recording has a small JSON file beside it that lists its encodings and says how to play it.

import * as v from 'valibot';
import { AssetError } from '../assets/asset-error';
import type { Region, SoundFile } from './backend';

/** An effect's place in the sprite file, and how it is played. */
export interface EffectEntry extends Region {
  /** Largest random change of pitch, in semitones. */
  readonly vary: number;
  /** Most copies that may sound together. */
  readonly voices: number;
}

/** A piece of music's manifest. */
export interface MusicManifest {
  readonly files: readonly SoundFile[];
  readonly seconds: number;
  readonly loop: boolean;
  /** Further parts, which play in step with it. One with fewer `seconds` than a looping piece repeats. */
  readonly layers: readonly {
    readonly files: readonly SoundFile[];
    readonly pan?: number;
    readonly seconds?: number;
  }[];
}

/** The effects sprite's manifest. */
export interface EffectsManifest {
  readonly files: readonly SoundFile[];
  readonly effects: Readonly<Record<string, EffectEntry>>;
}

/** Reads manifests by name. File addresses come back ready to fetch. */
export interface Catalogue {
  /** The effects manifests to load at the start. */
  readonly initial: readonly string[];
  music(name: string): Promise<MusicManifest>;
  effects(name: string): Promise<EffectsManifest>;
}

/** Reads `<folder>/<name>.json` through `fetchJson`, and names the file and the field in any error. */
export function createCatalogue(folder: string, fetchJson: (url: string) => Promise<unknown>): Catalogue {
  const base = folder === '' || folder.endsWith('/') ? folder : `${folder}/`;
  const atLeastZero = v.pipe(v.number(), v.minValue(0));
  const seconds = v.pipe(v.number(), v.gtValue(0));
  const loop = v.optional(v.boolean(), false);
  const url = v.pipe(
    v.string(),
    v.transform((name) => base + name),
  );
  const files = v.pipe(v.array(v.object({ url, offset: v.optional(atLeastZero, 0) })), v.nonEmpty());
  const pan = v.optional(v.pipe(v.number(), v.minValue(-1), v.maxValue(1)));
  const layers = v.optional(v.array(v.object({ files, pan, seconds: v.optional(seconds) })), []);
  const voices = v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), 3);
  const effect = v.object({ start: atLeastZero, seconds, loop, vary: v.optional(atLeastZero, 0), voices });

  async function read<Manifest>(name: string, schema: v.GenericSchema<unknown, Manifest>): Promise<Manifest> {
    const address = `${base}${name}.json`;
    const json = await fetchJson(address).catch((cause: unknown) => {
      if (cause instanceof AssetError) throw cause;
      throw new Error(`${address}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
    });
    const result = v.safeParse(schema, json);
    if (result.success) return result.output;
    const [issue] = result.issues;
    throw new Error(`${address}: ${v.getDotPath(issue) ?? 'top level'}: ${issue.message}`);
  }

  return {
    initial: ['effects'],
    music: (name) => read(name, v.object({ files, seconds, loop, layers })),
    effects: (name) => read(name, v.object({ files, effects: v.record(v.string(), effect) })),
  };
}
