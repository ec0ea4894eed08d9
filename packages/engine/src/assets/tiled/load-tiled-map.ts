// Reads a Tiled map, and the tilesets and templates that it names, into the engine's map model.
import type { LoadOptions } from '../fetch-bytes';
import { MAX_BYTES, MAX_OBJECTS, TOO_LARGE, TOO_MANY_OBJECTS } from '../limits';
import type { MapLayer, MapObject, TileChunk, TileMap } from '../tile-map';
import { countCells, packedChunks, readChunks } from './cells';
import { Documents } from './documents';
import { openFiles } from './files';
import { readImage } from './image';
import { flattenLayers } from './layers';
import { Place, shorten } from './place';
import { readProperties } from './properties';
import * as schemas from './schemas';
import { Templates } from './templates';
import { TilesetList } from './tileset-list';

/** Options of `loadTiledMap`. */
export interface TiledOptions extends LoadOptions {
  /** Gives a file's contents, in place of the disk or the server. */
  readonly read?: (path: string) => Promise<Uint8Array | string> | Uint8Array | string;
}

/**
 * Loads an orthogonal Tiled map, XML or JSON, from the disk in Node and from the server in a browser. Images are named
 * but not loaded. Rejects with an `AssetError` that names the file and the cause.
 */
export async function loadTiledMap(address: string | URL, options: TiledOptions = {}): Promise<TileMap> {
  const files = openFiles(String(address), options);
  const documents = new Documents(files);
  const file = new Place(files.map);
  const unchecked = await documents.read(files.map, 'map');
  const { orientation } = file.check(schemas.orientation, unchecked);
  if (orientation !== 'orthogonal') {
    throw file.error(`the map's orientation is ${shorten(orientation)}, and only orthogonal maps are supported`);
  }
  const map = file.check(schemas.map, unchecked);

  const flat = flattenLayers(map, files, file);
  const packed = flat.map(({ data, place }) => (data.type === 'tilelayer' ? packedChunks(data, map, place) : []));
  if (countCells(packed.flat()) * 4 > MAX_BYTES) throw file.error(`unpacked, its tile layers are ${TOO_LARGE}`);
  if (flat.reduce((sum, { data }) => sum + data.objects.length, 0) > MAX_OBJECTS) throw file.error(TOO_MANY_OBJECTS);

  const templates = new Templates(documents);
  const tilesets = new TilesetList(documents, templates);
  await tilesets.addAll(map.tilesets, file);

  // Cells come first, since a template can add a tileset, whose ids no cell may use.
  const chunks: TileChunk[][] = [];
  for (const [index, { data, place }] of flat.entries()) {
    const check = (gid: number, where: Place): unknown => tilesets.check(gid, where);
    chunks.push(data.type === 'tilelayer' ? await readChunks(data, packed[index], check, place) : []);
  }

  const layers: MapLayer[] = [];
  for (const [index, { data, look, place }] of flat.entries()) {
    if (data.type === 'tilelayer') {
      layers.push({ ...look, type: 'tiles', chunks: chunks[index] });
    } else if (data.type === 'imagelayer') {
      const image = readImage(data, files, place);
      layers.push({ ...look, type: 'image', ...(image && { image }), repeatX: data.repeatx, repeatY: data.repeaty });
    } else {
      const objects: MapObject[] = [];
      for (const entry of data.objects) {
        const where = place.of('object', entry);
        objects.push(await tilesets.finish(await templates.draft(entry, where), where));
      }
      layers.push({ ...look, type: 'objects', objects, drawOrder: data.draworder === 'index' ? 'index' : 'topdown' });
    }
  }

  return {
    ...{ width: map.width, height: map.height, tileWidth: map.tilewidth, tileHeight: map.tileheight },
    infinite: map.infinite,
    ...(map.backgroundcolor && { background: map.backgroundcolor.rgb }),
    parallaxOrigin: { x: map.parallaxoriginx, y: map.parallaxoriginy },
    tilesets: tilesets.tilesets,
    layers,
    properties: readProperties(map, files, file),
  };
}
