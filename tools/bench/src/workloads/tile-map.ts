import { parseTextMap, type TileMap } from '@lostgame/engine';
import { TILE } from './movers';

export function createMap(
  { columns, rows }: { columns: number; rows: number },
  isSolid: (column: number, row: number) => boolean,
): TileMap {
  const lines = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => (isSolid(column, row) ? '#' : '.')).join(''),
  );
  return parseTextMap(lines.join('\n'), { tileSize: TILE, tiles: { '#': 'solid' } });
}
