// Which tileset a tile belongs to, and where in an image its picture is.
import type { Tile, Tileset } from './tile-map';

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

/** The rectangle of an image that a tile shows, or undefined if the image, at its real size, does not hold it. */
export function regionOf(
  { tileWidth, tileHeight, margin, spacing, ...tileset }: Tileset,
  id: number,
  image: { readonly width: number; readonly height: number },
): Tile['region'] {
  const tile = tileset.tiles.get(id);
  // As in Tiled, an image that has been resized since the tileset was saved is cut at its new width.
  const isResized = tileset.image?.width && tileset.image.width !== image.width;
  const columns =
    (!isResized && tileset.columns) || Math.floor((image.width - margin + spacing) / (tileWidth + spacing));
  const region = tile?.image
    ? (tile.region ?? { x: 0, y: 0, width: image.width, height: image.height })
    : {
        x: margin + (id % columns) * (tileWidth + spacing),
        y: margin + Math.floor(id / columns) * (tileHeight + spacing),
        width: tileWidth,
        height: tileHeight,
      };
  return region.x + region.width <= image.width && region.y + region.height <= image.height ? region : undefined;
}
