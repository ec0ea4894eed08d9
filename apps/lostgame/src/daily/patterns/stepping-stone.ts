// Stepping stone: one formation is the only step up to the other, so bounce off it first and sink it last.
import { curtain, flue, geode, type Lane, ridge } from '../room/lanes';
import { span } from '../room/room';
import type { Form } from './pattern';

function steppingStone(below: Lane, above: readonly Lane[]): Form {
  return (room) => {
    const { random } = room;
    const cliff = random.int(18, 22);
    const low = below === curtain ? 18 : random.int(19, 21);
    const high = Math.max(13, low - random.int(5, 6));
    const [stone, upper] = [cliff - 2, cliff + 3];
    room.step(0, low);
    room.step(cliff, high);
    below(room, { from: stone - 1, way: -1 });
    random.pick(above)(room, { from: upper, way: 1 });
    room.start(stone - 6, stone + 1, 'pogo');
    room.coins(stone - 4, stone - 2);
    for (const row of [low - 5, low - 7]) room.fill([stone, row], [stone, row], 'o');
    room.coins(cliff, cliff + 1);
    if (random.chance(0.4)) room.sky = span(stone - 3, upper - 1);
    const [first, second] = [room.formation(upper), room.formation(stone)];
    return {
      par: 2,
      // Magnet fetches the upper formation if the stone has been sunk too soon.
      skills: ['magnet'],
      play(wren): void {
        wren.findBank(wren.formation(second), wren.level(-1));
        wren.walkTo(room.ground(stone));
        wren.pogoTo(room.ground(cliff + 1));
        wren.bank(first, room.ground(upper - 1), 1);
        wren.bank(second, room.ground(stone + 1), -1);
      },
    };
  };
}

export const STEPPING_STONE: readonly Form[] = [
  steppingStone(flue, [curtain, ridge]),
  steppingStone(flue, [geode]),
  steppingStone(curtain, [flue, ridge]),
];
