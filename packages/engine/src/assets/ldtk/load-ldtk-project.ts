// Reads an LDtk project, and the level files that it names, into the engine's map model.
import { MAX_BYTES, MAX_OBJECTS, TOO_LARGE, TOO_MANY_OBJECTS } from '../limits';
import { type Files, type MapFileOptions, openFiles } from '../map-files';
import { MapTexts, parseJson } from '../map-texts';
import { Place, shorten } from '../place';
import { CollisionNames, type LdtkCollision } from './collision';
import { multilineFields, placeOf } from './fields';
import { createProject, type LdtkLevel, type LdtkProject } from './project';
import { checkLayer, readLevel, type SourceLevel, type Sources } from './read-level';
import * as schemas from './schemas';
import { Atlases } from './tilesets';

/** Options of `loadLdtkProject`. */
export interface LdtkOptions extends MapFileOptions {
  /** How things collide, by the name of an IntGrid value, a group of them, a layer or a tile's enum tag. */
  readonly collision?: Readonly<Record<string, LdtkCollision>>;
}

/** A level as its file has it, whether that is the project or a file of its own. */
type StoredLevel = Omit<SourceLevel, 'layers'> & { readonly layers: readonly unknown[] };

/** Level files that are fetched at once. */
const BATCH = 16;
const MAX_TILES = 4_000_000;

async function readProject(file: Place, texts: MapTexts): Promise<schemas.ProjectData> {
  const text = await texts.read(file.file, 'project');
  if (text[0] !== '{') throw file.error('not an LDtk project: it is not a JSON object');
  const data = parseJson(text, file);
  if ('layerInstances' in data) throw file.error('this is one level of an LDtk project; open its .ldtk file');
  if (!('defs' in data)) throw file.error('not an LDtk project: it has no "defs"');
  const version = `${data.jsonVersion}`;
  if (typeof data.jsonVersion === 'number' || /^0\.[0-3]\./.test(version)) {
    throw file.error(`its format, ${shorten(version)}, is older than 0.4; save it again with a later LDtk`);
  }
  return file.check(schemas.project, data);
}

async function openLevel(unchecked: unknown, project: Place, files: Files, texts: MapTexts): Promise<StoredLevel> {
  const listed = placeOf(project, 'level', unchecked);
  const data = listed.check(schemas.level, unchecked);
  if (data.layerInstances) return { data, layers: data.layerInstances, place: listed };
  if (!data.externalRelPath) throw listed.error('it has no layers, and names no file for them');
  const place = new Place(files.resolve(files.map, data.externalRelPath));
  const whole = place.check(schemas.level, parseJson(await texts.read(place.file, 'level', listed), place));
  if (!whole.layerInstances) throw place.error('layerInstances is missing');
  return { data: whole, layers: whole.layerInstances, place };
}

/** Checks every layer and numbers the entities into `ids`, since a reference may be to one that comes later. */
function checkLevels(
  stored: readonly StoredLevel[],
  sources: Sources,
  ids: Map<string, number>,
  file: Place,
): SourceLevel[] {
  let [entities, tiles] = [0, 0];
  return stored.map((level) => ({
    ...level,
    layers: level.layers.toReversed().map((unchecked) => {
      const layer = checkLayer(unchecked, sources, level.place);
      const { entityInstances, gridTiles, autoLayerTiles } = layer.data;
      const firstId = entities + 1;
      entities += entityInstances.length;
      tiles += gridTiles.length + autoLayerTiles.length;
      if (entities > MAX_OBJECTS) throw file.error(TOO_MANY_OBJECTS);
      if (tiles > MAX_TILES) throw file.error('it has more tiles than the limit of 4,000,000');
      for (const [index, entity] of entityInstances.entries()) ids.set(Object(entity).iid, firstId + index);
      return { ...layer, firstId };
    }),
  }));
}

/** In a linear layout, the file gives no places: each level follows the one before. */
function placeLevels(levels: readonly SourceLevel[], world: string, layout: string, sources: Sources): LdtkLevel[] {
  const isLinear = layout.startsWith('Linear');
  const next = { x: 0, y: 0 };
  // Before 1.0 there were no iids.
  const iids = new Map(levels.map(({ data }) => [data.uid, data.iid || `${data.uid}`]));
  return levels.map((level) => {
    const {
      identifier: name,
      iid,
      uid,
      pxWid: width,
      pxHei: height,
      worldX,
      worldY,
      worldDepth,
      __neighbours,
    } = level.data;
    const place = isLinear ? { ...next } : { x: worldX, y: worldY };
    if (layout === 'LinearHorizontal') next.x += width;
    else next.y += height;
    const neighbours = __neighbours.map(({ dir, levelIid, levelUid }) => ({
      direction: dir,
      iid: levelIid || (iids.get(levelUid ?? -1) ?? ''),
    }));
    const map = readLevel(level, sources);
    return { name, iid: iid || `${uid}`, world, ...place, width, height, depth: worldDepth, neighbours, map };
  });
}

/**
 * Loads an LDtk project with all its levels, from the disk in Node and from the server in a browser. Images are named
 * but not loaded. Rejects with an `AssetError` that names the file and the cause.
 */
export async function loadLdtkProject(address: string | URL, options: LdtkOptions = {}): Promise<LdtkProject> {
  const files = openFiles(String(address), options);
  const texts = new MapTexts(files);
  const file = new Place(files.map);
  const project = await readProject(file, texts);
  const worlds = [{ identifier: 'World', worldLayout: project.worldLayout, levels: project.levels }, ...project.worlds];
  const listed = worlds.flatMap(({ levels }) => levels);
  const stored: StoredLevel[] = [];
  while (stored.length < listed.length) {
    const batch = listed.slice(stored.length, stored.length + BATCH);
    stored.push(...(await Promise.all(batch.map((level) => openLevel(level, file, files, texts)))));
  }

  const names = new CollisionNames(options.collision ?? {}, project, file);
  const ids = new Map<string, number>();
  let cells = 0;
  const spend = (more: number): void => {
    cells += more;
    if (cells * 4 > MAX_BYTES) throw file.error(`unpacked, its layers are ${TOO_LARGE}`);
  };
  const sources = {
    files,
    project,
    names,
    ids,
    multiline: multilineFields(project),
    spend,
    atlases: new Atlases(project.defs.tilesets, names, files, file),
  };
  const checked = checkLevels(stored, sources, ids, file);
  const levels = worlds.flatMap(({ identifier, worldLayout, levels: { length } }) =>
    placeLevels(checked.splice(0, length), identifier, worldLayout, sources),
  );
  return createProject(file.file, levels);
}
