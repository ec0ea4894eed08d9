import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { TileMap } from '@lostgame/engine';
import { loadTiledMap } from '@lostgame/engine/tiled';
import { causeOf } from '../io/terminal';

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

/** A map, and the full paths of its files: itself, its tilesets and templates, and its images, which may be missing. */
export async function loadMapWithFiles(file: string): Promise<{ map: TileMap; files: string[] }> {
  const paths: string[] = [];
  const read = (path: string): Uint8Array => {
    paths.push(path);
    return readFile(path);
  };
  const map = await loadTiledMap(file, { read });
  const images = [
    ...map.tilesets.flatMap(({ image, tiles }) => [image, ...[...tiles.values()].map((tile) => tile.image)]),
    ...map.layers.map((layer) => (layer.type === 'image' ? layer.image : undefined)),
  ];
  for (const image of images) if (image && !image.source.startsWith('data:')) paths.push(image.source);
  return { map, files: [...new Set(paths.map((path) => resolve(path)))] };
}
