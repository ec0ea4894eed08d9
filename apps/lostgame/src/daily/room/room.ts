// The plan of a chamber, in cells. Patterns draw it facing right, and it may be mirrored when it is written out.
import type { Random } from '@lostgame/engine';
import type { PlacedThing } from '../../rules/level/schema';

export const COLUMNS = 40;
export const ROWS = 23;
/** The highest row that the HUD leaves clear, and the lowest that a floor's top may have. */
export const TOP = 4;
export const BOTTOM = 21;
/** Rows that an arch leaves open above the floor. */
const HEADROOM = 6;

export type Cell = readonly [column: number, row: number];

/** The whole numbers from one to another, both included, in either order. */
export function span(from: number, to: number): number[] {
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, index) => Math.min(from, to) + index);
}

export class Room {
  /** For each column, the row of the floor's top. */
  readonly floor: number[] = Array(COLUMNS).fill(BOTTOM);
  /** For each column, the highest open row. A column without one gets an arch, or is rock if outside the walls. */
  readonly roof: (number | undefined)[] = Array(COLUMNS).fill(undefined);
  /** Terrain marks that are written over the floor and the roof. */
  readonly marks: { readonly at: Cell; readonly mark: string }[] = [];
  readonly things: PlacedThing[] = [];
  /** The first and last open columns. */
  left = 1;
  right = COLUMNS - 2;
  /** The columns that are open to the sky. */
  sky: readonly number[] = [];

  constructor(readonly random: Random) {}

  /** From this column rightward the floor is at `row`, with a sheer step. */
  step(column: number, row: number): void {
    this.floor.fill(row, column);
  }

  /** From this column on, in a direction, the floor slopes to `row` and stays there. */
  ramp(column: number, row: number, way = 1): void {
    for (let at = column; at >= 0 && at < COLUMNS; at += way) {
      const before = this.floor[at - way];
      this.floor[at] = before + Math.sign(row - before);
    }
  }

  /** Rock hangs down to `row` in a column, and draws back on both sides. */
  hang(column: number, row: number): void {
    for (const way of [-1, 1]) {
      for (let at = column, open = row + 1; open > TOP + 1; at += way) {
        this.roof[at] = Math.max(this.roof[at] ?? TOP, open);
        open -= this.random.int(at === column ? 1 : 2, 3);
      }
    }
  }

  /** Vaults the columns with one arch, whose ends are `drop` rows below its top. */
  arch(from: number, to: number, top: number, drop: number): void {
    for (const column of span(from, to)) {
      const aside = (2 * column - from - to) / (Math.abs(to - from) || 1);
      this.roof[column] = top + Math.floor(drop * aside * aside * Math.abs(aside) + 0.4);
    }
  }

  /** Gives the rest of the roof a row of arches. */
  vault(): void {
    const { random, roof, floor } = this;
    const planned = [...roof];
    for (let from = this.left; from <= this.right; ) {
      const end = from + random.int(8, 15);
      const to = end > this.right - 5 ? this.right : end;
      this.arch(from, to, TOP + random.int(0, 2), random.int(2, 4));
      from = to + 1;
    }
    for (const column of span(this.left, this.right)) {
      const highest = Math.min(...floor.slice(Math.max(0, column - 2), column + 3));
      roof[column] = planned[column] ?? Math.max(TOP, Math.min(roof[column] ?? TOP, highest - HEADROOM));
    }
    // Where two shapes meet they may leave a crack, one or two columns wide.
    const rough = roof.map((row) => row ?? ROWS);
    for (const column of span(this.left, this.right)) {
      const spans = [-2, -1, 0].map((by) => Math.max(...span(by, by + 2).map((at) => rough[column + at] ?? ROWS)));
      roof[column] = Math.min(...spans);
    }
  }

  fill([left, top]: Cell, [right, bottom]: Cell, mark: string): void {
    for (const column of span(left, right))
      for (const row of span(top, bottom)) this.marks.push({ at: [column, row], mark });
  }

  /** Fills the oval that fits a box. */
  oval([left, top]: Cell, [right, bottom]: Cell, mark: string): void {
    const aside = (at: number, from: number, to: number): number => (2 * at - from - to) / (Math.abs(to - from) + 1);
    for (const column of span(left, right)) {
      for (const row of span(top, bottom)) {
        const [across, down] = [aside(column, left, right), aside(row, top, bottom)];
        if (across * across + down * down <= 1.1) this.marks.push({ at: [column, row], mark });
      }
    }
  }

  add(kind: string, [column, row]: Cell, properties: Record<string, number | string> = {}): void {
    this.things.push({ kind, at: [column, row], ...properties } as PlacedThing);
  }

  /** Places a formation, at pickaxe height by default, and gives its number. */
  formation(column: number, height = 2): number {
    this.add('formation', [column, this.floor[column] - height]);
    return this.things.filter(({ kind }) => kind === 'formation').length;
  }

  /** The cell that she stands in. */
  ground(column: number): Cell {
    return [column, this.floor[column] - 1];
  }

  /** A trail of coins along the floor. */
  coins(from: number, to: number): void {
    const every = this.random.int(1, 2);
    for (const column of span(from, to)) {
      const highest = Math.min(...this.floor.slice(column - 1, column + 2));
      const row = this.floor[column] - (highest === this.floor[column] - 1 ? 2 : 1);
      if ((column - from) % every === 0) this.marks.push({ at: [column, row], mark: 'o' });
    }
  }

  /** She starts in one column, and finds a signpost on the pattern's idea in another. */
  start(column: number, signpost: number, topic: string): void {
    this.marks.push({ at: this.ground(column), mark: 'S' });
    this.add('hint', this.ground(signpost), { topic, reach: 3 });
  }
}
