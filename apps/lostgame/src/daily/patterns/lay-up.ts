// Lay-up: no line from the ledge reaches the star, so land the ball on moss and shoot from there.
import type { Point } from '@lostgame/engine';
import { TILE } from '../../rules/tuning';
import { pointOf } from '../../solver/places';
import {
  demand,
  edgesOf,
  endOf,
  findFan,
  type Goal,
  lyingAt,
  type Shot,
  seesStar,
  shotAt,
  sinks,
  traceOf,
} from '../proof/shots';
import { cellar, loft, porch } from '../room/nooks';
import { type Cell, COLUMNS, type Room, span, TOP } from '../room/room';
import type { Form, Solution } from './pattern';

/** The moss lies on the floor from column `bed`. */
function layUp(room: Room, tee: number, bed: number, length: number, star: Cell): Solution {
  const number = room.formation(tee);
  room.add('star', star, { ring: 3 });
  room.add('moss', room.ground(bed), { length });
  room.coins(bed + 2, bed + length - 3);
  return {
    par: 2,
    play(wren): void {
      const { world } = wren;
      const ball = wren.formation(number);
      const middle = wren.point([bed + (length - 1) / 2, room.floor[bed] - 1]);
      const liesWell: Goal = (trace) => {
        const end = endOf(trace);
        const isOnBed = Math.abs(end.x - middle.x) <= (length * TILE) / 2 && Math.abs(end.y - middle.y) < TILE;
        return trace.end === 'rest' && isOnBed && seesStar(world, end);
      };
      const finish = (from: Point): Shot => {
        const shot = lyingAt(world, ball, from, () =>
          findFan(world, ball, sinks, shotAt(world, ball, wren.point(star)), 12),
        );
        demand(shot, 'the second shot is narrow');
        return shot;
      };
      const first = findFan(world, ball, liesWell, shotAt(world, ball, middle), 6);
      demand(first, 'the lay-up is narrow');
      for (const edge of edgesOf(first)) finish(endOf(traceOf(world, ball, edge)));
      demand(!findFan(world, ball, sinks, first), 'one stroke is easy');
      wren.walkTo(room.ground(tee - 1));
      wren.shoot(ball, first);
      wren.awaitRest(ball);
      const lie = pointOf(world, ball);
      wren.walkTo(room.ground(wren.columnOf(lie)));
      wren.shoot(ball, finish(lie));
      wren.awaitCount(ball);
    },
  };
}

/** Downhill to a bed under a chimney. */
const underChimney: Form = (room) => {
  const { random } = room;
  const [tee, low, drop] = [random.int(9, 15), random.int(19, 21), random.int(6, 8)];
  const bed = tee + drop + random.int(1, 2);
  room.step(0, low - drop);
  porch(room, tee, 'moss', random.int(-2, 1));
  room.ramp(tee + 1, low);
  room.ramp(bed + 8, low - random.int(3, 6));
  room.right = Math.min(COLUMNS - 2, bed + random.int(15, 20));
  room.hang(bed - 1, low - 8);
  room.hang(bed + 8, low - random.int(9, 11));
  room.arch(bed + 1, bed + 6, TOP, 2);
  room.coins(tee + 2, bed - 2);
  if (random.chance(0.5)) room.sky = span(0, tee + 2);
  return layUp(room, tee, bed, 7, [bed + 3.5, TOP + 3]);
};

/** Off a ledge, and back into the cellar under it. */
const intoCellar: Form = (room) => {
  const { random } = room;
  const [end, low] = [random.int(12, 21), random.int(20, 21)];
  const bed = end + random.int(4, 6);
  room.step(0, low - random.int(8, 9));
  porch(room, end, 'moss', random.int(0, 2));
  const star = cellar(room, end, low);
  room.right = Math.min(COLUMNS - 2, bed + random.int(13, 19));
  room.ramp(bed + 8, low - random.int(2, 6));
  if (random.chance(0.5)) room.sky = span(0, random.pick([end + 4, COLUMNS - 1]));
  return layUp(room, end, bed, 7, star);
};

/** Out of a tunnel, and back up into the loft over it. */
const intoLoft: Form = (room) => {
  const { random } = room;
  const [end, low] = [random.int(13, 19), random.int(20, 21)];
  const bed = end + random.int(6, 7);
  room.step(0, low - 3);
  porch(room, end, 'moss', random.int(-2, 0));
  const star = loft(room, end, low - 9);
  room.ramp(end + 2, low);
  room.ramp(bed + 9, low - random.int(2, 5));
  room.right = Math.min(COLUMNS - 2, bed + random.int(13, 17));
  if (random.chance(0.5)) room.sky = span(end + 1, COLUMNS - 1);
  return layUp(room, end, bed, 8, [star[0] + 1, star[1]]);
};

export const LAY_UP: readonly Form[] = [underChimney, intoCellar, intoLoft];
