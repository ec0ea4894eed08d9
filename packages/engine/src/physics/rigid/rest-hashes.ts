// Hashes of what a sleeper's rest depends on. They are part of the world's state, so they are the same on every machine.

import type { TerrainData } from '../terrain';
import { stopsLayer } from '../tile-pieces';

/** It equals no hash. */
const STALE = Number.NaN;

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

export function mixInteger(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

export function mixNumber(hash: number, value: number): number {
  bits.setFloat64(0, value + 0, true);
  return mixInteger(mixInteger(hash, bits.getInt32(0, true)), bits.getInt32(4, true));
}

/** Hashes the same columns at every tick. Few values change, and comparing one costs far less than mixing it. */
export class RowHasher {
  /** For each place in the last list of rows: the hash that it started from, the result, and the values. */
  private seeds = new Float64Array(0);
  private results = new Int32Array(0);
  private values = new Float64Array(0);

  /** Mixes the values of each of the first `count` rows into its hash. */
  mix(hashes: Int32Array, columns: readonly Float64Array[], rows: readonly number[], count: number): void {
    if (count > this.seeds.length) {
      this.seeds = new Float64Array(2 * count).fill(STALE);
      this.results = new Int32Array(2 * count);
      this.values = new Float64Array(2 * count * columns.length);
    }
    const { seeds, results, values } = this;
    for (let field = 0; field < columns.length; field++) {
      const column = columns[field];
      for (let i = 0, at = field * seeds.length; i < count; i++, at++) {
        const value = column[rows[i]];
        if (values[at] === value) continue;
        values[at] = value;
        seeds[i] = STALE;
      }
    }
    for (let i = 0; i < count; i++) {
      if (seeds[i] !== hashes[i]) {
        seeds[i] = results[i] = hashes[i];
        for (const column of columns) results[i] = mixNumber(results[i], column[rows[i]]);
      }
      hashes[i] = results[i];
    }
  }
}

export function mixText(hash: number, text: string): number {
  let mixed = hash;
  for (let i = 0; i < text.length; i++) mixed = mixInteger(mixed, text.charCodeAt(i));
  return mixed;
}

/** Writes a hash of the cells round each of some boxes, since a change of terrain can take a sleeper's floor away. */
export function hashTerrainAround(
  hashes: Int32Array,
  { axisX, axisY, changes, signatures, hasMasks }: TerrainData,
  bounds: Float64Array,
  boxes: readonly number[],
  count: number,
  layerOf: (index: number) => number,
): void {
  const { cells, columns, types } = changes.current().grid;
  for (let i = 0; i < count; i++) {
    const at = 4 * boxes[i];
    const firstColumn = axisX.cellAt(bounds[at] - 1);
    const lastColumn = axisX.cellAt(bounds[at + 2] + 1);
    const lastRow = axisY.cellAt(bounds[at + 3] + 1);
    let hash = 0;
    for (let row = axisY.cellAt(bounds[at + 1] - 1); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const type = cells[row * columns + column];
        hash = (Math.imul(hash, 1021) + signatures[type]) | 0;
        if (!hasMasks) continue;
        // A sleeper that changes its layer may lose its floor too.
        for (const piece of types[type].masked ?? []) hash = mixInteger(hash, +stopsLayer(piece, layerOf(i)));
      }
    }
    hashes[i] = hash;
  }
}
