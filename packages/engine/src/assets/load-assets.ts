// The loader knows no kind of file. It is given the promises of other loaders, so a game bundles only those it calls.
import { AssetError } from './asset-error';
import { decodeText } from './decode-text';
import { type MapFileOptions, openFiles } from './map-files';
import { parseJson } from './map-texts';
import { Place } from './place';

/** How far `loadAssets` has come. */
export interface LoadProgress {
  /** Entries that have arrived. */
  readonly loaded: number;
  readonly total: number;
  /** From 0 to 1. */
  readonly share: number;
}

/**
 * Waits for a set of loads, and gives their results under the same names. `onProgress` is called at once and as each
 * arrives. When all have ended, it rejects with the one that failed, or with an `AggregateError` that lists several.
 */
export async function loadAssets<Loads extends Record<string, object>>(
  // Not `PromiseLike<unknown>`, from which TypeScript would infer `unknown` for an entry that ends in `.then`.
  loads: Loads,
  { onProgress }: { readonly onProgress?: (progress: LoadProgress) => void } = {},
): Promise<{ [Name in keyof Loads]: Awaited<Loads[Name]> }> {
  const entries = Object.entries(loads);
  const total = entries.length;
  let loaded = 0;
  const report = (): void => onProgress?.({ loaded, total, share: total === 0 ? 1 : loaded / total });
  const settling = Promise.allSettled(
    entries.map(async ([name, load]) => {
      const asset = await load;
      loaded++;
      report();
      return [name, asset] as const;
    }),
  );
  report();
  const results = await settling;
  const errors = [...new Set(results.flatMap((result) => (result.status === 'rejected' ? [result.reason] : [])))];
  if (errors.length === 1) throw errors[0];
  if (errors.length > 1) throw new AggregateError(errors, errors.map((error) => error?.message ?? error).join('\n'));
  return Object(Object.fromEntries(results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []))));
}

/** Loads a text file from a server or, in Node, from the disk, as `decodeText` reads it. Rejects with an `AssetError`. */
export async function loadText(address: string | URL, options: MapFileOptions = {}): Promise<string> {
  const { map: file, read } = openFiles(String(address), options);
  try {
    return decodeText(await read(file), file);
  } catch (cause) {
    throw cause instanceof AssetError ? cause : new Place(file).error((cause as Error).message, cause);
  }
}

/** Loads a JSON file as `loadText` does. Nothing checks that it is a `Data`. */
export async function loadJson<Data = unknown>(address: string | URL, options: MapFileOptions = {}): Promise<Data> {
  return parseJson(await loadText(address, options), new Place(String(address))) as Data;
}
