// Writes a template's public folder.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { encodePng, Raster } from '@lostgame/pipeline/art';

/** Frames by tag, and how many milliseconds each lasts. */
export type Clips = Record<string, { readonly frames: readonly Raster[]; readonly durations: readonly number[] }>;

/** `path` is the template's name and the file's, as in `platformer/sky.png`. */
export function write(path: string, contents: string | Uint8Array | Raster): void {
  const file = new URL(`../templates/${path.replace('/', '/public/')}`, import.meta.url);
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, contents instanceof Raster ? encodePng(contents) : contents);
}

/** One row of frames, described as Aseprite would. Without a pivot, a frame is placed by its centre. */
export function writeSheet(path: string, clips: Clips, pivot?: { x: number; y: number }): void {
  const pictures = Object.values(clips).flatMap(({ frames }) => frames);
  const size = {
    w: pictures.reduce((sum, { width }) => sum + width, 0),
    h: Math.max(...pictures.map(({ height }) => height)),
  };
  const image = new Raster(size.w, size.h);
  const frames: object[] = [];
  let x = 0;
  const frameTags = Object.entries(clips).map(([tag, { frames: clip, durations }]) => {
    const from = frames.length;
    for (const [index, picture] of clip.entries()) {
      image.blit(picture, x, 0);
      frames.push({
        frame: { x, y: 0, w: picture.width, h: picture.height },
        duration: durations[index % durations.length],
      });
      x += picture.width;
    }
    return { name: tag, from, to: frames.length - 1, direction: 'forward' };
  });
  const bounds = { x: 0, y: 0, w: pictures[0].width, h: pictures[0].height };
  const slices = pivot && [{ name: 'pivot', keys: [{ frame: 0, bounds, pivot }] }];
  const meta = { image: `${basename(path)}.png`, size, frameTags, slices };
  write(`${path}.png`, image);
  write(`${path}.json`, `${JSON.stringify({ frames, meta }, null, 2)}\n`);
}
