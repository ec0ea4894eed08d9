// Finds the picture for each tile id of a map, across its tilesets.
import { AssetError } from '../assets/asset-error';
import { Animation } from '../assets/sheet';
import { drawnSize, ownerOf } from '../assets/tile-lookup';
import type { MapImage, TileMap, Tileset } from '../assets/tile-map';
import { createFrame, type Frame, plainFrame } from './frame';

/** A map's images, by their `source`. */
export type MapImages = ReadonlyMap<string, Frame>;

/** How a tile looks. Its frames' offsets are the tileset's drawing offset, and their source size is that drawn. */
export interface TileLook {
  readonly still: Frame;
  readonly animation: Animation<Frame> | undefined;
}

export function imageOf(images: MapImages, { source }: MapImage): Frame {
  const frame = images.get(source);
  if (!frame) throw new AssetError(source, 'the map uses this image, but it is not among those loaded');
  return frame;
}

export class TileCatalogue {
  /** How far any tile can be drawn outside its cell, in pixels. */
  readonly overhang: { readonly left: number; readonly right: number; readonly up: number; readonly down: number };
  private readonly learnt = new Map<number, TileLook | null>();
  private readonly tilesets: readonly Tileset[];

  constructor(
    private readonly map: TileMap,
    private readonly images: MapImages,
  ) {
    this.tilesets = [...map.tilesets].sort((a, b) => a.firstGid - b.firstGid);
    const overhang = { left: 0, right: 0, up: 0, down: 0 };
    for (const tileset of map.tilesets) {
      // A diagonal flip swaps a tile's sides, so the longer one counts both ways.
      let side = Math.max(tileset.tileWidth, tileset.tileHeight);
      if (tileset.fit) side = Math.max(side, map.tileWidth, map.tileHeight);
      if (tileset.image) imageOf(images, tileset.image);
      for (const { image } of tileset.tiles.values()) {
        if (image) side = Math.max(side, imageOf(images, image).width, imageOf(images, image).height);
      }
      overhang.left = Math.max(overhang.left, -tileset.offsetX);
      overhang.right = Math.max(overhang.right, side - map.tileWidth + tileset.offsetX);
      overhang.up = Math.max(overhang.up, side - map.tileHeight - tileset.offsetY);
      overhang.down = Math.max(overhang.down, tileset.offsetY);
    }
    this.overhang = overhang;
  }

  /** How a tile looks, if it has a picture. */
  look(gid: number): TileLook | null {
    if (!this.learnt.has(gid)) this.learnt.set(gid, this.find(gid));
    return this.learnt.get(gid) ?? null;
  }

  /** A tile's frame at this time, if it has a picture. */
  frame(gid: number, elapsed: number): Frame | undefined {
    const look = this.look(gid);
    return look?.animation ? look.animation.at(elapsed) : look?.still;
  }

  private find(gid: number): TileLook | null {
    const tileset = ownerOf(this.tilesets, gid);
    const still = tileset && this.cut(tileset, gid - tileset.firstGid, 1);
    if (!tileset || !still) return null;
    const steps = tileset.tiles.get(gid - tileset.firstGid)?.animation ?? [];
    const frames = steps.flatMap(({ tile, duration }) => this.cut(tileset, tile, Math.max(1, duration)) ?? []);
    const tag = { name: '', from: 0, to: frames.length - 1, direction: 'forward', repeat: 0 } as const;
    return { still, animation: frames.length > 0 ? new Animation(frames, tag) : undefined };
  }

  private cut(tileset: Tileset, id: number, duration: number): Frame | undefined {
    const { tileWidth, tileHeight, margin, spacing } = tileset;
    const tile = tileset.tiles.get(id);
    const image = tile?.image ?? tileset.image;
    if (!image) return undefined;
    const whole = imageOf(this.images, image);
    // As in Tiled, an image that has been resized since the tileset was saved is cut at its new width.
    const stated = image.width > 0 && image.width !== whole.width ? 0 : tileset.columns;
    const columns = stated || Math.floor((whole.width - margin + spacing) / (tileWidth + spacing));
    const { x, y, width, height } = tile?.image
      ? (tile.region ?? { x: 0, y: 0, width: whole.width, height: whole.height })
      : {
          x: margin + (id % columns) * (tileWidth + spacing),
          y: margin + Math.floor(id / columns) * (tileHeight + spacing),
          width: tileWidth,
          height: tileHeight,
        };
    if (!(x + width <= whole.width && y + height <= whole.height)) return undefined;
    const part = plainFrame(whole.image, whole.x + x, whole.y + y, width, height);
    const { offsetX, offsetY, width: sourceWidth, height: sourceHeight } = drawnSize(this.map, tileset, width, height);
    return createFrame(whole.image, { ...part, offsetX, offsetY, sourceWidth, sourceHeight, duration });
  }
}
