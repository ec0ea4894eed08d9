// What a tile or a map object collides as: convex pieces, from its kind or from the shapes drawn in Tiled.

import { type CollisionKind, collisionMaskOf, collisionOf } from '../assets/collision-kinds';
import { pickProperties } from '../assets/property-lookup';
import { CellFlags, type MapObject, type Tile, type TileMap, type Tileset } from '../assets/tile-map';
import { type Placement, placeOnObject, placeTile, placeTileObject } from '../assets/tile-placement';
import { type Budget, type Corner, middleOf, outlineOf, slice, thicken } from './outlines';

export interface Piece {
  /** x, y pairs, clockwise on screen from the top of the left side. */
  readonly points: Float64Array;
  readonly thin: boolean;
  readonly grip: number;
  /** True if its top is where the grid cut it off from the rest of its outline. */
  readonly continuesAbove?: boolean;
  /** The collision layers that it stops. Without this it stops everything. */
  readonly mask?: number;
}

export function stopsLayer({ mask }: Piece, layer: number): boolean {
  return mask === undefined || (mask & layer) !== 0;
}

/** How a layer, a tile, an object or a shape collides. What it leaves out comes from whatever holds it. */
export interface Surface {
  readonly kind: CollisionKind | 'none' | undefined;
  readonly grip: number;
  readonly mask: number | undefined;
}

/** A thin tile holds things up by its top alone; this share of the cell counts as floor in queries. */
const THIN_DEPTH = 0.25;
const UNIT_BOX: Placement = { x: 0, y: 0, top: [1, 0], left: [0, 1] };

/** The outline of each kind in a box of 1 by 1, as x, y pairs. */
const OUTLINES = {
  solid: [0, 0, 1, 0, 1, 1, 0, 1],
  thin: [0, 0, 1, 0, 1, 1, 0, 1],
  'slope-up': [1, 0, 1, 1, 0, 1],
  'slope-down': [0, 0, 1, 1, 0, 1],
};

export function surfaceOf(owner: Pick<Tile, 'kind' | 'properties'> | undefined, holder?: Surface): Surface {
  return {
    kind: holder?.kind === 'none' ? 'none' : ((owner && collisionOf(owner)) ?? holder?.kind),
    grip: (owner && pickProperties(owner.properties, { grip: 1 }).grip) ?? holder?.grip ?? 1,
    mask: (owner && collisionMaskOf(owner)) ?? holder?.mask,
  };
}

/** Rounding keeps an edge that was turned by a right angle exactly upright. */
function place({ x, y, top, left }: Placement, [across, down]: Corner): Corner {
  const round = (value: number): number => Math.round(value * 1024) / 1024;
  return [round(x + across * top[0] + down * left[0]), round(y + across * top[1] + down * left[1])];
}

function piecesOf(outlines: Corner[][], { kind, grip, mask }: Surface, budget: Budget): Piece[] {
  const surface = { thin: kind === 'thin', grip, ...(mask !== undefined && { mask }) };
  return outlines.flatMap((each) => slice(each, budget)).map((points) => ({ points, ...surface }));
}

function piecesOfKind(surface: Surface, box: Placement, budget: Budget): Piece[] {
  if (!surface.kind || surface.kind === 'none') return [];
  const pairs = OUTLINES[surface.kind];
  const outline = pairs.flatMap((x, index) => (index % 2 ? [] : [place(box, [x, pairs[index + 1]])]));
  return piecesOf([outline], surface, budget);
}

/** `toCell` takes a point from the coordinates that the shape is placed in. `middleX` is the side a wall grows to. */
function piecesOfShape(
  shape: MapObject,
  surface: Surface,
  budget: Budget,
  toCell: (corner: Corner) => Corner = (corner) => corner,
  middleX?: number,
): { pieces: Piece[]; flat: boolean } {
  const origin = placeOnObject(shape, UNIT_BOX);
  const { corners, closed } = outlineOf(shape);
  const outline = corners.map((corner) => toCell(place(origin, corner)));
  const filled = closed ? piecesOf([outline], surface, budget) : [];
  if (filled.length > 0) return { pieces: filled, flat: false };
  const pieces = piecesOf(thicken(outline, middleX ?? middleOf(outline)), surface, budget);
  return { pieces, flat: shape.shape !== 'polyline' };
}

