// The terrain's collision grid. Each cell has a type, which lists the kinds and convex pieces in it.

import type { Piece } from './tile-pieces';

/** What a cell holds, as bits: a solid tile that fills it, a level thin floor across it, or any other pieces. 0 is open. */
export const BLOCK = 1;
export const LEDGE = 2;
export const PARTIAL = 4;

/** The part of a cell that a tile of some kind covers, in pixels from the cell's top left corner. */
export interface KindArea extends Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>> {
  readonly kind: string;
  /** 2 for a hazard, 0 for a tile on a layer with `solid: false`, and otherwise 1. */
  readonly priority: number;
}

export interface CellType {
  /** By priority, and then from the top layer down. */
  readonly kinds: readonly KindArea[];
  /** Set on the stamp of a solid block, such as a bridge over lava. The hazards under it rank as other kinds do. */
  readonly coversHazards?: boolean;
  readonly pieces: readonly Piece[];
  /** The pieces that stop only some collision layers, if it has any. They are not among `pieces`. */
  readonly masked?: readonly Piece[];
}

export function allPieces({ pieces, masked }: CellType): readonly Piece[] {
  return masked ? [...pieces, ...masked] : pieces;
}

export interface Grid {
  /** The top left corner, in pixels. The grid has an empty margin round the map. */
  readonly x: number;
  readonly y: number;
  readonly columns: number;
  readonly rows: number;
  /** Indices into `types` and `grips`, row by row. */
  readonly cells: Uint32Array;
  readonly types: readonly CellType[];
  readonly grips: readonly number[];
  readonly codes: Uint8Array;
}

/** The side of the squares of cells by which changes are stored and reported. */
export const BLOCK_CELLS = 16;
