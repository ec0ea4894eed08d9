// Parts that several patterns share. The loft and the cellar hide a star from the left, and open to the right.
import { type Cell, type Room, span, TOP } from './room';

/** A cave over the floor's left part, whose sill ends at `end`. It gives the place for a star. */
export function loft(room: Room, end: number, sill: number): Cell {
  const { random } = room;
  const back = Math.max(room.left, end - random.int(8, 11));
  const top = Math.max(TOP, sill - random.int(7, 9));
  for (const column of span(room.left, end)) room.roof[column] = sill + (column < back + 2 ? 3 : 2);
  room.oval([back, top], [back + 8, sill - 1], '.');
  room.fill([back + 4, top], [end, sill - 1], '.');
  room.arch(end + 1, Math.min(room.right, end + random.int(9, 13)), TOP, 1);
  return [end - 4, top + 2.5];
}

/** The floor ends at `end`, and falls to `low` with a cave beneath it and planks to climb back by. */
export function cellar(room: Room, end: number, low: number): Cell {
  const ledge = room.floor[end];
  const back = Math.max(room.left, end - room.random.int(9, 13));
  room.step(end + 1, low);
  room.oval([back, ledge + 2], [back + 6, low - 1], '.');
  room.fill([back + 3, ledge + 2], [end, low - 1], '.');
  for (let row = low - 3, aside = 2; row > ledge; row -= 3, aside--)
    room.fill([end + aside, row], [end + aside + 2, row], '=');
  return [Math.max(back + 3, end - 6), low - 3.5];
}

/** The way in: she starts left of `column` on a terrace or in a dip, with a signpost, coins, and perhaps ore behind her. */
export function porch(room: Room, column: number, topic: string, rise = room.random.int(-2, 3)): void {
  const { random, left, floor } = room;
  const start = Math.max(left + 2, column - random.int(7, 10));
  const steps = Math.sign(rise) * Math.max(0, Math.min(Math.abs(rise), column - start - 5));
  room.ramp(column - 4, Math.min(20, floor[column] - steps), -1);
  room.coins(start + 2, column - 3);
  room.start(start, column - 2, topic);
  if (start - left > 3) room.ramp(left + 1, floor[start] - 2, -1);
  else if (start - left === 3) room.add('ore', [left, floor[left] - 2], { width: 2, height: 2 });
}
