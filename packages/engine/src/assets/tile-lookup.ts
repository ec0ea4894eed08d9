// Which tileset a tile belongs to, and how large it stands in its cell.
import type { TileMap, Tileset } from './tile-map';

/** The last of `tilesets`, which are in order of `firstGid`, that starts at or before `gid`. */
export function ownerOf<Owner extends { readonly firstGid: number }>(
  tilesets: readonly Owner[],
  gid: number,
): Owner | undefined {
  let [low, high] = [0, tilesets.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (tilesets[middle].firstGid <= gid) low = middle + 1;
    else high = middle;
  }
  return tilesets[low - 1];
}

/** The size that a picture of `width` by `height` has in a tile layer, and its shift from the cell's bottom left. */
export function drawnSize(
  { tileWidth, tileHeight }: TileMap,
  { fit, offsetX, offsetY }: Tileset,
  width: number,
  height: number,
): { width: number; height: number; offsetX: number; offsetY: number } {
  if (!fit || width * height === 0) return { width, height, offsetX, offsetY };
  const stretched = [tileWidth / width, tileHeight / height];
  const [scaleX, scaleY] = fit === 'contain' ? stretched.map(() => Math.min(...stretched)) : stretched;
  return {
    width: width * scaleX,
    height: height * scaleY,
    offsetX: offsetX * scaleX + (tileWidth - width * scaleX) / 2,
    offsetY: offsetY * scaleY - (tileHeight - height * scaleY) / 2,
  };
}
