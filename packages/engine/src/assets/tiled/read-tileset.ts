import type { Place } from '../place';
import type { MapObject, Properties, Tile, Tileset } from '../tile-map';
import { readImage } from './image';
import { readProperties, type Sources, withDefaults } from './properties';
import * as schemas from './schemas';
import type { Templates } from './templates';

/** A tileset before a map gives it ids. */
export interface UnnumberedTileset {
  readonly tileset: Omit<Tileset, 'firstGid'>;
  /** The point of a tile object that its x and y name, such as `topleft`. */
  readonly alignment: string;
  /** Each tile's properties without the defaults of its class, since a tile object may have another class. */
  readonly ownProperties: ReadonlyMap<number, Properties>;
  /** One more than its highest tile id. */
  readonly span: number;
  /** Whether it has a tile of this local id. True for any id if the file does not say how many tiles there are. */
  has(id: number): boolean;
}

/** Before Tiled 1.2, JSON kept tiles and their properties in separate objects, by id. */
function listTiles({ tiles, tileproperties, tilepropertytypes }: schemas.TilesetData): readonly unknown[] {
  if (Array.isArray(tiles)) return tiles;
  const [fields, values, types] = [tiles, tileproperties, tilepropertytypes].map(
    (byId) => new Map<string, unknown>(Object.entries(Object(byId))),
  );
  return [...new Set([...fields.keys(), ...values.keys()])].map((id) => ({
    properties: values.get(id),
    propertytypes: types.get(id),
    ...Object(fields.get(id)),
    id,
  }));
}

async function readTile(
  unchecked: unknown,
  place: Place,
  files: Sources,
  templates: Templates,
): Promise<[number, Tile]> {
  const data = place.check(schemas.tile, unchecked);
  const image = readImage(data, files, place);
  const collision: MapObject[] = [];
  for (const shape of data.objectgroup?.objects ?? []) {
    const { object } = await templates.draft(shape, place.of('object', shape));
    collision.push({ ...object, properties: withDefaults(object.properties, object.kind, files) });
  }
  const { x, y, width, height } = data;
  const animation = data.animation.map(({ tileid, duration }) => ({ tile: tileid, duration }));
  const tile: Tile = {
    kind: data.type || data.class,
    properties: readProperties(data, files, place),
    ...(animation.length > 0 && { animation }),
    ...(collision.length > 0 && { collision }),
    ...(image && { image }),
    ...(image && width && height && { region: { x, y, width, height } }),
  };
  return [data.id, tile];
}

export async function readTileset(
  unchecked: unknown,
  place: Place,
  files: Sources,
  templates: Templates,
): Promise<UnnumberedTileset> {
  const data = place.check(schemas.tileset, unchecked);
  const { tilewidth: tileWidth, tileheight: tileHeight, margin, spacing } = data;
  const image = readImage(data, files, place);
  if (image && tileWidth * tileHeight === 0) throw place.error('its tiles have no size');
  const tiles = new Map<number, Tile>();
  const ownProperties = new Map<number, Properties>();
  let span = 0;
  for (const entry of listTiles(data)) {
    const [id, tile] = await readTile(entry, place.of('tile', entry), files, templates);
    ownProperties.set(id, tile.properties);
    tiles.set(id, { ...tile, properties: withDefaults(tile.properties, tile.kind, files) });
    span = Math.max(span, id + 1);
  }
  // Old files leave the counts to be worked out from the image.
  const fit = (length: number, side: number): number =>
    Math.max(0, Math.floor((length - margin + spacing) / (side + spacing)));
  const columns = data.columns || (image ? fit(image.width, tileWidth) : 0);
  const tileCount = data.tilecount || (image ? columns * fit(image.height, tileHeight) : tiles.size);
  const tileset: UnnumberedTileset['tileset'] = {
    ...{ name: data.name, tileWidth, tileHeight, tileCount, columns, margin, spacing },
    ...{ offsetX: data.tileoffset.x, offsetY: data.tileoffset.y },
    ...(image && { image }),
    ...(data.tilerendersize === 'grid' && { fit: data.fillmode === 'preserve-aspect-fit' ? 'contain' : 'stretch' }),
    ...(data.fillmode === 'preserve-aspect-fit' && { keepAspect: true }),
    tiles,
    properties: withDefaults(readProperties(data, files, place), data.class, files),
  };
  const isCollection = !image && [...tiles.values()].some((tile) => tile.image);
  // As in Tiled, the size of the image counts for more than a stated number of tiles.
  const count = (image && fit(image.width, tileWidth) * fit(image.height, tileHeight)) || data.tilecount || Infinity;
  const has = (id: number): boolean => (isCollection ? tiles.has(id) : id < count);
  return { tileset, alignment: data.objectalignment, ownProperties, span: Math.max(span, tileCount), has };
}
