// The types of a terrain's cells. Cells that were given the same stamps, in the same order, share one.

import type { TileMap } from '../assets/tile-map';
import { hashOf } from '../core/hasher';
import type { Budget } from './outlines';
import { Shape } from './shape';
import { allPieces, BLOCK, type CellType, type Grid, LEDGE, PARTIAL } from './terrain-grid';
import { type Piece, stopsLayer } from './tile-pieces';

function spansCell({ points }: Piece, width: number, depth: number): boolean {
  const corners = [0, 0, width, 0, width, depth, 0, depth];
  return points.length === 8 && corners.every((value, index) => points[index] === value);
}

function codeOf({ pieces }: CellType, map: TileMap): number {
  if (pieces.some((piece) => !piece.thin && spansCell(piece, map.tileWidth, map.tileHeight))) return BLOCK;
  if (pieces.length === 0) return 0;
  return pieces.every((piece) => piece.thin && spansCell(piece, map.tileWidth, piece.points[5])) ? LEDGE : PARTIAL;
}

function shapeOf({ points, thin, grip, continuesAbove = false }: Piece): Shape {
  const shape = Object.assign(new Shape(), { thin, grip, continuesAbove });
  shape.setPolygon(0, 0, points);
  return shape;
}

function seenByLayer(type: CellType, layer: number): CellType {
  return type.masked
    ? { kinds: type.kinds, pieces: allPieces(type).filter((piece) => stopsLayer(piece, layer)) }
    : type;
}

/** The lists are indexed by type, and only grow. Every world on the terrain adds to them as it places tiles. */
export class CellTypes {
  readonly types: CellType[] = [{ kinds: [], pieces: [] }];
  readonly codes = [0];
  readonly grips = [1];
  /** The map's own types have their index. A later one's index depends on what came first, so it has a hash. */
  readonly signatures = [0];
  private readonly shapes: (Shape[] | undefined)[] = [[]];
  /** For each stamp's type, the type that it makes of each type under it. */
  private readonly blends = new Map<CellType, number[]>();
  private mapIsClosed = false;
  /** Whether any type has masked pieces. Another world may make it true, so it must decide only what work is skipped. */
  hasMasks = false;
  private readonly byLayer = new Map<number, CellTypes>();
  /** By grid, then by collision layer. */
  private readonly layerGrids = new WeakMap<Grid, Map<number, Grid>>();

  constructor(private readonly map: TileMap) {}

  /** The type that a stamp makes of the type under it. */
  blend(over: CellType, under: number, budget: Budget): number {
    const known = this.blends.get(over) ?? [];
    if (known.length === 0) this.blends.set(over, known);
    known[under] ??= this.add(over, this.types[under], budget);
    return known[under];
  }

  /** Call it once the map has been laid. It returns the types so far. */
  closeMap(): Pick<Grid, 'types' | 'grips'> {
    this.mapIsClosed = true;
    return { types: this.types.slice(), grips: this.grips.slice() };
  }

  /** A type's pieces, in a cell at the origin. */
  shapesOf(type: number): readonly Shape[] {
    this.shapes[type] ??= this.types[type].pieces.map(shapeOf);
    return this.shapes[type];
  }

  /** The same types, at the same indices, with the masked pieces that stop a collision layer among their `pieces`. */
  forLayer(layer: number): CellTypes {
    let seen = this.byLayer.get(layer);
    if (!seen) {
      seen = new CellTypes(this.map);
      for (const type of this.types.slice(1)) seen.append(seenByLayer(type, layer));
      this.byLayer.set(layer, seen);
    }
    return seen;
  }

  /** A grid as a collision layer meets it. The two share their `cells`. */
  gridForLayer(grid: Grid, layer: number): Grid {
    const grids = this.layerGrids.get(grid) ?? new Map<number, Grid>();
    this.layerGrids.set(grid, grids);
    const { types, grips, codes } = this.forLayer(layer);
    const seen = grids.get(layer) ?? { ...grid, types, grips, codes: grid.codes.map((_, i) => codes[grid.cells[i]]) };
    grids.set(layer, seen);
    return seen;
  }

  /** Gives a cell a type, in a world's own grid and in those made from it for collision layers. */
  write(grid: Grid, index: number, type: number): void {
    grid.cells[index] = type;
    grid.codes[index] = this.codes[type];
    for (const [layer, { codes }] of this.layerGrids.get(grid) ?? []) codes[index] = this.forLayer(layer).codes[type];
  }

  private add(over: CellType, under: CellType, budget: Budget): number {
    if (under.pieces.length > 0) budget.spend(over.pieces.length + under.pieces.length);
    const masked = [...(over.masked ?? []), ...(under.masked ?? [])];
    if (under.masked) budget.spend(masked.length);
    const below = over.coversHazards
      ? under.kinds.map((area) => ({ ...area, priority: Math.min(area.priority, 1) }))
      : under.kinds;
    const kinds = [...over.kinds, ...below].sort((a, b) => b.priority - a.priority);
    const type = { kinds, pieces: [...over.pieces, ...under.pieces], ...(masked.length > 0 && { masked }) };
    this.hasMasks ||= masked.length > 0;
    for (const [layer, seen] of this.byLayer) seen.append(seenByLayer(type, layer));
    return this.append(type);
  }

  private append(type: CellType): number {
    this.codes.push(codeOf(type, this.map));
    this.grips.push(type.pieces[0]?.grip ?? 1);
    this.signatures.push(this.mapIsClosed ? Number.parseInt(hashOf(type).slice(0, 8), 16) | 0 : this.types.length);
    this.shapes.push(undefined);
    return this.types.push(type) - 1;
  }
}
