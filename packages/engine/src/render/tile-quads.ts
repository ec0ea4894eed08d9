// A ready-made quad for each tile id. They share one array, because thousands are copied in every frame.
import type { FrameImage } from './frame';
import { QUAD_WORDS, QuadList } from './quad-list';
import type { TileCatalogue } from './tile-catalogue';

/** In place of a colour, this word holds an index into `images`, or 0 for a tile that is not cached. */
export const IMAGE_WORD = 6;
const MAX_CACHED_GID = 1 << 16;

export class TileQuads {
  /** By global id, each with its bottom left at the origin. Slot 0 is scratch space for animated tiles and high ids. */
  readonly table = new QuadList();
  readonly images: (FrameImage | undefined)[] = [undefined];
  /** Seconds, for animated tiles. */
  elapsed = 0;

  constructor(private readonly tiles: TileCatalogue) {}

  /** The first word of a tile's quad, or -1 if it has no picture. It may replace the table's arrays. */
  find(gid: number): number {
    const { words } = this.table;
    const cached = gid > 0 && gid < words.length / QUAD_WORDS && words[gid * QUAD_WORDS + IMAGE_WORD] > 0;
    return cached ? gid * QUAD_WORDS : this.cache(gid);
  }

  private cache(gid: number): number {
    const look = this.tiles.look(gid);
    if (!look) return -1;
    const frame = look.animation ? look.animation.at(this.elapsed) : look.still;
    const index = look.animation || gid >= MAX_CACHED_GID ? 0 : gid;
    if (!this.images.includes(frame.image)) this.images.push(frame.image);
    this.table.reserve(index + 1);
    const { floats, words } = this.table;
    const at = index * QUAD_WORDS;
    floats[at] = frame.offsetX;
    floats[at + 1] = frame.offsetY - frame.sourceHeight;
    floats[at + 2] = frame.sourceWidth;
    floats[at + 3] = frame.sourceHeight;
    words[at + 4] = frame.x | (frame.y << 16);
    words[at + 5] = frame.width | (frame.height << 16);
    words[at + IMAGE_WORD] = this.images.indexOf(frame.image);
    return at;
  }
}
