// Doorman: shoot, and beat the ball to the plate that opens its gate.
import { edgesOf, type Shot } from '../proof/shots';
import { flue } from '../room/lanes';
import { porch } from '../room/nooks';
import { BOTTOM, type Room, span } from '../room/room';
import type { Form } from './pattern';

/** Draws the gate and all beyond it, for a formation in column `tee`. It gives the last column that needs no roof. */
type Vault = (room: Room, tee: number) => { sky: number };

/** Rows: the mouth of a flue, and a sill that hides a star. */
const MOUTH = 5;
const SILL = 3;

const upFlue: Vault = (room, tee) => {
  room.right = tee + room.random.int(22, 23);
  flue(room, { from: tee, way: 1 });
  room.add('gate', [room.right - 8, room.floor[tee] - MOUTH], { height: MOUTH });
  return { sky: tee + room.random.pick([3, 10]) };
};

/** The gate stands on a sill, so the ball must come down to it off the roof. */
const overSill: Vault = (room, tee) => {
  const floor = room.floor[tee];
  const gate = tee + room.random.int(13, 14);
  const top = floor - room.random.int(8, 9);
  room.right = gate + room.random.int(8, 9);
  room.fill([gate, floor - SILL], [gate, floor], '#');
  room.ramp(gate + 1, Math.min(BOTTOM, floor + 2));
  room.ramp(room.right - 1, floor);
  room.arch(tee - 3, room.right, top, 3);
  room.add('gate', [gate, top], { height: floor - SILL - top });
  room.add('star', [gate + 4.5, floor - 2], { ring: 3.5 });
  return { sky: tee - 2 };
};

/** The plate is ahead of her in a dip, or back the way that she came. */
function doorman(vault: Vault, way: number): Form {
  return (room) => {
    const { random } = room;
    const tee = random.int(way > 0 ? 10 : 13, 15);
    const floor = random.int(16, 19);
    room.step(0, floor);
    if (way > 0) porch(room, tee, 'plate');
    else {
      room.start(tee - 10, tee - 2, 'plate');
      room.coins(tee - 8, tee - 8);
    }
    const dip = way > 0 ? random.int(1, 2) : random.int(2, Math.min(4, BOTTOM - floor));
    room.ramp(tee + 2, floor + dip);
    room.ramp(tee + (way > 0 ? 10 : 12 - dip), floor);
    const { sky } = vault(room, tee);
    const plate = way > 0 ? tee + 5 : tee - 7;
    room.add('plate', room.ground(plate), { width: 3 });
    if (way < 0) room.coins(tee + 3, tee + 10);
    if (random.chance(0.5)) room.sky = span(0, sky);
    const number = room.formation(tee);
    return {
      par: 1,
      play(wren): void {
        const ball = wren.formation(number);
        const onPlate = room.ground(plate + 1);
        const race = (shot: Shot): void => {
          wren.shoot(ball, shot);
          wren.runTo(onPlate);
          wren.awaitCount(ball);
        };
        wren.walkTo(room.ground(tee + way));
        const shot = wren.tryOut(() => {
          wren.walkTo(onPlate);
          return wren.findBank(ball, wren.level(1));
        });
        for (const edge of edgesOf(shot)) wren.tryOut(() => race(edge));
        race(shot);
      },
    };
  };
}

export const DOORMAN: readonly Form[] = [
  doorman(upFlue, 1),
  doorman(overSill, -1),
  doorman(upFlue, -1),
  doorman(overSill, 1),
];
