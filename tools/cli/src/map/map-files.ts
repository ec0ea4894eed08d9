import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { decodeText, type TileMap } from '@lostgame/engine';
import { type LdtkLevel, loadLdtkProject } from '@lostgame/engine/ldtk';
import { loadTiledMap } from '@lostgame/engine/tiled';
import { causeOf, naming, progress } from '../io/terminal';

const MAX_FILE_MB = 256;

function readFile(path: string): Uint8Array {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error('this is not a file');
    if (stats.size > MAX_FILE_MB * 2 ** 20) throw new Error(`the file is larger than the limit of ${MAX_FILE_MB} MB`);
    return readFileSync(path);
  } catch (cause) {
    throw new Error(causeOf(cause), { cause });
  }
}

/** By its extension, or for a `.json` file by a key that only LDtk writes. */
export function isLdtkFile(file: string): boolean {
  if (!/\.json$/i.test(file)) return /\.ldtkl?$/i.test(file);
  const text = decodeText(
    naming(file, () => readFile(file)),
    file,
  );
  return /"jsonVersion"\s*:/.test(text);
}

/** A way to read files that adds their paths to a list. */
function noting(paths: string[]): (path: string) => Uint8Array {
  return (path) => {
    paths.push(path);
    return readFile(path);
  };
}

function withImages(paths: readonly string[], maps: readonly TileMap[]): string[] {
  const images = maps.flatMap(({ tilesets, layers }) => [
    ...tilesets.flatMap(({ image, tiles }) => [image, ...[...tiles.values()].map((tile) => tile.image)]),
    ...layers.map((layer) => (layer.type === 'image' ? layer.image : undefined)),
  ]);
  const sources = images.flatMap((image) => (image && !image.source.startsWith('data:') ? image.source : []));
  return [...new Set([...new Set([...paths, ...sources])].map((path) => resolve(path)))];
}

/** A level of an LDtk project, by default the first, and the full paths of the project's files. */
export async function loadLevelWithFiles(file: string, name?: string): Promise<LdtkLevel & { files: string[] }> {
  const paths: string[] = [];
  const project = await loadLdtkProject(file, { read: noting(paths) });
  const { levels } = project;
  const level = name === undefined ? levels.at(0) : project.level(name);
  if (!level) throw new Error(`${file}: it has no levels`);
  if (name === undefined && levels.length > 1) {
    progress(`Drawing "${level.name}", the first of ${levels.length} levels; --level NAME draws another.`);
  }
  return {
    ...level,
    files: withImages(
      paths,
      levels.map(({ map }) => map),
    ),
  };
}

/** A map, and the full paths of its files: itself, its tilesets and templates, and its images, which may be missing. */
export async function loadMapWithFiles(file: string): Promise<{ map: TileMap; files: string[] }> {
  const paths: string[] = [];
  const map = await loadTiledMap(file, { read: noting(paths) });
  return { map, files: withImages(paths, [map]) };
}
