// A lane runs from a formation to the room's wall, and hides a star at the end of one indirect shot.
// Each is drawn round that shot, from a level floor. It needs 13 to 19 columns.
import { BOTTOM, type Cell, type Room, span, TOP } from './room';

export interface LanePlace {
  /** The formation's column, and 1 if the lane runs right or -1 if left. */
  readonly from: number;
  readonly way: number;
  /** What its star opens or melts. */
  readonly channel?: number;
}

export type Lane = (room: Room, place: LanePlace) => void;

/** The lane in its own terms: `at(n)` is the column n cells along it. */
function measure(room: Room, { from, way, channel }: LanePlace) {
  return {
    floor: room.floor[from],
    length: Math.abs((way > 0 ? room.right : room.left) - from),
    at: (along: number): number => from + way * along,
    star: (cell: Cell, ring = 3): void => room.add('star', cell, { ring, ...(channel && { channel }) }),
  };
}

/** A slope turns a level shot up a chimney. Its mouth is five rows high, seven columns from the wall. */
export const flue: Lane = (room, place) => {
  const { floor, length, at, star } = measure(room, place);
  const row = Math.max(TOP + 2, floor - room.random.int(8, 10));
  room.ramp(at(length - 3), floor - 4, place.way);
  room.hang(at(length - 8), floor - (floor - row > 8 || length > 18 ? 6 : 5));
  room.arch(at(length - 6), at(length), Math.max(TOP, row - 3), 2);
  star([at(length - 3), row]);
};

/** The ball dives into a dip, and comes up behind a curtain of rock. The floor must be on row 18 or above. */
export const curtain: Lane = (room, place) => {
  const { floor, length, at, star } = measure(room, place);
  const depth = Math.min(BOTTOM - floor, room.random.int(3, 4));
  room.ramp(at(2), floor + depth, place.way);
  room.ramp(at(length - room.random.int(2, 4)), floor - 1, place.way);
  room.hang(at(Math.round(length / 2) - 1), floor - 3);
  star([at(length - 3), floor - room.random.int(4, 6)]);
};

/** A hill or a floating rock is in the way, and a level roof carries the ball over it. */
export const ridge: Lane = (room, place) => {
  const { floor, length, at, star } = measure(room, place);
  const { random } = room;
  const peak = Math.floor((length - 2) / 2);
  if (floor > 14 && random.chance(0.5)) {
    room.ramp(at(2), Math.min(BOTTOM, floor + 2), place.way);
    for (const [rise, half] of [1, 2, 1].entries())
      room.fill([at(peak - half), floor - 2 - rise], [at(peak + half), floor - 2 - rise], '#');
  } else {
    room.ramp(at(peak - 3), floor - 3, place.way);
    room.ramp(at(peak + 2), floor + (floor > 14 && floor < BOTTOM ? 1 : 0), place.way);
  }
  room.arch(at(-1), at(length), Math.max(TOP, floor - random.int(9, 11)), 3);
  star([at(length - 2.5), floor - 3]);
};

/** The star is sealed in the rock, with the far end of a rift. */
export const geode: Lane = (room, place) => {
  const { floor, length, at, star } = measure(room, place);
  const { random } = room;
  const top = Math.max(TOP, floor - random.int(10, 12));
  const bottom = floor > 14 ? Math.min(BOTTOM - 2, floor, top + 9) : floor - 1;
  const wall = length - 7;
  for (const along of span(wall - 1, length)) {
    room.roof[at(along)] = floor;
    room.floor[at(along)] = floor;
  }
  room.add('moss', [at(wall - 2), floor - 5], { side: place.way > 0 ? 'right' : 'left', length: 5 });
  room.arch(at(-3), at(wall - 2), Math.max(TOP, floor - random.int(10, 12)), 3);
  for (const back of [2, 3]) room.roof[at(wall - back)] = Math.max(TOP, floor - 4 - 2 * back);
  room.oval([at(wall + 1), top], [at(length), bottom], '.');
  room.fill([at(wall + 2), top], [at(length - 1), bottom], '.');
  const [middle, near] = [at(length - 3), at(Math.min(wall - 4, random.int(3, 5)))];
  const row = floor - 7;
  // The rift is high and the star low, so that a shot at the star passes under the rift.
  room.add('rift', [near, row], { dx: middle - near, dy: top + 1 - row, angle: 90, farAngle: 90 });
  star([middle, bottom - 2.5], 2.5);
};
