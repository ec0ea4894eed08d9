// Gathers a user's map and sheet with every file that they name, so that a new game can take copies.
import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { loadMapWithFiles } from '../map/map-files';
import { readSheet } from '../sheet/commands';

/** Files to copy into a game's public folder. */
export interface Bundle {
  /** The one that the game loads. */
  readonly main: string;
  /** Each file's source, by its path in that folder. */
  readonly files: ReadonlyMap<string, string>;
}

function isWithin(folder: string, file: string): boolean {
  const path = relative(folder, file);
  return !isAbsolute(path) && path.split(sep)[0] !== '..';
}

/** A map with its tilesets, templates and images, which keep their places relative to each other. */
export async function bundleMap(file: string): Promise<Bundle> {
  const { map, files: sources } = await loadMapWithFiles(file);
  if (map.orientation) throw new Error(`${file}: the map is ${map.orientation}, and this game needs an orthogonal one`);
  const missing = sources.find((source) => !existsSync(source));
  if (missing) throw new Error(`${file}: its image ${missing} is missing`);
  let root = dirname(file);
  for (const source of sources) while (!isWithin(root, source) && root !== dirname(root)) root = dirname(root);
  const place = (source: string): string => ['map', ...relative(root, source).split(sep)].join('/');
  return { main: place(file), files: new Map(sources.map((source) => [place(source), source])) };
}

/** A sheet with its image, which is found as `loadSheet` finds it. */
export function bundleSheet(file: string): Bundle {
  const { image } = readSheet(file);
  const named = join(dirname(file), image);
  const source = [named, file.replace(/(\.json)?$/i, '.png')].find(existsSync);
  if (!source) throw new Error(`${file}: its image ${named} is missing`);
  const main = `hero/${basename(file)}`;
  return {
    main,
    files: new Map([
      [main, file],
      [`hero/${image}`, source],
    ]),
  };
}
