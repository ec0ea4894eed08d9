import { Body, Platformer, type Point, Position, Terrain, type WorldReader } from '@lostgame/engine';
import { createJumpField, type FieldCell, type JumpGrid } from '@lostgame/engine/solver';
import { heroOf } from '../rules/state/hero';
import { CurrentLevel } from '../rules/state/run';
import type { CellKind, MarkCells } from '../rules/things/thing';
import { HERO, TILE } from '../rules/tuning';
import { FACTS } from './things';

/** A cell that her feet can be in, with the place of her centre there. */
export interface Stance extends Point {
  readonly column: number;
  readonly row: number;
  /** Whether there is something to stand on, at least some of the time. */
  readonly standing: boolean;
}

/** Ticks from the hero to the nearest target. */
export type Heuristic = () => number;

const TICKS_A_TILE = 6;
const GLIDE = 2;
const DASH_GLIDE = 4;

/** Where things overlap, the later of these wins. */
const CELL_ORDER: readonly CellKind[] = ['lift', 'floor', 'wall'];

/** The cells that things make different from the terrain, by index. */
function cellsOfThings(world: WorldReader, columns: number, stone?: Point): Map<number, CellKind> {
  const cells = new Map<number, CellKind>();
  const mark: MarkCells = (kind, x, width, top, bottom = top) => {
    for (let row = Math.floor(top / TILE); row * TILE <= bottom; row++) {
      for (let column = Math.floor((x - width / 2 + 1) / TILE); column * TILE < x + width / 2 - 1; column++) {
        const index = row * columns + column;
        if (CELL_ORDER.indexOf(kind) >= CELL_ORDER.indexOf(cells.get(index) ?? kind)) cells.set(index, kind);
      }
    }
  };
  for (const facts of FACTS) facts.cells?.(world, mark);
  if (stone) mark('lift', stone.x, TILE, stone.y - 4 * TILE, stone.y - TILE);
  return cells;
}

/** The level as it is now: a gate that opens later needs a new grid. */
export class NavGrid {
  readonly stances: Stance[] = [];
  private readonly grid: JumpGrid;

  /** `stone` is a ball to bounce off. */
  constructor(
    private readonly world: WorldReader,
    stone?: Point,
  ) {
    const { rows, canDash, canWallJump } = world.resource(CurrentLevel);
    const columns = rows[0].length;
    const thingCells = cellsOfThings(world, columns, stone);
    const isWall = (column: number, row: number): boolean =>
      '#I'.includes(rows[row]?.[column] ?? ' ') || thingCells.get(row * columns + column) === 'wall';
    const cells = rows.map((line, row) =>
      [...line].map((mark, column): FieldCell => {
        if (isWall(column, row) || isWall(column, row - 1) || mark === '~') return 'blocked';
        if (mark === '^') return 'hazard';
        const placed = thingCells.get(row * columns + column);
        const standing = placed === 'floor' || '/\\'.includes(mark) || '#I='.includes(rows[row + 1]?.[column] ?? ' ');
        const x = (column + 0.5) * TILE;
        const floor = world.resource(Terrain).floorBelow(x, row * TILE + 1, TILE) ?? (row + 1) * TILE;
        this.stances.push({ column, row, x, y: floor - HERO.height / 2, standing });
        const clinging = canWallJump && (isWall(column - 1, row) || isWall(column + 1, row));
        return standing || placed || clinging ? 'footing' : 'air';
      }),
    );
    const { jumpSpeed, gravity } = world.get(heroOf(world), Platformer);
    const rise = Math.floor((jumpSpeed * jumpSpeed) / (2 * gravity * TILE));
    const cellAt = (column: number, row: number): FieldCell => cells[row][column];
    this.grid = { columns, rows: rows.length, cellAt, rise, glide: GLIDE + (canDash ? DASH_GLIDE : 0) };
  }

  /** The stances that she can walk, jump or fall to. It errs on the generous side. */
  openStances(): Stance[] {
    const { columns, rows, cellAt, rise, glide } = this.grid;
    const { x, y } = this.world.get(heroOf(this.world), Position);
    const full = rise + glide + 1;
    // For each cell, the most that is left of a jump on coming to it.
    const left = new Int8Array(columns * rows).fill(-1);
    const queue = [[Math.floor(x / TILE), Math.floor((y + HERO.height / 2 - 1) / TILE), full]];
    for (const [column, row, arriving] of queue) {
      if (column < 0 || column >= columns || row < 0 || row >= rows || cellAt(column, row) === 'blocked') continue;
      const now = cellAt(column, row) === 'air' ? arriving : full;
      if (now <= left[row * columns + column]) continue;
      left[row * columns + column] = now;
      for (const side of [-1, 0, 1]) {
        if (side !== 0 && cellAt(Math.min(columns - 1, Math.max(0, column + side)), row) === 'blocked') continue;
        queue.push([column + side, row + 1, Math.max(0, Math.min(now, glide) - 1)]);
        if (now > 0) queue.push([column + side, row, now - 1]);
        if (now > glide) queue.push([column + side, row - 1, now - 1]);
      }
    }
    return this.stances.filter(({ column, row }) => left[row * columns + column] >= 0);
  }

  heuristicTo(targets: readonly Stance[]): Heuristic {
    const field = createJumpField(this.grid, targets);
    return (): number => {
      const { x, y } = this.world.get(heroOf(this.world), Position);
      const feet = Math.max(0, y + HERO.height / 2 - 1);
      const [column, row] = [Math.floor(x / TILE), Math.floor(feet / TILE)];
      const left = this.jumpLeft();
      const here = field(column, row, left);
      let least = here + Math.abs(x / TILE - column - 0.5);
      // Between two cells the estimate slides from one to the other, so that every step counts.
      for (const side of [-1, 1]) {
        const beside = field(column + side, row, left);
        const overhangs = Math.abs(x / TILE - column - side - 0.5) < 0.5 + HERO.width / 2 / TILE;
        const next = overhangs || here === Infinity ? beside : Math.max(beside, here - 1);
        least = Math.min(least, next + Math.abs(x / TILE - column - side - 0.5));
      }
      return least * TICKS_A_TILE;
    };
  }

  private jumpLeft(): number {
    const hero = heroOf(this.world);
    const { vy, grounded } = this.world.get(hero, Body);
    const { gravity, coyoteLeft, wallLeft, canDash, dashReady, dashTicks } = this.world.get(hero, Platformer);
    if (grounded || coyoteLeft > 0 || wallLeft > 0) return Infinity;
    if (vy < -60) return this.grid.glide + Math.ceil((vy * vy) / (2 * gravity * TILE));
    return (vy < 160 ? GLIDE : 0) + (canDash && (dashReady || dashTicks > 0) ? DASH_GLIDE : 0);
  }
}
