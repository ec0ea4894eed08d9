// Prison break: send Pip between the bars, swap with him, and light the star that opens the cell from inside.
import { pipOf } from '../../rules/state/pip';
import { edgesOf, type Shot } from '../proof/shots';
import { curtain, flue, geode, type Lane, ridge } from '../room/lanes';
import { porch } from '../room/nooks';
import { span } from '../room/room';
import type { Form } from './pattern';

const OPENS = 1;
/** The top of each bar in rows above the floor, and its height. The lower slit is level with Pip as she aims him. */
const BARS = [
  [1, 1],
  [4, 2],
  [7, 2],
];
/** Rows above the floor: Pip flies under the formation, and she can still reach it. */
const PRISONER_HEIGHT = 3.25;

/** With a lane `outside`, a second formation waits before the bars. */
function prisonBreak(inside: Lane, outside?: Lane): Form {
  return (room) => {
    const { random } = room;
    const bars = outside ? random.int(19, 21) : random.int(16, 20);
    const floor = [inside, outside].includes(curtain) ? random.int(16, 18) : random.int(17, 20);
    const [cell, yard] = [bars + 4, bars - 5];
    room.step(0, floor);
    if (outside) {
      outside(room, { from: yard, way: -1 });
      room.start(bars - 3, bars - 1, 'swap');
    } else {
      porch(room, bars, 'swap', random.int(2, 5));
      if (random.chance(0.7)) room.sky = span(0, bars - 4);
    }
    inside(room, { from: cell, way: 1, channel: OPENS });
    room.hang(bars, floor - 8);
    room.roof[bars] = floor - 7;
    for (const [top, height] of BARS) room.add('gate', [bars, floor - top], { height, channel: OPENS });
    room.coins(bars + 2, cell);
    const prisoner = room.formation(cell, PRISONER_HEIGHT);
    const free = outside && room.formation(yard);
    return {
      par: free ? 2 : 1,
      skills: ['swap'],
      play(wren): void {
        const breakIn = (shot: Shot): void => {
          wren.shoot(pipOf(wren.world), shot);
          wren.swapBeyond(bars + 1);
        };
        wren.findBank(wren.formation(prisoner), wren.level(1));
        if (free) wren.bank(free, room.ground(yard + 1), -1);
        wren.walkTo(room.ground(bars - 1));
        for (const edge of edgesOf(wren.level(1, 1))) wren.tryOut(() => breakIn(edge));
        breakIn(wren.level(1, 1));
        wren.bank(prisoner, room.ground(cell), 1);
      },
    };
  };
}

export const PRISON_BREAK: readonly Form[] = [
  prisonBreak(ridge),
  prisonBreak(curtain, geode),
  prisonBreak(flue),
  prisonBreak(geode, ridge),
  prisonBreak(curtain),
  prisonBreak(ridge, curtain),
];
