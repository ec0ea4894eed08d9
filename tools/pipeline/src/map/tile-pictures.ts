import type { MapImage, TileMap, Tileset } from '@lostgame/engine';
import { regionOf } from '@lostgame/engine/tiled';
import { Raster } from '../art/raster';
import type { TextPainter } from './draw-text';
import { readImage } from './read-image';
import type { Region } from './stamp';

/** A tile's pixels, and the tileset that says how they are placed. */
export interface TilePicture extends Region {
  readonly tileset: Tileset;
}

function plainPicture(tileset: Tileset, colour: number | undefined): TilePicture | undefined {
  if (colour === undefined) return undefined;
  const image = new Raster(tileset.tileWidth, tileset.tileHeight);
  image.fill(colour);
  return { image, x: 0, y: 0, width: image.width, height: image.height, tileset };
}

/** A map's images, each read when it is first drawn. An animated tile shows its first frame. */
export class TilePictures {
  private readonly images = new Map<string, Raster>();
  private readonly tiles = new Map<number, TilePicture | undefined>();

  constructor(
    readonly map: TileMap,
    private readonly read: (image: MapImage) => Raster = readImage,
    /** Without one, text objects are left out. */
    readonly text?: TextPainter,
  ) {}

  whole(source: MapImage): Region {
    const image = this.images.get(source.source) ?? this.read(source);
    this.images.set(source.source, image);
    return { image, x: 0, y: 0, width: image.width, height: image.height };
  }

  /** Undefined if the tile's tileset has no images, and the tile no colour. */
  tile(gid: number): TilePicture | undefined {
    if (!this.tiles.has(gid)) this.tiles.set(gid, this.find(gid));
    return this.tiles.get(gid);
  }

  private find(gid: number): TilePicture | undefined {
    const tileset = this.map.tilesets.findLast(({ firstGid }) => firstGid <= gid);
    if (!tileset) return undefined;
    const id = tileset.tiles.get(gid - tileset.firstGid)?.animation?.[0].tile ?? gid - tileset.firstGid;
    const source = tileset.tiles.get(id)?.image ?? tileset.image;
    if (!source) return plainPicture(tileset, tileset.tiles.get(id)?.colour);
    const { image } = this.whole(source);
    const region = regionOf(tileset, id, image);
    if (region) return { ...region, image, tileset };
    throw new Error(
      `tile ${id} of "${tileset.name}" lies outside its image, which is ${image.width}×${image.height} px`,
    );
  }
}
