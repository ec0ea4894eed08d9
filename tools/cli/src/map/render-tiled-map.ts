import { encodePng } from '@lostgame/pipeline/art';
import { drawMap, TilePictures } from '@lostgame/pipeline/map';
import { naming, progress } from '../io/terminal';
import { refuseOverwrite, writeFile } from '../io/write-file';
import { loadMapWithFiles } from './map-files';

/** zlib's default; its highest takes minutes on a large map. */
const EFFORT = 6;
/** A picture of more pixels than this takes seconds. */
const SLOW_PIXELS = 20_000_000;

/** Draws a Tiled map into a PNG file, and gives the picture's size. */
export async function renderTiledMap(file: string, out: string, scale = 1): Promise<{ width: number; height: number }> {
  const { map, files } = await loadMapWithFiles(file);
  refuseOverwrite(out, files);
  if (map.width * map.tileWidth * map.height * map.tileHeight * scale * scale > SLOW_PIXELS) progress('Drawing…');
  const picture = naming(file, () => drawMap(new TilePictures(map), scale));
  const { width, height } = picture;
  if (width * height > SLOW_PIXELS) progress(`Compressing ${width}×${height} px…`);
  writeFile(out, encodePng(picture, EFFORT));
  return { width, height };
}
