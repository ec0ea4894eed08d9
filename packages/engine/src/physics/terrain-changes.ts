// The cells that one world has changed. The resource `TerrainChanges` is the state; the world's grid is worked out from
// it, and catches up when it is first read after a restore or a rewind.

import type { TileLayer } from '../assets/tile-map';
import { defineResource } from '../core';
import { printValue } from '../core/field';
import { Budget } from './outlines';
import { BLOCK_CELLS, type Grid } from './terrain-grid';
import type { Cell, TerrainLayer } from './terrain-layer';
import type { Edges, TerrainSource } from './terrain-source';

/**
 * Each block of a layer that has changes is one line of JSON, and the lines are sorted. They are text because snapshots
 * share text and copy all else: a keyframe of the rewind then costs one reference for a block, however dug out it is.
 */
export const TerrainChanges = /* @__PURE__ */ defineResource('TerrainChanges', () => ({ blocks: [] as string[] }));

/** A layer's index and the block's top left cell, then pairs: a cell's place in the block, and its value. */
type StoredBlock = [layer: number, left: number, top: number, ...cells: number[]];

type Change = [layer: TerrainLayer, column: number, row: number, value: number];

/** A tile layer as a world has it, for drawing. */
export interface ChangedLayer {
  readonly edges: Edges;
  valueAt(column: number, row: number): number;
}

