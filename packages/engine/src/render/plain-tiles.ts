// Plain shapes for tiles that have no art, such as a text map's, so that a level can be played before it is drawn.
import { collisionOf } from '../assets/collision-kinds';
import type { TileMap, Tileset } from '../assets/tile-map';
import { createCanvas2d, cssColour } from './canvas-2d';
import { imageFrame } from './frame';
import type { MapImages } from './tile-catalogue';

const COLLIDING = 0x565f9c;
const PASSABLE = 0x2f6f73;

/** Paints one tile with its top left corner at the origin. */
function paintTile(context: CanvasRenderingContext2D, { tiles, tileWidth, tileHeight }: Tileset, id: number): void {
  const tile = tiles.get(id);
  const kind = (tile && collisionOf(tile)) ?? 'none';
  context.fillStyle = cssColour(tile?.colour ?? (kind === 'none' ? PASSABLE : COLLIDING));
  for (let x = 0; x < tileWidth; x++) {
    const drop = kind === 'slope-up' ? tileWidth - 1 - x : kind === 'slope-down' ? x : 0;
    const top = Math.round((drop / tileWidth) * tileHeight);
    context.fillRect(x, top, 1, kind === 'thin' ? tileHeight / 4 : tileHeight - top);
  }
}

function hasArt({ image, tiles }: Tileset): boolean {
  return image !== undefined || [...tiles.values()].some((tile) => tile.image);
}

/** The map and its images, with an image made for each tileset that has none. The layers are shared, not copied. */
export function withPlainTiles(map: TileMap, loaded: MapImages): { map: TileMap; images: MapImages } {
  const images = new Map(loaded);
  const tilesets = map.tilesets.map((tileset): Tileset => {
    const { firstGid, tileCount, tileWidth, tileHeight } = tileset;
    if (hasArt(tileset) || tileCount * tileWidth * tileHeight === 0) return tileset;
    const columns = Math.ceil(Math.sqrt(tileCount));
    const context = createCanvas2d(Math.ceil(columns * tileWidth), Math.ceil(columns * tileHeight));
    for (let id = 0; id < tileCount; id++) {
      context.setTransform(1, 0, 0, 1, (id % columns) * tileWidth, Math.floor(id / columns) * tileHeight);
      paintTile(context, tileset, id);
    }
    const source = `plain tiles from ${firstGid}`;
    const { width, height } = context.canvas;
    images.set(source, imageFrame(context.canvas, { smooth: false }));
    return { ...tileset, columns, margin: 0, spacing: 0, image: { source, width, height } };
  });
  return { map: { ...map, tilesets }, images };
}
