import { loadTiledMap } from '@lostgame/engine/tiled';
import { PNG } from 'pngjs';
import { naming, progress } from '../terminal';
import { writeFile } from '../write-file';
import { drawMap } from './draw-map';

/** A picture of more pixels than this takes seconds. */
const SLOW_PIXELS = 20_000_000;

/** Draws a Tiled map into a PNG file, and gives the picture's size. */
export async function renderTiledMap(file: string, out: string, scale = 1): Promise<{ width: number; height: number }> {
  const map = await loadTiledMap(file);
  if (map.width * map.tileWidth * map.height * map.tileHeight * scale * scale > SLOW_PIXELS) progress('Drawing…');
  const { width, height, data } = naming(file, () => drawMap(map, scale));
  if (width * height > SLOW_PIXELS) progress(`Compressing ${width}×${height} px…`);
  const png = Object.assign(new PNG(), { width, height, data: Buffer.from(data.buffer) });
  writeFile(out, PNG.sync.write(png, { filterType: 0, deflateLevel: 6, deflateStrategy: 0 }));
  return { width, height };
}
