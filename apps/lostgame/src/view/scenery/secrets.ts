// The level is dressed with its false walls dug out. Each secret then gets a cover, drawn in front of the actors,
// that holds the tiles which the rock would have there if it were whole.
import type { TileLayer } from '@lostgame/engine';
import type { GroundRules } from './ground-rules';
import { APRON, sidesWhere, type TerrainGrid } from './terrain-grid';
import { type CellArea, layerByRule, type TileRule } from './tile-layer';
import { tileAt } from './tile-sheets';

export interface Secret {
  /** The false-wall cells. */
  readonly cells: readonly Cell[];
  /** Back to front. */
  readonly cover: readonly TileLayer[];
}

interface Cell {
  readonly x: number;
  readonly y: number;
}

/** How far into the rock a hollow lights the stones, in cells. All of that must be covered. */
const LIT_REACH = 6;

/** `whole` dresses the rock with its false walls in place. */
export function findSecrets(grid: TerrainGrid, whole: GroundRules): Secret[] {
  return clusters(grid).map((cells, index) => {
    const area = around(grid, cells, LIT_REACH + 3);
    const distanceAt = distancesFrom(cells, area, LIT_REACH + 3);
    const within =
      (reach: number, rule: TileRule): TileRule =>
      (x, y) =>
        grid.isSolid(x, y) && distanceAt(x, y) <= reach ? rule(x, y) : 0;
    const crack: TileRule = (x, y) => (isMouth(grid, x, y) ? tileAt('crack', 0, x, y) : 0);
    return {
      cells,
      cover: [
        layerByRule(`secret-${index}-backing`, area, within(LIT_REACH, whole.backing)),
        // Each layer is one ring wider than the last, to put back what overhangs the last one's border.
        layerByRule(`secret-${index}-core`, area, within(LIT_REACH + 1, whole.core)),
        layerByRule(`secret-${index}-crust`, area, within(LIT_REACH + 2, whole.crust)),
        layerByRule(`secret-${index}-crack`, area, within(0, crack)),
        layerByRule(`secret-${index}-rim`, area, within(LIT_REACH + 3, whole.rim)),
      ],
    };
  });
}

/** Whether a point, in cells, is in a secret's false wall or within `margin` cells of it. */
export function isInside(secret: Secret, x: number, y: number, margin: number): boolean {
  for (const cell of secret.cells) {
    if (Math.max(Math.abs(cell.x + 0.5 - x), Math.abs(cell.y + 0.5 - y)) <= 0.5 + margin) return true;
  }
  return false;
}

/** The way in: false wall beside open space. */
function isMouth(grid: TerrainGrid, x: number, y: number): boolean {
  return sidesWhere(x, y, (column, row) => !grid.isSolid(column, row)) !== 0;
}

/** For each cell of `area`, the steps to the nearest of `cells`, diagonal ones too, or `max + 1` if there are more. */
function distancesFrom(cells: readonly Cell[], area: CellArea, max: number): (x: number, y: number) => number {
  const distances = new Uint8Array(area.width * area.height).fill(max + 1);
  const indexOf = (x: number, y: number): number => (y - area.y) * area.width + x - area.x;
  for (const cell of cells) {
    eachNear(cell, max, area, (x, y) => {
      const distance = Math.max(Math.abs(x - cell.x), Math.abs(y - cell.y));
      distances[indexOf(x, y)] = Math.min(distances[indexOf(x, y)], distance);
    });
  }
  return (x, y) => distances[indexOf(x, y)];
}

function eachNear(cell: Cell, reach: number, area: CellArea, visit: (x: number, y: number) => void): void {
  const right = Math.min(cell.x + reach, area.x + area.width - 1);
  const bottom = Math.min(cell.y + reach, area.y + area.height - 1);
  for (let y = Math.max(cell.y - reach, area.y); y <= bottom; y++) {
    for (let x = Math.max(cell.x - reach, area.x); x <= right; x++) visit(x, y);
  }
}

/** False walls so close that one's cover would lie over the other open together. */
function clusters(grid: TerrainGrid): Cell[][] {
  const { width, height } = grid;
  const unclaimed = new Uint8Array(width * height);
  grid.each((x, y) => {
    unclaimed[y * width + x] = Number(grid.at(x, y) === '%');
  });
  const found: Cell[][] = [];
  grid.each((column, row) => {
    const cluster: Cell[] = [];
    const claim = (x: number, y: number): void => {
      if (unclaimed[y * width + x]) cluster.push({ x, y });
      unclaimed[y * width + x] = 0;
    };
    claim(column, row);
    // The list grows as it is walked.
    for (const cell of cluster) eachNear(cell, LIT_REACH + 4, { x: 0, y: 0, width, height }, claim);
    if (cluster.length > 0) found.push(cluster);
  });
  return found;
}

function around(grid: TerrainGrid, cells: readonly Cell[], margin: number): CellArea {
  const columns = cells.map((cell) => cell.x);
  const rows = cells.map((cell) => cell.y);
  const x = Math.max(-APRON, Math.min(...columns) - margin);
  const y = Math.max(-APRON, Math.min(...rows) - margin);
  const right = Math.min(grid.width + APRON, Math.max(...columns) + margin + 1);
  const bottom = Math.min(grid.height + APRON, Math.max(...rows) + margin + 1);
  return { x, y, width: right - x, height: bottom - y };
}