/** Where `line` is, or belongs, in a sorted list. */
function search(lines: readonly string[], line: string): number {
  let [low, high] = [0, lines.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (lines[middle] < line) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Call `current` before anything else. */
export class TileChanges {
  /** The source's until the first change. */
  grid: Grid;
  revision = 0;
  /** The values that differ from the map's, by their cell's index in the grid. */
  private readonly values = new Map<TerrainLayer, Map<number, number>>();
  private readonly blockRevisions = new Map<number, number>();
  /** The list that `values` agrees with. A restore that changes the state puts another list in it. */
  private blocks: string[];

  constructor(
    readonly source: TerrainSource,
    private readonly state: { blocks: string[] } = { blocks: [] },
  ) {
    this.grid = source.grid;
    this.blocks = state.blocks;
  }

  current(): this {
    if (this.state.blocks !== this.blocks) this.catchUp();
    return this;
  }

  valueAt(layer: TerrainLayer, column: number, row: number): number {
    if (!this.source.contains(column, row)) return 0;
    return this.values.get(layer)?.get(this.source.indexOf(column, row)) ?? layer.valueAt(column, row);
  }

  /** The layer that a cell means. Throws if it is not a cell. */
  layerOf(cell: Cell): TerrainLayer {
    if (!Number.isInteger(cell?.column) || !Number.isInteger(cell.row)) {
      const given =
        Object(cell) === cell ? `column ${printValue(cell.column)}, row ${printValue(cell.row)}` : printValue(cell);
      throw new TypeError(`A cell is { column, row } in whole numbers, not ${given}. terrain.cellAt(x, y) finds one.`);
    }
    return this.pick(cell.layer, () => cell);
  }

  /** Of the layers with that name, or of all: the topmost whose tile collides, or else the one with most such tiles. */
  pick(name: string | undefined, cellIn: (layer: TerrainLayer) => Cell): TerrainLayer {
    const layers = this.source.tileLayers(name);
    const colliding = layers.findLast((layer) => {
      const { column, row } = cellIn(layer);
      return layer.tile(this.valueAt(layer, column, row)).collides;
    });
    return colliding ?? layers.reduce((most, layer) => (layer.collidingCount > most.collidingCount ? layer : most));
  }

  /** The cell and the value must have been checked. */
  set(layer: TerrainLayer, column: number, row: number, value: number): void {
    this.apply([layer, column, row, value]);
    const [left, top] = [column, row].map((cell) => Math.floor(cell / BLOCK_CELLS) * BLOCK_CELLS);
    const block: StoredBlock = [this.source.layers.indexOf(layer), left, top];
    const prefix = `[${block},`;
    const at = search(this.blocks, prefix);
    const old = this.blocks[at]?.startsWith(prefix) ? (JSON.parse(this.blocks[at]) as StoredBlock).slice(3) : [];
    const place = (row - top) * BLOCK_CELLS + column - left;
    const cells = old.slice();
    let index = 0;
    while (index < cells.length && cells[index] < place) index += 2;
    cells.splice(
      index,
      cells[index] === place ? 2 : 0,
      ...(value === layer.valueAt(column, row) ? [] : [place, value]),
    );
    this.blocks.splice(at, old.length > 0 ? 1 : 0, ...(cells.length > 0 ? [JSON.stringify(block.concat(cells))] : []));
  }

  list(): Required<Cell>[] {
    const changes = this.blocks.flatMap((line) => this.decode(line));
    return changes.map(([{ source }, column, row]) => ({ column, row, layer: source.name }));
  }

  /** Undefined if the layer is not the terrain's, or has no changes. A copy of a layer counts as that layer. */
  changedLayer({ chunks }: TileLayer): ChangedLayer | undefined {
    for (const [layer, values] of this.values) {
      if (layer.chunks !== chunks || values.size === 0) continue;
      return { edges: this.source.edges, valueAt: (column, row) => this.valueAt(layer, column, row) };
    }
    return undefined;
  }

  /** The column and the row are the grid's. */
  revisionAt(column: number, row: number): number {
    return this.blockRevisions.get(this.blockAt(column, row)) ?? 0;
  }

  private blockAt(column: number, row: number): number {
    return Math.floor(row / BLOCK_CELLS) * this.grid.columns + Math.floor(column / BLOCK_CELLS);
  }

  private catchUp(): void {
    const { source } = this;
    const [old, wanted] = [new Set(this.blocks), new Set(this.state.blocks)];
    const changes = new Map<number, Change>();
    const note = (change: Change): void => {
      const [layer, column, row] = change;
      changes.set(source.indexOf(column, row) * source.layers.length + source.layers.indexOf(layer), change);
    };
    for (const line of old) {
      if (wanted.has(line)) continue;
      for (const [layer, column, row] of this.decode(line)) note([layer, column, row, layer.valueAt(column, row)]);
    }
    for (const line of wanted) if (!old.has(line)) this.decode(line).forEach(note);
    for (const change of changes.values()) this.apply(change);
    this.blocks = this.state.blocks;
  }

  private decode(line: string): Change[] {
    const [index, left, top, ...cells] = JSON.parse(line) as StoredBlock;
    const layer = this.source.layers[index];
    const changes: Change[] = [];
    for (let at = 0; layer?.source.type === 'tiles' && at < cells.length; at += 2) {
      const column = left + (cells[at] % BLOCK_CELLS);
      const row = top + Math.floor(cells[at] / BLOCK_CELLS);
      // After a hot reload, the map may have no room for a change.
      if (this.source.hasRoom(layer, column, row, cells[at + 1])) changes.push([layer, column, row, cells[at + 1]]);
    }
    return changes;
  }

  private apply([layer, column, row, value]: Change): void {
    const { source } = this;
    const old = this.valueAt(layer, column, row);
    if (old === value) return;
    if (this.grid === source.grid) {
      // The movers index flat arrays, so the world takes a copy of them, once.
      const { types, grips } = source.types;
      this.grid = { ...source.grid, cells: source.grid.cells.slice(), codes: source.grid.codes.slice(), types, grips };
    }
    const values = this.values.get(layer) ?? new Map<number, number>();
    this.values.set(layer, values);
    if (value === layer.valueAt(column, row)) values.delete(source.indexOf(column, row));
    else values.set(source.indexOf(column, row), value);
    this.revision++;
    const stamps = [...layer.tile(old).stamps, ...layer.tile(value).stamps];
    for (const stamp of stamps) this.restamp(column + stamp.column, row + stamp.row);
  }

  /** Works out one cell of the grid again, from every layer. */
  private restamp(column: number, row: number): void {
    const { layers, types, area } = this.source;
    const budget = new Budget();
    const type = layers
      .flatMap((layer) => layer.stampsOn(column, row, (x, y) => this.valueAt(layer, x, y)))
      .reduce((under, over) => types.blend(over, under, budget), 0);
    types.write(this.grid, this.source.indexOf(column, row), type);
    this.blockRevisions.set(this.blockAt(column - area.x, row - area.y), this.revision);
  }
}
