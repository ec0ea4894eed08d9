// The ways that a box can walk over a terrain, seen from above.
import { hypot } from '../core/maths';
import type { TerrainData } from '../physics/terrain';
import { type Costs, checkCosts } from './costs';
import type { NavGrid, Point } from './nav-grid';

/** Who walks a grid. */
export interface NavGridOptions {
  /** The walker's box, in pixels. It is one tile by default. */
  readonly width?: number;
  readonly height?: number;
  /** Whether it may step diagonally, which never cuts a corner. True by default. */
  readonly diagonal?: boolean;
  readonly costs?: Costs;
  /** The walker's collision layer, for tiles with a `collisionMask`. It is 1 by default, like a body's. */
  readonly layer?: number;
}

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
] as const;

/** Marks a node whose steps have been worked out. The bits below it say which of STEPS are open. */
const KNOWN = 1 << STEPS.length;

/** A node is the middle of the smallest block of cells that holds the walker, so it fits every gap that is wide enough. */
class TerrainGrid implements NavGrid {
  readonly size: number;
  private readonly width: number;
  private readonly height: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly first: Point;
  private readonly directions: number;
  private readonly costs: [string, number][];
  /** Both are worked out when first asked for. A cost of 0 is not known yet. */
  private readonly open: Uint16Array;
  private readonly nodeCosts: Float64Array;
  private knownAt = -1;

  constructor(
    private readonly terrain: TerrainData,
    { width = terrain.tileWidth, height = terrain.tileHeight, diagonal = true, costs = {} }: NavGridOptions,
  ) {
    if (!(width > 0 && height > 0)) throw new RangeError(`A walker needs a size above 0, not ${width}×${height}.`);
    checkCosts(costs, terrain.changes.source.map);
    const { left, top, right, bottom, tileWidth, tileHeight } = terrain;
    const across = Math.ceil(width / tileWidth);
    const down = Math.ceil(height / tileHeight);
    this.width = width;
    this.height = height;
    this.columns = Math.max(0, Math.round((right - left) / tileWidth) - across + 1);
    this.rows = Math.max(0, Math.round((bottom - top) / tileHeight) - down + 1);
    this.size = this.columns * this.rows;
    this.first = { x: left + (across * tileWidth) / 2, y: top + (down * tileHeight) / 2 };
    this.directions = diagonal ? 8 : 4;
    this.costs = Object.entries(costs);
    this.open = new Uint16Array(this.size);
    this.nodeCosts = new Float64Array(this.size);
  }

  get revision(): number {
    return this.terrain.revision;
  }

  centreOf(node: number): Point {
    const { first, columns, terrain } = this;
    return {
      x: first.x + (node % columns) * terrain.tileWidth,
      y: first.y + Math.floor(node / columns) * terrain.tileHeight,
    };
  }

  /** The nearest open node of the nine round the point, with no wall between. */
  nodeAt({ x, y }: Point): number {
    this.forgetIfChanged();
    const column = Math.round((x - this.first.x) / this.terrain.tileWidth);
    const row = Math.round((y - this.first.y) / this.terrain.tileHeight);
    let nearest = -1;
    let least = Infinity;
    for (const [across, down] of [[0, 0], ...STEPS]) {
      const node = this.nodeIn(column + across, row + down);
      if (this.costOf(node) === Infinity) continue;
      const centre = this.centreOf(node);
      const distance = hypot(centre.x - x, centre.y - y);
      if (distance >= least || !this.terrain.isClear(x, y, centre.x, centre.y)) continue;
      nearest = node;
      least = distance;
    }
    return nearest;
  }

  eachStep(node: number, visit: (next: number, cost: number) => void): void {
    this.forgetIfChanged();
    const { tileWidth, tileHeight } = this.terrain;
    this.open[node] ||= this.openSteps(node);
    for (let direction = 0; direction < this.directions; direction++) {
      if ((this.open[node] & (1 << direction)) === 0) continue;
      const [across, down] = STEPS[direction];
      const next = node + down * this.columns + across;
      visit(next, (hypot(across * tileWidth, down * tileHeight) * (this.costOf(node) + this.costOf(next))) / 2);
    }
  }

  private forgetIfChanged(): void {
    if (this.knownAt === this.revision) return;
    this.knownAt = this.revision;
    this.open.fill(0);
    this.nodeCosts.fill(0);
  }

  private nodeIn(column: number, row: number): number {
    return column >= 0 && column < this.columns && row >= 0 && row < this.rows ? row * this.columns + column : -1;
  }

  /** Infinity where the walker cannot stand. */
  private costOf(node: number): number {
    if (node < 0) return Infinity;
    if (this.nodeCosts[node] > 0) return this.nodeCosts[node];
    const { terrain, width, height } = this;
    const { x, y } = this.centreOf(node);
    let cost = terrain.overlapsSolid(x, y, width, height) ? Infinity : 1;
    for (let atY = y - this.first.y + terrain.top; atY < y + height / 2; atY += terrain.tileHeight) {
      for (let atX = x - this.first.x + terrain.left; atX < x + width / 2; atX += terrain.tileWidth) {
        for (const [kind, its] of this.costs) {
          if (its > cost && terrain.hasKindAt(atX + terrain.tileWidth / 2, atY + terrain.tileHeight / 2, kind))
            cost = its;
        }
      }
    }
    this.nodeCosts[node] = cost;
    return cost;
  }

  private openSteps(node: number): number {
    const { terrain, columns, width, height } = this;
    const { x, y } = this.centreOf(node);
    const isOpen = (across: number, down: number): boolean =>
      this.costOf(this.nodeIn((node % columns) + across, Math.floor(node / columns) + down)) < Infinity;
    let open = KNOWN;
    for (const [direction, [across, down]] of STEPS.slice(0, this.directions).entries()) {
      if (!(isOpen(across, down) && isOpen(across, 0) && isOpen(0, down))) continue;
      const dx = across * terrain.tileWidth;
      const dy = down * terrain.tileHeight;
      // A fence drawn along the edge of a tile may stand between two open nodes.
      if (!terrain.overlapsSolid(x + dx / 2, y + dy / 2, width + Math.abs(dx), height + Math.abs(dy)))
        open |= 1 << direction;
    }
    return open;
  }
}

/** The grid on which a walker finds its way over `world.resource(Terrain)`. It follows tiles as they change. */
export function createNavGrid(terrain: TerrainData, options: NavGridOptions = {}): NavGrid {
  return new TerrainGrid(terrain.forLayer(options.layer ?? 1), options);
}
