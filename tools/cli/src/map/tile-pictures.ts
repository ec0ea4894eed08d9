import type { MapImage, TileMap, Tileset } from '@lostgame/engine';
import { type Bitmap, type Cutting, readBitmap } from './bitmap';

/** A tile's pixels, the size that they have in a tile layer, and their shift from the cell's bottom left corner. */
export interface TilePicture {
  readonly cutting: Cutting;
  readonly width: number;
  readonly height: number;
  readonly offsetX: number;
  readonly offsetY: number;
}

/** A map's images, each read when it is first drawn. An animated tile shows its first frame. */
export class TilePictures {
  private readonly bitmaps = new Map<string, Bitmap>();
  private readonly tiles = new Map<number, TilePicture | undefined>();

  constructor(private readonly map: TileMap) {}

  whole(image: MapImage): Cutting {
    const bitmap = this.bitmaps.get(image.source) ?? readBitmap(image);
    this.bitmaps.set(image.source, bitmap);
    return { bitmap, x: 0, y: 0, width: bitmap.width, height: bitmap.height };
  }

  tile(gid: number): TilePicture | undefined {
    if (!this.tiles.has(gid)) this.tiles.set(gid, this.find(gid));
    return this.tiles.get(gid);
  }

  private find(gid: number): TilePicture | undefined {
    const { tilesets, tileWidth, tileHeight } = this.map;
    const tileset = tilesets.findLast(({ firstGid }) => firstGid <= gid);
    if (!tileset) return undefined;
    const id = gid - tileset.firstGid;
    const cutting = this.cut(tileset, tileset.tiles.get(id)?.animation?.[0].tile ?? id);
    if (!cutting) return undefined;
    const { x, y, width, height, bitmap } = cutting;
    if (!(x + width <= bitmap.width && y + height <= bitmap.height)) return undefined;
    const { fit, offsetX, offsetY } = tileset;
    if (!fit) return { cutting, width, height, offsetX, offsetY };
    const stretched = [tileWidth / width, tileHeight / height];
    const [scaleX, scaleY] = fit === 'contain' ? stretched.map(() => Math.min(...stretched)) : stretched;
    return {
      ...{ cutting, width: width * scaleX, height: height * scaleY },
      offsetX: offsetX * scaleX + (tileWidth - width * scaleX) / 2,
      offsetY: offsetY * scaleY - (tileHeight - height * scaleY) / 2,
    };
  }

  private cut({ tiles, image, ...grid }: Tileset, id: number): Cutting | undefined {
    const tile = tiles.get(id);
    if (tile?.image) return { ...this.whole(tile.image), ...tile.region };
    if (!image) return undefined;
    const { bitmap } = this.whole(image);
    const { tileWidth: width, tileHeight: height, margin, spacing } = grid;
    // As in Tiled, the image decides, for it may have been resized since the tileset was saved.
    const columns = Math.floor((bitmap.width - margin + spacing) / (width + spacing));
    const x = margin + (id % columns) * (width + spacing);
    return { bitmap, x, y: margin + Math.floor(id / columns) * (height + spacing), width, height };
  }
}
