import { encodePng } from '@lostgame/pipeline/art';
import { drawMap, readImage, TilePictures } from '@lostgame/pipeline/map';
import { TextPainter } from '@lostgame/pipeline/map-text';
import { naming, progress } from '../io/terminal';
import { refuseOverwrite, writeFile } from '../io/write-file';
import { isLdtkFile, loadLevelWithFiles, loadMapWithFiles } from './map-files';

/** zlib's default; its highest takes minutes on a large map. */
const EFFORT = 6;
/** A picture of more pixels than this takes seconds. */
const SLOW_PIXELS = 20_000_000;

/** Draws a Tiled map, or a level of an LDtk project, into a PNG file, and gives the picture's size. */
export async function renderMap(
  file: string,
  out: string,
  options: { readonly scale: number; readonly level?: string },
): Promise<{ width: number; height: number }> {
  const { scale } = options;
  const level = isLdtkFile(file) ? await loadLevelWithFiles(file, options.level) : undefined;
  const { map, files } = level ?? (await loadMapWithFiles(file));
  refuseOverwrite(out, files);
  if (map.width * map.tileWidth * map.height * map.tileHeight * scale * scale > SLOW_PIXELS) progress('Drawing…');
  const pictures = new TilePictures(map, readImage, new TextPainter());
  const area = level && { left: 0, top: 0, right: level.width, bottom: level.height };
  const picture = naming(file, () => drawMap(pictures, scale, level?.map.background, area));
  const { width, height } = picture;
  if (width * height > SLOW_PIXELS) progress(`Compressing ${width}×${height} px…`);
  writeFile(out, encodePng(picture, EFFORT));
  return { width, height };
}
