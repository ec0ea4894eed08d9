// IntGrid, auto and tile layers. Their tiles are drawn loose, and their cells give kinds and collision.

import { clamp } from '../../core/maths';
import { collisionOf } from '../collision-kinds';
import type { Place } from '../place';
import { CellFlags, type LooseTile, type Tile, type TileChunk } from '../tile-map';
import { type CollisionNames, collisionProperties, type LdtkCollision } from './collision';
import type { LevelCells } from './level-cells';
import * as schemas from './schemas';
import { type Atlas, useTile } from './tilesets';

/** A layer of a level, with what it refers to. */
export interface SourceLayer {
  readonly data: schemas.LayerData;
  readonly definition: schemas.LayerDefinition;
  readonly atlas: Atlas | undefined;
  /** How its cells collide, unless their own names say otherwise. */
  readonly collision: LdtkCollision | undefined;
  readonly place: Place;
}

const FLIPS = [0, CellFlags.flipX, CellFlags.flipY, CellFlags.flipX + CellFlags.flipY];
const MAX_VALUES = 4096;
const UNDESCRIBED: Tile = { kind: '', properties: {} };

/** The editor keeps tiles whose tileset was removed, or cut into fewer rows. They have no picture, and the id 0. */
function gidAt(atlas: Atlas | undefined, [x, y]: readonly number[], place: Place): number {
  if (x === -1 && y === -1) return 0;
  if (!atlas) throw place.error('its tileset is not in the project');
  const id = useTile(atlas, x, y);
  if (id === undefined) throw place.error(`${x},${y} is outside the tileset "${atlas.name}"`);
  return id < atlas.tileCount ? atlas.firstGid + id : 0;
}

export function readLooseTiles({ data, atlas, place }: SourceLayer): LooseTile[] {
  return [...data.gridTiles, ...data.autoLayerTiles].map((unchecked, index) => {
    const where = place.within(`tile ${index + 1}`);
    const { px, src, f, a } = where.check(schemas.tile, unchecked);
    return { x: px[0], y: px[1], cell: gidAt(atlas, src, where) + FLIPS[f], opacity: clamp(a, 0, 1) };
  });
}

function eachValue({ data, place }: SourceLayer, visit: (index: number, value: number) => void): void {
  const { intGridCsv, intGrid, __cWid: width, __cHei: height } = data;
  if (intGrid && !intGridCsv?.length) {
    for (const { coordId, v } of intGrid) if (v >= 0 && coordId < width * height) visit(coordId, v + 1);
    return;
  }
  if (intGridCsv?.length !== width * height) {
    throw place.error(
      `intGridCsv has ${intGridCsv?.length ?? 'no'} cells, and ${width}×${height} needs ${width * height}`,
    );
  }
  intGridCsv.forEach((value, index) => {
    if (!Number.isInteger(value) || Number(value) < 0) throw place.error(`cell ${index + 1} is not an IntGrid value`);
    if (value !== 0) visit(index, Number(value));
  });
}

/** A value's kind is its name, or else its number. */
export function readIntGrid(layer: SourceLayer, names: CollisionNames, cells: LevelCells): TileChunk {
  const { data, definition, place } = layer;
  const chunk = cells.chunkFor(data, place);
  const span = data.__gridSize / cells.size;
  const fillers = new Map<number, (left: number, top: number) => void>();
  const define = (value: number, entry?: schemas.LayerDefinition['intGridValues'][number]): void => {
    if (fillers.size >= MAX_VALUES) throw place.error('it has more different values than the limit of 4,096');
    const kind = entry?.identifier || `${value}`;
    const group = definition.intGridValuesGroups.find(({ uid }) => uid === entry?.groupUid)?.identifier;
    const properties = {
      value,
      ...(group && { group }),
      ...collisionProperties(names.of(kind) ?? names.of(group ?? '')),
    };
    const tile = { kind, properties, colour: entry?.color ?? undefined };
    fillers.set(value, cells.filler(chunk, span, cells.add(tile), tile, layer.collision));
  };
  // Values that the level does not use are defined too, since a game may place them.
  for (const [index, entry] of definition.intGridValues.entries()) define(entry.value ?? index + 1, entry);
  eachValue(layer, (index, value) => {
    if (!fillers.has(value)) define(value);
    fillers.get(value)?.((index % data.__cWid) * span, Math.floor(index / data.__cWid) * span);
  });
  return chunk;
}

/** Of the tiles that are stacked in a cell, it takes the top one that collides, else that has a kind, else the top one. */
export function cellsUnder(layer: SourceLayer, tiles: readonly LooseTile[], cells: LevelCells): TileChunk {
  const { data, atlas, place } = layer;
  const chunk = cells.chunkFor(data, place);
  const span = Math.max(1, Math.round(data.__gridSize / cells.size));
  const kinds = new Map(
    [...new Set(tiles.map(({ cell }) => cell))]
      .filter((cell) => cell & CellFlags.gidMask)
      .map((cell) => {
        const tile = atlas?.tiles.get((cell & CellFlags.gidMask) - atlas.firstGid) ?? UNDESCRIBED;
        const rank = (collisionOf(tile) ?? layer.collision ?? 'none') !== 'none' ? 2 : tile.kind ? 1 : 0;
        return [cell, { rank, fill: cells.filler(chunk, span, cell, tile, layer.collision) }];
      }),
  );
  for (const rank of [0, 1, 2]) {
    for (const { x, y, cell } of tiles) {
      const kind = kinds.get(cell);
      if (kind?.rank === rank) kind.fill(Math.round(x / cells.size), Math.round(y / cells.size));
    }
  }
  return chunk;
}
