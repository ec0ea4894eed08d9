// The ways from cell to cell of a map in any orientation, for games that move by cells and need no terrain.
import { type CellReader, cellReader, extentOf } from '../assets/layer-cells';
import { MAX_LAYER_CELLS } from '../assets/limits';
import { cellAt, centreOfCell, type MapCell, neighboursOf } from '../assets/map-grid';
import { nameKey } from '../assets/property-lookup';
import { ownerOf } from '../assets/tile-lookup';
import { CellFlags, type MapLayer, type TileLayer, type TileMap, type Tileset } from '../assets/tile-map';
import { hypot } from '../core/maths';
import { createTerrain } from '../physics/create-terrain';
import { Budget } from '../physics/outlines';
import type { TerrainData } from '../physics/terrain';
import { type Piece, piecesOfCell, piecesOfObject, stopsLayer, surfaceOf } from '../physics/tile-pieces';
import { type Costs, checkCosts } from './costs';
import type { NavGrid, Point } from './nav-grid';

/** How a map's cells are walked. */
export interface MapNavGridOptions {
  /** Whether a step may pass between two open cells to one that shares only a corner. True by default. */
  readonly diagonal?: boolean;
  readonly costs?: Costs;
  /** The walker's collision layer, for tiles with a `collisionMask`. It is 1 by default, like a body's. */
  readonly layer?: number;
}

/** Whether a piece is in the walker's way. */
type Bars = (piece: Piece) => boolean;

/** Layers with parallax are scenery. */
function isGround({ parallaxX, parallaxY }: MapLayer): boolean {
  return parallaxX === 1 && parallaxY === 1;
}

function isOrthogonal({ orientation = 'orthogonal' }: TileMap): boolean {
  return orientation === 'orthogonal';
}

/** Whether a tile may collide outside its cell: its layer is shifted, or it has shapes and does not fit the cell. */
function leavesCells(map: TileMap, layers: readonly TileLayer[]): boolean {
  const isShifted = ({ offsetX, offsetY }: TileLayer | Tileset): boolean => offsetX !== 0 || offsetY !== 0;
  const misfits = map.tilesets.filter(
    (tileset) => isShifted(tileset) || tileset.tileWidth !== map.tileWidth || tileset.tileHeight !== map.tileHeight,
  );
  return (
    layers.some(isShifted) || misfits.some(({ tiles }) => [...tiles.values()].some((tile) => tile.collision?.length))
  );
}

/** Gives what a layer's tile in a cell costs: 0 for no tile, and Infinity for a solid one. */
function costReader(map: TileMap, layer: TileLayer, costs: ReadonlyMap<string, number>, bars: Bars): CellReader {
  const read = cellReader(layer);
  // A cell takes the tile that lies over its centre. In other orientations, an offset is a height above the ground.
  const across = isOrthogonal(map) ? Math.floor(0.5 - layer.offsetX / map.tileWidth) : 0;
  const down = isOrthogonal(map) ? Math.floor(0.5 - layer.offsetY / map.tileHeight) : 0;
  const known = new Map([[0, 0]]);
  const costOf = (gid: number): number => {
    const tileset = ownerOf(map.tilesets, gid);
    if (!tileset) return 1;
    if (piecesOfCell(map, tileset, gid, surfaceOf(layer), new Budget()).some(bars)) return Infinity;
    return costs.get(nameKey(tileset.tiles.get(gid - tileset.firstGid)?.kind ?? '')) ?? 1;
  };
  return (column, row) => {
    const gid = read(column + across, row + down) & CellFlags.gidMask;
    if (!known.has(gid)) known.set(gid, costOf(gid));
    return known.get(gid) ?? 1;
  };
}

/** The convex outlines of the map's solid objects, as x, y pairs that run clockwise. */
function solidOutlines(map: TileMap, bars: Bars): Float64Array[] {
  const budget = new Budget();
  return map.layers.filter(isGround).flatMap((layer) =>
    (layer.type === 'objects' ? layer.objects : []).flatMap((object) => {
      const tileset = object.cell ? ownerOf(map.tilesets, object.cell & CellFlags.gidMask) : undefined;
      const moved = { ...object, x: object.x + layer.offsetX, y: object.y + layer.offsetY };
      return piecesOfObject(map, tileset, moved, surfaceOf(layer), budget)
        .filter(bars)
        .map(({ points }) => points);
    }),
  );
}

/** Whether a line between two points, which may be the same, touches a convex outline. */
function crosses(points: Float64Array, from: Point, to: Point): boolean {
  let [enter, leave] = [0, 1];
  for (let at = 0; at < points.length && enter <= leave; at += 2) {
    const [x, y] = [points[at], points[at + 1]];
    const [dx, dy] = [points[(at + 2) % points.length] - x, points[(at + 3) % points.length] - y];
    // How far inside this edge each end is.
    const start = dx * (from.y - y) - dy * (from.x - x);
    const end = dx * (to.y - y) - dy * (to.x - x);
    if (start < 0 && end < 0) return false;
    if (start < 0) enter = Math.max(enter, start / (start - end));
    else if (end < 0) leave = Math.min(leave, start / (start - end));
  }
  return enter <= leave;
}

