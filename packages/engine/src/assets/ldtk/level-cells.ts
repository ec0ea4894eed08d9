// A level's cells. Its layers may have grids of different sizes and a map has one, so a coarse cell fills several.
import { collisionOf } from '../collision-kinds';
import { MAX_LAYER_CELLS } from '../limits';
import type { Place } from '../place';
import { CellFlags, type Tile, type TileChunk, type Tileset } from '../tile-map';
import { collisionProperties, type LdtkCollision } from './collision';
import type { LayerData } from './schemas';

/** How one part of a coarse cell collides. It is `across` and `down` from the top left, of `span` parts a side. */
function collisionOfPart(whole: LdtkCollision, span: number, across: number, down: number): LdtkCollision {
  if (whole === 'thin') return down === 0 ? whole : 'none';
  const surface = whole === 'slope-up' ? span - 1 - across : across;
  return down === surface ? whole : down > surface ? 'solid' : 'none';
}

/** The cells of one level, and the tileset of its IntGrid values. */
export class LevelCells {
  private readonly tiles = new Map<number, Tile>();
  private readonly parts = new Map<string, number>();

  /** `size` is the side of the map's cells in pixels, and `spend` is told of cells before they are made. */
  constructor(
    readonly size: number,
    private readonly firstGid: number,
    private readonly spend: (cells: number) => void,
  ) {}

  /** None if the level has no IntGrid values. */
  get tilesets(): Tileset[] {
    const { size, firstGid, tiles } = this;
    const sheet = { tileCount: tiles.size, columns: tiles.size, margin: 0, spacing: 0, offsetX: 0, offsetY: 0 };
    const tileset = { name: 'IntGrid', firstGid, tileWidth: size, tileHeight: size, ...sheet, tiles, properties: {} };
    return tiles.size > 0 ? [tileset] : [];
  }

  /** Gives a tile that has no image a global id. */
  add(tile: Tile): number {
    this.tiles.set(this.tiles.size, tile);
    return this.firstGid + this.tiles.size - 1;
  }

  /** An empty chunk that covers a layer. */
  chunkFor({ __cWid, __cHei, __gridSize }: LayerData, place: Place): TileChunk {
    const [width, height] = [__cWid, __cHei].map((count) => Math.ceil((count * __gridSize) / this.size));
    if (width * height > MAX_LAYER_CELLS) {
      throw place.error(`it has ${width}×${height} cells of ${this.size} px, and the limit for a layer is 4096×4096`);
    }
    this.spend(width * height);
    return { x: 0, y: 0, width, height, cells: new Uint32Array(width * height) };
  }

  /** Gives the function that fills a square of a chunk with a tile, keeping the shape of a slope or a thin floor. */
  filler(
    chunk: TileChunk,
    span: number,
    cell: number,
    tile: Tile,
    inherited?: LdtkCollision,
  ): (left: number, top: number) => void {
    const whole = collisionOf(tile) ?? inherited ?? 'none';
    const isShaped = span > 1 && whole !== 'solid' && whole !== 'none';
    const partAt = (across: number, down: number): number => {
      const x = cell & CellFlags.flipX ? span - 1 - across : across;
      const y = cell & CellFlags.flipY && whole !== 'thin' ? span - 1 - down : down;
      const collision = collisionOfPart(whole, span, x, y);
      return collision === whole ? cell : this.part(cell, tile, collision);
    };
    return (left, top): void => {
      for (let row = Math.max(0, top); row < Math.min(chunk.height, top + span); row++) {
        for (let column = Math.max(0, left); column < Math.min(chunk.width, left + span); column++) {
          chunk.cells[row * chunk.width + column] = isShaped ? partAt(column - left, row - top) : cell;
        }
      }
    };
  }

  private part(cell: number, { kind, properties, colour }: Tile, collision: LdtkCollision): number {
    const key = `${cell & CellFlags.gidMask} ${collision}`;
    const gid =
      this.parts.get(key) ??
      this.add({ kind, colour, properties: { ...properties, ...collisionProperties(collision) } });
    this.parts.set(key, gid);
    return gid;
  }
}
