// Finds the picture for each tile id of a map, across its tilesets.

import { AssetError } from '../assets/asset-error';
import { Animation } from '../assets/sheet';
import { ownerOf, regionOf } from '../assets/tile-lookup';
import { CellFlags, type MapImage, type TileMap, type Tileset } from '../assets/tile-map';
import { placeTile } from '../assets/tile-placement';
import { createFrame, type Frame, plainFrame } from './frame';

/** A map's images, by their `source`. */
export type MapImages = ReadonlyMap<string, Frame>;

/** How a tile looks. Its frames' offsets are the tileset's drawing offset, and their source size is that drawn. */
export interface TileLook {
  readonly tileset: Tileset;
  /** How far right and down a diagonal flip moves its bottom left corner, which is not 0 for a centred picture. */
  readonly turnShift: number;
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
  private readonly looks = new Map<number, TileLook | null>();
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
      for (const [id, { image, region, character }] of tileset.tiles) {
        if (!image) continue;
        const whole = imageOf(images, image);
        // A text map is read without its image, so only now can its legend be checked.
        if (character && !regionOf(tileset, id, whole)) {
          const size = `${whole.width}×${whole.height} px`;
          throw new AssetError(image.source, `the art of "${character}" lies outside this image of ${size}`);
        }
        side = Math.max(side, (region ?? whole).width, (region ?? whole).height);
      }
      overhang.left = Math.max(overhang.left, -tileset.offsetX);
      overhang.right = Math.max(overhang.right, side - map.tileWidth + tileset.offsetX);
      overhang.up = Math.max(overhang.up, side - map.tileHeight - tileset.offsetY);
      overhang.down = Math.max(overhang.down, tileset.offsetY);
    }
    this.overhang = overhang;
    this.checkResizedImages();
  }

  /** How a tile looks, if it has a picture. */
  look(gid: number): TileLook | null {
    if (!this.looks.has(gid)) this.looks.set(gid, this.find(gid));
    return this.looks.get(gid) ?? null;
  }

  /** The importer checks tile ids against the sizes that a map states, and only now are the real ones known. */
  private checkResizedImages(): void {
    const resized = this.tilesets.filter(({ image }) => {
      const real = image && imageOf(this.images, image);
      return real && (real.width !== image.width || real.height !== image.height);
    });
    if (resized.length === 0) return;
    const cells = new Set<number>();
    for (const layer of this.map.layers) {
      if (layer.type === 'objects') for (const { cell = 0 } of layer.objects) cells.add(cell);
      if (layer.type === 'tiles') for (const { cell } of layer.loose?.tiles ?? []) cells.add(cell);
      if (layer.type === 'tiles') for (const chunk of layer.chunks) for (const cell of chunk.cells) cells.add(cell);
    }
    for (const cell of cells) {
      const gid = cell & CellFlags.gidMask;
      const tileset = ownerOf(this.tilesets, gid);
      if (!tileset?.image || !resized.includes(tileset) || this.look(gid)) continue;
      const { width, height } = imageOf(this.images, tileset.image);
      const reason = `the map uses tile ${gid - tileset.firstGid}, which lies outside this image of ${width}×${height} px`;
      throw new AssetError(tileset.image.source, reason);
    }
  }

  private find(gid: number): TileLook | null {
    const tileset = ownerOf(this.tilesets, gid);
    const still = tileset && this.cut(tileset, gid - tileset.firstGid, 1);
    if (!tileset || !still) return null;
    const steps = tileset.tiles.get(gid - tileset.firstGid)?.animation ?? [];
    const frames = steps.flatMap(({ tile, duration }) => this.cut(tileset, tile, Math.max(1, duration)) ?? []);
    const tag = { name: '', from: 0, to: frames.length - 1, direction: 'forward', repeat: 0 } as const;
    const turnShift = placeTile(this.map, tileset, still, CellFlags.flipDiagonal).x - still.offsetX;
    return { tileset, turnShift, still, animation: frames.length > 0 ? new Animation(frames, tag) : undefined };
  }

  private cut(tileset: Tileset, id: number, duration: number): Frame | undefined {
    const tile = tileset.tiles.get(id);
    const image = tile?.image ?? tileset.image;
    if (!image) return undefined;
    const whole = imageOf(this.images, image);
    const region = regionOf(tileset, id, whole);
    if (!region) return undefined;
    const part = plainFrame(whole.image, whole.x + region.x, whole.y + region.y, region.width, region.height);
    const { x: offsetX, y, top, left } = placeTile(this.map, tileset, region, 0);
    const [sourceWidth, sourceHeight] = [top[0], left[1]];
    const offsetY = y + sourceHeight - this.map.tileHeight;
    return createFrame(whole.image, { ...part, offsetX, offsetY, sourceWidth, sourceHeight, duration });
  }
}
