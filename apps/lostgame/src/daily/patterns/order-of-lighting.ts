// Order of lighting: one formation needs a bank off a wall of ice, and a lit star melts that wall.
import { demand, findFan, sinks } from '../proof/shots';
import { curtain, flue, geode, type Lane, ridge } from '../room/lanes';
import { cellar, loft, porch } from '../room/nooks';
import { BOTTOM, type Room, span, TOP } from '../room/room';
import type { Form } from './pattern';

const MELTS = 1;

function iceWall(room: Room, column: number): void {
  const top = TOP + room.random.int(2, 4);
  room.hang(column, top - 1);
  room.hang(column + 1, top - 1);
  room.add('ice', [column, top], { width: 2, height: room.floor[column] - top, channel: MELTS });
}

/** The formation by the start has a star of its own, which melts the ice too soon. */
function beforeThaw(lane: Lane): Form {
  return (room) => {
    const { random } = room;
    const tempting = random.int(14, 16);
    const end = tempting + random.int(6, 7);
    const [ledge, wall] = [13, end + random.int(6, 8)];
    room.step(0, ledge);
    room.add('star', cellar(room, end, BOTTOM), { ring: 3 });
    room.fill([tempting + 2, ledge - 2], [tempting + 3, ledge - 1], '#');
    room.hang(tempting + 3, ledge - random.int(6, 7));
    lane(room, { from: tempting, way: -1, channel: MELTS });
    iceWall(room, wall);
    room.add('moss', room.ground(wall + 2), { length: 2 });
    room.ramp(wall + 5, BOTTOM - random.int(1, 4));
    room.coins(wall + 4, room.right - 1);
    room.start(end - 2, end - 1, 'melt');
    const [first, second] = [room.formation(end), room.formation(tempting)];
    return {
      par: 2,
      play(wren): void {
        const { world } = wren;
        const other = wren.formation(second);
        const shot = wren.findBank(other, wren.level(-1));
        wren.tryOut(() => {
          wren.walkTo(room.ground(tempting + 1));
          wren.shoot(other, shot);
          wren.awaitCount(other);
          const isEasy = findFan(world, wren.formation(first), sinks, wren.level(1));
          demand(!isEasy, 'the order does not matter');
        });
        wren.bank(first, room.ground(end - 1), 1);
        wren.bank(second, room.ground(tempting + 1), -1);
      },
    };
  };
}

/** The wall that gives the first formation its bank shuts the second away, until that bank melts it. */
function throughThaw(nook: 'loft' | 'cellar', lanes: readonly Lane[]): Form {
  return (room) => {
    const { random } = room;
    const end = random.int(10, 11);
    const low = nook === 'loft' ? 18 : random.int(20, 21);
    const wall = end + random.int(6, 7);
    const beyond = wall + 6;
    room.step(0, nook === 'loft' ? low : low - random.int(8, 9));
    porch(room, end, 'melt', 0);
    const star = nook === 'loft' ? loft(room, end, low - random.int(6, 7)) : cellar(room, end, low);
    room.add('star', star, { ring: 3, channel: MELTS });
    iceWall(room, wall);
    // Rock behind the ice keeps the first star from the second formation.
    if (nook === 'loft') room.hang(wall + 2, low - 5);
    else room.fill([wall + 2, low - 2], [wall + 3, low - 1], '#');
    room.coins(end + 3, wall - 2);
    random.pick(lanes)(room, { from: beyond, way: 1 });
    if (nook === 'cellar' && random.chance(0.6)) room.sky = span(0, end + 2);
    const [first, second] = [room.formation(end), room.formation(beyond)];
    return {
      par: 2,
      play(wren): void {
        wren.bank(first, room.ground(end - 1), 1);
        wren.bank(second, room.ground(beyond - 1), 1);
      },
    };
  };
}

export const ORDER_OF_LIGHTING: readonly Form[] = [
  beforeThaw(flue),
  throughThaw('loft', [curtain, ridge]),
  beforeThaw(ridge),
  throughThaw('cellar', [flue, ridge, geode]),
];
