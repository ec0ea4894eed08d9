// One level as a map.
import { clamp } from '../../core/maths';
import type { Place } from '../place';
import type { ImageLayer, MapLayer, TileLayer, TileMap } from '../tile-map';
import { type CollisionNames, collisionProperties } from './collision';
import { readEntities } from './entities';
import { type FieldSources, placeOf, readFields } from './fields';
import { LevelCells } from './level-cells';
import * as schemas from './schemas';
import { cellsUnder, readIntGrid, readLooseTiles, type SourceLayer } from './tile-layers';

/** What all of a project's levels refer to. */
export interface Sources extends FieldSources {
  readonly project: schemas.ProjectData;
  readonly names: CollisionNames;
  /** Throws once the project has too many cells. */
  spend(cells: number): void;
}

/** A level whose layers have been checked. They are back to front, and know the id of their first entity. */
export interface SourceLevel {
  readonly data: schemas.LevelData;
  readonly layers: readonly (SourceLayer & { readonly firstId: number })[];
  readonly place: Place;
}

type Look = Omit<TileLayer, 'type' | 'chunks'>;

const MIN_SCALE = 0.01;

export function checkLayer(unchecked: unknown, { project, atlases, names }: Sources, level: Place): SourceLayer {
  const place = placeOf(level, 'layer', unchecked);
  const data = place.check(schemas.layer, unchecked);
  const definition = project.defs.layers.find(({ uid }) => uid === data.layerDefUid);
  if (!definition) throw place.error(`its definition, ${data.layerDefUid}, is not in the project`);
  const { tilesetDefUid, autoTilesetDefUid } = definition;
  const usual = data.__type === 'Tiles' ? tilesetDefUid : (autoTilesetDefUid ?? tilesetDefUid);
  const atlas = atlases.get(data.overrideTilesetUid) ?? atlases.get(data.__tilesetDefUid ?? usual);
  // Art called "Walls" is often a backdrop, so only an IntGrid layer collides by its name alone.
  const collision = data.__type === 'IntGrid' ? names.of(data.__identifier) : names.chosen(data.__identifier);
  return { data, definition, atlas, collision, place };
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

/** The largest cell that divides those of every layer that has kinds or collision; failing those, the finest grid. */
function cellSizeOf(layers: readonly SourceLayer[], usual: number): number {
  const tiled = layers.filter(({ data }) => data.__type !== 'Entities');
  const telling = tiled.filter(
    ({ data, atlas, collision }) =>
      data.__type === 'IntGrid' || collision || [...(atlas?.tiles.values() ?? [])].some(({ kind }) => kind),
  );
  if (telling.length > 0) return telling.map(({ data }) => data.__gridSize).reduce(greatestDivisor);
  return tiled.length > 0 ? tiled.reduce((min, { data }) => Math.min(min, data.__gridSize), Infinity) : usual;
}

function lookOf({ data, definition, collision }: SourceLayer): Look {
  return {
    name: data.__identifier,
    kind: '',
    visible: data.visible,
    opacity: clamp(data.__opacity, 0, 1),
    tint: 0xffffff,
    offsetX: data.__pxTotalOffsetX ?? data.pxOffsetX,
    offsetY: data.__pxTotalOffsetY ?? data.pxOffsetY,
    parallaxX: 1 - definition.parallaxFactorX,
    parallaxY: 1 - definition.parallaxFactorY,
    properties: { type: data.__type, gridSize: data.__gridSize, ...collisionProperties(collision) },
  };
}

/** `hasArt` says whether any layer of the level has tiles. If none has, IntGrid values show in their colours. */
function readTileLayer(
  layer: SourceLayer,
  level: schemas.LevelData,
  names: CollisionNames,
  cells: LevelCells,
  hasArt: boolean,
): TileLayer {
  const { data, definition, atlas } = layer;
  const look = lookOf(layer);
  const tiles = readLooseTiles(layer);
  const isIntGrid = data.__type === 'IntGrid';
  const chunks = [isIntGrid ? readIntGrid(layer, names, cells) : cellsUnder(layer, tiles, cells)];
  if (isIntGrid && tiles.length === 0) return { ...look, type: 'tiles', chunks, visible: look.visible && !hasArt };
  const room = data.__type === 'Tiles' && atlas ? data.__gridSize - atlas.tileWidth : 0;
  const scale = definition.parallaxScaling ? Math.max(MIN_SCALE, look.parallaxX) : 1;
  return {
    ...look,
    // A distant layer shrinks toward the middle of the level.
    offsetX: look.offsetX * scale + (level.pxWid / 2) * (1 - scale),
    offsetY: look.offsetY * scale + (level.pxHei / 2) * (1 - scale),
    type: 'tiles',
    chunks,
    loose: { tiles, offsetX: room * definition.tilePivotX, offsetY: room * definition.tilePivotY, scale },
  };
}

function readBackground(level: schemas.LevelData, { files }: Sources): ImageLayer[] {
  if (!level.bgRelPath) return [];
  const repeats = level.bgPos === 'Repeat';
  const layer: ImageLayer = {
    ...{ type: 'image', name: 'background image', kind: '', visible: true, opacity: 1, tint: 0xffffff },
    ...{ offsetX: 0, offsetY: 0, parallaxX: 1, parallaxY: 1, properties: {}, repeatX: repeats, repeatY: repeats },
    image: { source: files.resolve(files.map, level.bgRelPath), width: 0, height: 0 },
  };
  if (repeats || !level.__bgPos) return [layer];
  const { topLeftPx, scale, cropRect } = level.__bgPos;
  const [x, y] = cropRect.map(Math.round);
  const region = {
    x,
    y,
    width: Math.round(cropRect[0] + cropRect[2]) - x,
    height: Math.round(cropRect[1] + cropRect[3]) - y,
  };
  const crop = { region, width: cropRect[2] * scale[0], height: cropRect[3] * scale[1] };
  return [{ ...layer, offsetX: topLeftPx[0], offsetY: topLeftPx[1], crop }];
}

export function readLevel({ data, layers, place }: SourceLevel, sources: Sources): TileMap {
  const { project, atlases, names, spend } = sources;
  const cells = new LevelCells(cellSizeOf(layers, project.defaultGridSize), atlases.nextGid, spend);
  const hasArt = layers.some((layer) => layer.data.gridTiles.length + layer.data.autoLayerTiles.length > 0);
  const read = layers.map((layer): MapLayer => {
    if (layer.data.__type !== 'Entities') return readTileLayer(layer, data, names, cells, hasArt);
    const look = lookOf(layer);
    const grid = { size: layer.data.__gridSize, offsetX: look.offsetX, offsetY: look.offsetY };
    const objects = readEntities(layer.data.entityInstances, layer.firstId, sources, grid, layer.place);
    return { ...look, type: 'objects', objects, drawOrder: 'index' };
  });
  // A tileset that the level draws nothing from is left out, so that its image is not fetched.
  const used = layers.flatMap(
    ({ atlas, data }) => (data.gridTiles.length + data.autoLayerTiles.length > 0 && atlas) || [],
  );
  const background = data.__bgColor ?? project.bgColor;
  return {
    width: Math.ceil(data.pxWid / cells.size),
    height: Math.ceil(data.pxHei / cells.size),
    tileWidth: cells.size,
    tileHeight: cells.size,
    infinite: false,
    ...(typeof background === 'number' && { background }),
    parallaxOrigin: { x: data.pxWid / 2, y: data.pxHei / 2 },
    tilesets: [...[...new Set(used)].sort((a, b) => a.firstGid - b.firstGid), ...cells.tilesets],
    layers: [...readBackground(data, sources), ...read],
    properties: readFields(
      data.fieldInstances,
      sources,
      { size: project.defaultGridSize, offsetX: 0, offsetY: 0 },
      place,
    ),
  };
}
