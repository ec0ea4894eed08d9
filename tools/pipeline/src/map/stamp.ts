import type { Placement } from '@lostgame/engine/tiled';
import type { Bounds, Raster } from '../art/raster';

/** A rectangle of a picture. */
export interface Region extends Readonly<Bounds> {
  readonly image: Raster;
}

/** Lays a region over `target`, taking the nearest pixel. `tint` is 0xRRGGBB and `opacity` runs from 0 to 1. */
export function stamp(target: Raster, from: Region, to: Placement, tint = 0xffffff, opacity = 1): void {
  const [[topX, topY], [leftX, leftY]] = [to.top, to.left];
  const area = topX * leftY - topY * leftX;
  const firstX = Math.max(0, Math.floor(to.x + Math.min(0, topX) + Math.min(0, leftX)));
  const firstY = Math.max(0, Math.floor(to.y + Math.min(0, topY) + Math.min(0, leftY)));
  const endX = Math.min(target.width, to.x + Math.max(0, topX) + Math.max(0, leftX));
  const endY = Math.min(target.height, to.y + Math.max(0, topY) + Math.max(0, leftY));
  const [source, out] = [from.image.data, target.data];
  for (let y = firstY; y < endY; y++) {
    for (let x = firstX; x < endX; x++) {
      const dx = x + 0.5 - to.x;
      const dy = y + 0.5 - to.y;
      const column = Math.floor(((dx * leftY - dy * leftX) * from.width) / area);
      const row = Math.floor(((dy * topX - dx * topY) * from.height) / area);
      if (!(column >= 0 && column < from.width && row >= 0 && row < from.height)) continue;
      const read = ((from.y + row) * from.image.width + from.x + column) * 4;
      const over = (source[read + 3] / 255) * opacity;
      if (over <= 0) continue;
      const write = (y * target.width + x) * 4;
      const under = (out[write + 3] / 255) * (1 - over);
      for (let channel = 0; channel < 3; channel++) {
        const tinted = (source[read + channel] * ((tint >> (16 - 8 * channel)) & 255)) / 255;
        out[write + channel] = (tinted * over + out[write + channel] * under) / (over + under) + 0.5;
      }
      out[write + 3] = (over + under) * 255 + 0.5;
    }
  }
}
