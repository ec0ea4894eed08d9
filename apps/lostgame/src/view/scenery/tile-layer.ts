import type { TileLayer } from '@lostgame/engine';

/** A rectangle of cells. */
export interface CellArea {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Gives the global id of the tile on a cell, or 0 for none. */
export type TileRule = (x: number, y: number) => number;

/** A plain tile layer made by asking `rule` about every cell of `area`. */
export function layerByRule(name: string, area: CellArea, rule: TileRule): TileLayer {
  const cells = new Uint32Array(area.width * area.height);
  for (let row = 0; row < area.height; row++) {
    for (let column = 0; column < area.width; column++) {
      cells[row * area.width + column] = rule(area.x + column, area.y + row);
    }
  }
  return {
    type: 'tiles',
    name,
    kind: '',
    visible: true,
    opacity: 1,
    tint: 0xffffff,
    offsetX: 0,
    offsetY: 0,
    parallaxX: 1,
    parallaxY: 1,
    properties: {},
    chunks: [{ ...area, cells }],
  };
}
