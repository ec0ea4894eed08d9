// Aseprite's JSON spends most of its bytes on field names. The site has the same sheets as rows of numbers, which the
// engine also reads: see "Rows" in docs/engine/sheets.md.
import type { AtlasData } from '@lostgame/pipeline/art';

/** Takes a sheet that the pipeline built. Its tags count frames of the whole sheet, so the frames need no names. */
export function packSheet(json: string): string {
  const { frames, meta }: AtlasData = JSON.parse(json);
  return JSON.stringify({
    frames: frames.map(({ frame, duration, trimmed, spriteSourceSize: kept, sourceSize }) => [
      ...[frame.x, frame.y, frame.w, frame.h, duration],
      ...(trimmed ? [kept.x, kept.y, sourceSize.w, sourceSize.h] : []),
    ]),
    meta: {
      ...meta,
      frameTags: meta.frameTags.map(({ direction, ...tag }) => (direction === 'forward' ? tag : { ...tag, direction })),
      slices: meta.slices.map(({ name, keys }) => ({
        name,
        keys: keys.map(({ frame, bounds: { x, y, w, h }, pivot }) => [frame, x, y, w, h, pivot.x, pivot.y]),
      })),
    },
  });
}