class CellGrid implements NavGrid {
  readonly size: number;
  readonly revision = 0;
  private readonly extent: ReturnType<typeof extentOf>;
  private readonly readers: CellReader[];
  private readonly outlines: Float64Array[];
  /** Only where cells alone do not tell what collides. */
  private readonly terrain: TerrainData | undefined;
  private readonly diagonal: boolean;
  /** Both are worked out when first asked for. A cost of 0 is not known yet. */
  private readonly costs: Float64Array;
  private readonly steps = new Map<number, [next: number, cost: number][]>();

  constructor(
    private readonly map: TileMap,
    { diagonal = true, costs = {}, layer: walker = 1 }: MapNavGridOptions,
  ) {
    const bars: Bars = (piece) => !piece.thin && stopsLayer(piece, walker);
    checkCosts(costs, map);
    const byKind = new Map(Object.entries(costs).map(([kind, cost]) => [nameKey(kind), cost]));
    const layers = map.layers.filter((layer) => layer.type === 'tiles').filter(isGround);
    const chunks = layers.flatMap((layer) => layer.chunks);
    this.extent = map.infinite ? extentOf(chunks) : { x: 0, y: 0, width: map.width, height: map.height };
    this.size = this.extent.width * this.extent.height;
    if (this.size > MAX_LAYER_CELLS) {
      const { width, height } = this.extent;
      throw new RangeError(`The map spans ${width}×${height} cells, and the limit for finding paths is 4096×4096.`);
    }
    this.readers = layers.map((layer) => costReader(map, layer, byKind, bars));
    this.outlines = solidOutlines(map, bars);
    if (isOrthogonal(map) && leavesCells(map, layers)) this.terrain = createTerrain(map).forLayer(walker);
    this.diagonal = diagonal && map.orientation !== 'hexagonal';
    this.costs = new Float64Array(this.size);
  }

  nodeAt({ x, y }: Point): number {
    const node = this.nodeOf(cellAt(this.map, x, y));
    return this.costOf(node) < Infinity ? node : -1;
  }

  centreOf(node: number): Point {
    return centreOfCell(this.map, this.cellOf(node));
  }

  eachStep(node: number, visit: (next: number, cost: number) => void): void {
    const steps = this.steps.get(node) ?? this.findSteps(node);
    this.steps.set(node, steps);
    for (const [next, cost] of steps) visit(next, cost);
  }

  private cellOf(node: number): MapCell {
    const { x, y, width } = this.extent;
    return { column: x + (node % width), row: y + Math.floor(node / width) };
  }

  private nodeOf({ column, row }: MapCell): number {
    const { x, y, width, height } = this.extent;
    return column >= x && column < x + width && row >= y && row < y + height ? (row - y) * width + column - x : -1;
  }

  private isBarred(from: Point, to: Point): boolean {
    if (this.terrain && !this.terrain.isClear(from.x, from.y, to.x, to.y)) return true;
    return this.outlines.some((outline) => crosses(outline, from, to));
  }

  private costOf(node: number): number {
    if (node < 0) return Infinity;
    if (this.costs[node] === 0) {
      const { column, row } = this.cellOf(node);
      const centre = this.centreOf(node);
      // Only an orthogonal map may leave its floor unpainted.
      const bare = isOrthogonal(this.map) ? 1 : Infinity;
      const painted = this.readers.reduce((max, read) => Math.max(max, read(column, row)), 0);
      this.costs[node] = this.isBarred(centre, centre) ? Infinity : painted || bare;
    }
    return this.costs[node];
  }

  private findSteps(node: number): [next: number, cost: number][] {
    const isOpen = (cell: MapCell): boolean => this.costOf(this.nodeOf(cell)) < Infinity;
    const sides = neighboursOf(this.map, this.cellOf(node));
    const corners = (this.diagonal ? sides : []).flatMap((side, index) => {
      const next = (index + 1) % sides.length;
      return isOpen(side) && isOpen(sides[next]) ? neighboursOf(this.map, side)[next] : [];
    });
    const from = this.centreOf(node);
    return [...sides, ...corners].filter(isOpen).flatMap((cell): [number, number][] => {
      const next = this.nodeOf(cell);
      const to = this.centreOf(next);
      const cost = (hypot(to.x - from.x, to.y - from.y) * (this.costOf(node) + this.costOf(next))) / 2;
      // In one order, so that rounding cannot open a step one way only.
      return (node < next ? this.isBarred(from, to) : this.isBarred(to, from)) ? [] : [[next, cost]];
    });
  }
}

/**
 * The grid on which a walker goes from cell to cell of a map as it was loaded, in any orientation. Solid tiles and
 * objects bar the way, and so does a cell with no tile unless the map is orthogonal.
 */
export function createMapNavGrid(map: TileMap, options: MapNavGridOptions = {}): NavGrid {
  return new CellGrid({ ...map, tilesets: map.tilesets.toSorted((a, b) => a.firstGid - b.firstGid) }, options);
}