function pictureOf(map: TileMap, tileset: Tileset, tile: Tile | undefined): { width: number; height: number } {
  const own = tile?.region ?? tile?.image;
  return {
    width: own?.width || tileset.tileWidth || map.tileWidth,
    height: own?.height || tileset.tileHeight || map.tileHeight,
  };
}

/** The shapes in a tile's collision editor, laid over its picture. Points and empty boxes are markers and give none. */
function piecesOfShapes(
  tile: Tile | undefined,
  picture: { width: number; height: number },
  placement: Placement,
  surface: Surface,
  budget: Budget,
): Piece[] {
  const toCell = ([x, y]: Corner): Corner => place(placement, [x / picture.width, y / picture.height]);
  const [middleX] = place(placement, [0.5, 0.5]);
  return (tile?.collision ?? []).flatMap((shape) => {
    const own = surfaceOf(shape, surface);
    if (own.kind === 'none') return [];
    const { pieces, flat } = piecesOfShape(shape, own, budget, toCell, middleX);
    // A box with only one side is a slip of the mouse, which must not take the place of a block.
    return flat && surface.kind ? [] : pieces;
  });
}

/** The pieces of one cell of a tile layer, measured from its top left corner. */
export function piecesOfCell(map: TileMap, tileset: Tileset, cell: number, layer: Surface, budget: Budget): Piece[] {
  const { tileWidth, tileHeight } = map;
  const tile = tileset.tiles.get((cell & CellFlags.gidMask) - tileset.firstGid);
  const surface = surfaceOf(tile, layer);
  const picture = pictureOf(map, tileset, tile);
  const drawn = piecesOfShapes(tile, picture, placeTile(map, tileset, picture, cell), surface, budget);
  if (drawn.length > 0) return drawn;
  if (surface.kind === 'thin') {
    return piecesOfKind(surface, { x: 0, y: 0, top: [tileWidth, 0], left: [0, tileHeight * THIN_DEPTH] }, budget);
  }
  // A kind fills its cell, whatever the size and offset of the picture.
  const filling: Tileset = { ...tileset, fit: undefined, keepAspect: false, offsetX: 0, offsetY: 0 };
  const { x, y, top, left } = placeTile({ ...map, tileHeight: 1 }, filling, { width: 1, height: 1 }, cell);
  const scale = ([across, down]: Corner): Corner => [across * tileWidth, down * tileHeight];
  return piecesOfKind(surface, { x: x * tileWidth, y: y * tileHeight, top: scale(top), left: scale(left) }, budget);
}

/** The pieces of an object, in its layer's coordinates. `tileset` is a tile object's own. */
export function piecesOfObject(
  map: TileMap,
  tileset: Tileset | undefined,
  object: MapObject,
  layer: Surface,
  budget: Budget,
): Piece[] {
  const surface = surfaceOf(object, layer);
  if (tileset) {
    // An object with a kind of the game's own is for spawning, and its tile's shapes must not stay behind as a wall.
    if (!surface.kind && object.kind !== '') return [];
    const tile = tileset.tiles.get(((object.cell ?? 0) & CellFlags.gidMask) - tileset.firstGid);
    const picture = pictureOf(map, tileset, tile);
    const placement = placeTileObject(object, tileset, picture);
    const drawn = piecesOfShapes(tile, picture, placement, surface, budget);
    return drawn.length > 0 ? drawn : piecesOfKind(surface, placement, budget);
  }
  if (!surface.kind || surface.kind === 'none') return [];
  const { shape, width, height } = object;
  if (shape !== 'rectangle' || width * height === 0) return piecesOfShape(object, surface, budget).pieces;
  return piecesOfKind(surface, placeOnObject(object, { x: 0, y: 0, top: [width, 0], left: [0, height] }), budget);
}
