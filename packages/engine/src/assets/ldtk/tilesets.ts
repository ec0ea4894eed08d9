// A project's tilesets. Each has the same global ids in every level.
import type { Files } from '../map-files';
import type { Place } from '../place';
import { matchName } from '../property-lookup';
import { CellFlags, type MapObject, type Tile, type Tileset } from '../tile-map';
import { type CollisionNames, collisionProperties } from './collision';
import type { RectangleData, TilesetData } from './schemas';

/** A tileset whose tiles get their regions as levels are found to use them. */
export type Atlas = Tileset & { readonly tiles: Map<number, Tile> };

const PLAIN: Tile = { kind: '', properties: {} };
const COLLISION_NAMES = ['solid', 'thin', 'slope-up', 'slope-down', 'grip'];

/** A tile's first enum tag is its kind, and each is a true property. Its custom data is the property `data`. */
function describeTiles({ enumTags, customData }: TilesetData, names: CollisionNames): Map<number, Tile> {
  const tagsById = new Map<number, string[]>();
  for (const { enumValueId, tileIds } of enumTags) {
    for (const id of tileIds) tagsById.set(id, [...(tagsById.get(id) ?? []), enumValueId]);
  }
  const tiles = new Map<number, Tile>();
  for (const [id, tags] of tagsById) {
    const said = tags.map((tag) => names.of(tag));
    // A slope or a thin floor may also be tagged as solid, and a wall as spiked.
    const collision = (['thin', 'slope-up', 'slope-down', 'solid', 'none'] as const).find((each) =>
      said.includes(each),
    );
    const flags = tags.filter((tag) => !matchName(COLLISION_NAMES, tag)).map((tag) => [tag, true]);
    tiles.set(id, { kind: tags[0], properties: { ...Object.fromEntries(flags), ...collisionProperties(collision) } });
  }
  for (const { tileId, data } of customData) {
    const { kind, properties } = tiles.get(tileId) ?? PLAIN;
    tiles.set(tileId, { kind, properties: { ...properties, data } });
  }
  return tiles;
}

export class Atlases {
  /** The first global id that none of them has. */
  readonly nextGid: number = 1;
  private readonly byUid = new Map<number, Atlas>();

  constructor(definitions: readonly TilesetData[], names: CollisionNames, files: Files, place: Place) {
    for (const data of definitions) {
      const { tileGridSize: side, spacing, padding, pxWid: width, pxHei: height } = data;
      // LDtk also counts the tiles that the image's edge cuts short.
      const fit = (length: number): number => Math.max(1, Math.ceil((length - 2 * padding) / (side + spacing)));
      const tileCount = fit(width) * fit(height);
      this.byUid.set(data.uid, {
        name: data.identifier,
        firstGid: this.nextGid,
        tileWidth: side,
        tileHeight: side,
        tileCount,
        columns: fit(width),
        margin: padding,
        spacing,
        offsetX: 0,
        offsetY: 0,
        // The editor's own icons have no file.
        ...(data.relPath && { image: { source: files.resolve(place.file, data.relPath), width, height } }),
        tiles: describeTiles(data, names),
        properties: {},
      });
      this.nextGid += tileCount;
    }
    if (this.nextGid > CellFlags.gidMask / 2) throw place.error('its tilesets have more tiles than the limit of 2^27');
  }

  get(uid: number | null | undefined): Atlas | undefined {
    return this.byUid.get(uid ?? Number.NaN);
  }

  /** Undefined if the tileset has no image file. */
  pictureOf({ tilesetUid, x, y, w, h }: RectangleData): MapObject['picture'] {
    const source = this.get(tilesetUid)?.image?.source;
    return source === undefined ? undefined : { source, x, y, width: w, height: h };
  }
}

/** The local id of the tile at a point of the image. Its region is noted, so that it holds if the image has grown. */
export function useTile(atlas: Atlas, x: number, y: number): number | undefined {
  const { image, tiles, tileWidth: side, margin, spacing, columns } = atlas;
  const [column, row] = [x, y].map((pixels) => Math.floor((pixels - margin) / (side + spacing)));
  const id = row * columns + column;
  if (column < 0 || column >= columns || row < 0) return undefined;
  const tile = tiles.get(id) ?? PLAIN;
  if (image && !tile.region && id < atlas.tileCount) {
    const region = { x, y, width: Math.min(side, image.width - x), height: Math.min(side, image.height - y) };
    tiles.set(id, { ...tile, image, region });
  }
  return id;
}
