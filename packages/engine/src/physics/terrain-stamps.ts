// What each layer of a map adds to the terrain's grid: kinds and collision pieces, cell by cell.

import { ownerOf } from '../assets/tile-lookup';
import { CellFlags, type MapLayer, type ObjectLayer, type TileLayer, type TileMap } from '../assets/tile-map';
import { type Budget, type Corner, cutAlongGrid } from './outlines';
import { allPieces, type CellType, type KindArea } from './terrain-grid';
import { type Piece, piecesOfCell, piecesOfObject, surfaceOf } from './tile-pieces';

/** What is added to one cell. A tile's stamps count their cells from its own, and an object's from the map's origin. */
export interface Stamp {
  readonly column: number;
  readonly row: number;
  readonly type: CellType;
}

/** Kinds that `kindAt` reports through a decoration. */
const HAZARD = /spike|lava|hazard/i;
/** In cells. A tile's shapes are stamped wherever it is placed, so their size multiplies the work. */
const MAX_TILE_REACH = 256;

/** Does some work, and says where in the map it failed. */
export function within<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${place}: ${(cause as Error).message}`, { cause });
  }
}

/** Large shapes and shifted layers spill over cells, so every piece is cut along the grid. */
function stampPieces(map: TileMap, layer: MapLayer, pieces: readonly Piece[], budget: Budget): Stamp[] {
  const cells = new Map<
    string,
    { column: number; row: number; type: { kinds: []; pieces: Piece[]; masked?: Piece[] } }
  >();
  for (const { points, thin, grip, mask } of pieces) {
    const corners = Array.from(
      { length: points.length / 2 },
      (_, index): Corner => [points[2 * index] + layer.offsetX, points[2 * index + 1] + layer.offsetY],
    );
    // Under its top, each part of a thin piece would be a floor of its own.
    for (const { column, row, ...part } of cutAlongGrid(corners, map.tileWidth, map.tileHeight, thin, budget)) {
      const key = `${column},${row}`;
      const stamp = cells.get(key) ?? { column, row, type: { kinds: [], pieces: [] } };
      if (mask === undefined) stamp.type.pieces.push({ ...part, thin, grip });
      else {
        stamp.type.masked ??= [];
        stamp.type.masked.push({ ...part, thin, grip, mask });
      }
      cells.set(key, stamp);
    }
  }
  // As between layers, what was drawn last comes first.
  for (const { type } of cells.values()) {
    type.pieces.reverse();
    type.masked?.reverse();
  }
  return [...cells.values()];
}

/** A tile's kind covers its cell, which in a shifted layer lies over up to four of the grid's. */
function stampKind(
  { tileWidth, tileHeight }: TileMap,
  layer: TileLayer,
  tile: Pick<KindArea, 'kind' | 'priority'>,
  isBlock: boolean,
): Stamp[] {
  const spanned = (cells: number): number[] => [...new Set([Math.floor(cells), Math.ceil(cells)])];
  return spanned(layer.offsetY / tileHeight).flatMap((row) =>
    spanned(layer.offsetX / tileWidth).map((column) => {
      const [left, top] = [layer.offsetX - column * tileWidth, layer.offsetY - row * tileHeight];
      const area: KindArea = { ...tile, left, top, right: left + tileWidth, bottom: top + tileHeight };
      return { column, row, type: { kinds: [area], pieces: [], coversHazards: isBlock && left === 0 && top === 0 } };
    }),
  );
}

function checkReach({ tileWidth, tileHeight }: TileMap, pieces: readonly Piece[]): void {
  const isNear = (value: number, index: number): boolean =>
    Math.abs(value) <= MAX_TILE_REACH * (index % 2 ? tileHeight : tileWidth);
  if (!pieces.every(({ points }) => points.every(isNear))) {
    throw new Error(`a collision shape is too large: the limit is ${MAX_TILE_REACH} cells from its tile`);
  }
}

/** The stamps of one cell value in a tile layer. `map.tilesets` are in order. */
export function stampTile(map: TileMap, layer: TileLayer, cell: number, budget: Budget): Stamp[] {
  const surface = surfaceOf(layer);
  const gid = cell & CellFlags.gidMask;
  const tileset = gid === 0 ? undefined : ownerOf(map.tilesets, gid);
  if (!tileset) return [];
  const id = gid - tileset.firstGid;
  return within(`tileset "${tileset.name}", tile ${id}`, () => {
    const pieces = piecesOfCell(map, tileset, cell, surface, budget);
    checkReach(map, pieces);
    const tile = tileset.tiles.get(id);
    const kind = tile?.kind ?? '';
    const own = surfaceOf(tile, surface);
    const isBlock = own.kind === 'solid' && own.mask === undefined && !tile?.collision?.length;
    const priority = HAZARD.test(kind) ? 2 : surface.kind === 'none' ? 0 : 1;
    const kinds = kind ? stampKind(map, layer, { kind, priority }, isBlock) : [];
    return [...kinds, ...stampPieces(map, layer, pieces, budget)];
  });
}

/** The stamps of a layer's objects. `map.tilesets` are in order. */
export function stampObjects(map: TileMap, layer: ObjectLayer, budget: Budget): Stamp[] {
  const surface = surfaceOf(layer);
  // Like cells share one type, which lets the inside of a large shape merge as tiles do.
  const types = new Map<string, CellType>();
  const share = ({ column, row, type }: Stamp): Stamp => {
    const key = allPieces(type)
      .map(({ points, thin, grip, mask }) => `${thin},${grip},${mask},${points.join()}`)
      .join(' ');
    if (!types.has(key)) types.set(key, type);
    return { column, row, type: types.get(key) ?? type };
  };
  return layer.objects.flatMap((object) =>
    within(`object ${object.name ? `"${object.name}"` : object.id}`, () => {
      const tileset = object.cell ? ownerOf(map.tilesets, object.cell & CellFlags.gidMask) : undefined;
      return stampPieces(map, layer, piecesOfObject(map, tileset, object, surface, budget), budget).map(share);
    }),
  );
}
