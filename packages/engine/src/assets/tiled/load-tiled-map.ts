// Reads a Tiled map, and the tilesets and templates that it names, into the engine's map model.

import { MAX_BYTES, MAX_OBJECTS, TOO_LARGE, TOO_MANY_OBJECTS } from '../limits';
import { type MapFileOptions, openFiles } from '../map-files';
import type { MapGrid } from '../map-grid';
import { Place, shorten } from '../place';
import type { MapLayer, MapObject, TileChunk, TileMap } from '../tile-map';
import { countCells, packedChunks, readChunks } from './cells';
import { withClasses } from './classes';
import { Documents } from './documents';
import { readImage } from './image';
import { projectObject } from './isometric-objects';
import { flattenLayers } from './layers';
import { readProperties, withDefaults } from './properties';
import * as schemas from './schemas';
import { Templates } from './templates';
import { TilesetList } from './tileset-list';

/** Options of `loadTiledMap`. */
export interface TiledOptions extends MapFileOptions {
  /** The address of a `.tiled-project` file, or of exported types, whose classes give properties their defaults. */
  readonly project?: string | URL;
}

const ORIENTATIONS = ['orthogonal', 'isometric', 'staggered', 'hexagonal'] as const;

function readOrientation(unchecked: unknown, file: Place): (typeof ORIENTATIONS)[number] {
  const { orientation } = file.check(schemas.orientation, unchecked);
  const known = ORIENTATIONS.find((each) => each === orientation);
  if (known) return known;
  throw file.error(`the map's orientation is ${shorten(orientation)}; those supported are ${ORIENTATIONS.join(', ')}`);
}

function readGrid(orientation: (typeof ORIENTATIONS)[number], map: schemas.MapData, file: Place): MapGrid {
  const { height, tilewidth: tileWidth, tileheight: tileHeight, renderorder, staggeraxis: axis } = map;
  const size = { height, tileWidth, tileHeight };
  if (orientation === 'orthogonal') return renderorder === 'right-down' ? size : { ...size, renderOrder: renderorder };
  if (orientation === 'isometric') return { ...size, orientation };
  if (Math.min(tileWidth, tileHeight) < 2) throw file.error(`a ${orientation} map's cells must be 2×2 px or more`);
  const side = orientation === 'hexagonal' ? map.hexsidelength : 0;
  const longest = axis === 'x' ? tileWidth : tileHeight;
  if (side < 0 || side > longest) throw file.error(`hexsidelength is ${side}, and must be from 0 to ${longest}`);
  return { ...size, orientation, stagger: { axis, index: map.staggerindex, side } };
}

/**
 * Loads a Tiled map, XML or JSON, from the disk in Node and from the server in a browser. Images are named
 * but not loaded. Rejects with an `AssetError` that names the file and the cause.
 */
export async function loadTiledMap(address: string | URL, options: TiledOptions = {}): Promise<TileMap> {
  const opened = openFiles(String(address), options);
  const documents = new Documents(opened);
  const file = new Place(opened.map);
  const unchecked = await documents.read(opened.map, 'map');
  const orientation = readOrientation(unchecked, file);
  const map = file.check(schemas.map, unchecked);
  const grid = readGrid(orientation, map, file);
  const isIsometric = orientation === 'isometric';
  const project = options.project === undefined ? undefined : openFiles(String(options.project), options).map;
  const files = await withClasses(opened, documents, project);

  const flat = flattenLayers(map, files, file);
  const packed = flat.map(({ data, place }) => (data.type === 'tilelayer' ? packedChunks(data, map, place) : []));
  if (countCells(packed.flat()) * 4 > MAX_BYTES) throw file.error(`unpacked, its tile layers are ${TOO_LARGE}`);
  if (flat.reduce((sum, { data }) => sum + data.objects.length, 0) > MAX_OBJECTS) throw file.error(TOO_MANY_OBJECTS);

  const templates = new Templates(documents, files);
  const tilesets = new TilesetList(documents, files, templates, isIsometric ? 'bottom' : 'bottomleft');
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
        const draft = await templates.draft(entry, where);
        const shown = isIsometric ? { ...draft, object: projectObject(grid, draft.object) } : draft;
        const object = await tilesets.finish(shown, where);
        objects.push({ ...object, properties: withDefaults(object.properties, object.kind, files) });
      }
      layers.push({ ...look, type: 'objects', objects, drawOrder: data.draworder === 'index' ? 'index' : 'topdown' });
    }
  }

  return {
    width: map.width,
    ...grid,
    infinite: map.infinite,
    ...(map.backgroundcolor && { background: map.backgroundcolor.rgb }),
    parallaxOrigin: { x: map.parallaxoriginx, y: map.parallaxoriginy },
    tilesets: tilesets.tilesets,
    layers,
    properties: withDefaults(readProperties(map, files, file), map.class, files),
  };
}
