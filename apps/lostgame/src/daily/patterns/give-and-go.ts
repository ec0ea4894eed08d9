// Give and go: bank the ball off a wall, run to meet it, and volley it to a star that is hidden from where it lay.
import { demand, edgesOf, findFan, type Shot, shotAt, sinks } from '../proof/shots';
import { cellar, loft, porch } from '../room/nooks';
import { type Cell, COLUMNS, type Room, span, TOP } from '../room/room';
import type { Form, Solution } from './pattern';

/** She waits at `post`. The wall is the room's right side. */
function giveAndGo(room: Room, tee: number, post: Cell, star: Cell): Solution {
  const number = room.formation(tee);
  room.add('star', star, { ring: 3 });
  for (const column of span(tee + 2, post[0]))
    if (column % 2 === 0) room.fill([column, post[1]], [column, post[1]], 'o');
  return {
    par: 1,
    play(wren): void {
      const { world } = wren;
      const ball = wren.formation(number);
      const catchPlace = wren.point([post[0] + 2, post[1]]);
      const wall = wren.point([room.right, 0]).x;
      const give = shotAt(world, ball, { x: 2 * wall - catchPlace.x, y: catchPlace.y });
      const play = (first: Shot): Shot => {
        wren.shoot(ball, first);
        wren.catchAt(post, ball);
        const go = findFan(world, ball, sinks, shotAt(world, ball, wren.point(star)), 18);
        demand(go, 'the volley is narrow');
        return go;
      };
      demand(!findFan(world, ball, sinks, give), 'a plain bank is easy');
      wren.walkTo(room.ground(tee + 1));
      for (const edge of edgesOf(give)) wren.tryOut(() => play(edge));
      wren.shoot(ball, play(give));
      wren.awaitCount(ball);
    },
  };
}

/** Moss on the wall, from so many rows above the floor, spoils a plain bank. */
function mossAbove(room: Room, foot: number): void {
  const { right, floor } = room;
  const top = floor[right] - foot - 5;
  room.arch(right - 3, right, Math.min(top, TOP + 2), 0);
  room.roof[right] = top;
  room.add('moss', [right, top], { side: 'right', length: 5 });
}

const backIntoLoft: Form = (room) => {
  const { random } = room;
  const [end, low] = [random.int(16, 24), random.int(19, 21)];
  room.left = Math.max(1, end - random.int(15, 20));
  room.right = end + random.int(11, 13);
  room.step(0, low);
  porch(room, end - 1, 'volley', random.int(0, 1));
  const star = loft(room, end, low - random.int(7, 8));
  if (random.chance(0.5)) room.sky = span(end + 1, COLUMNS - 1);
  else mossAbove(room, 4);
  return giveAndGo(room, end - 1, room.ground(end + 5), [star[0] + 1, star[1]]);
};

/** She crosses a dip to meet it under a slot in the roof. */
const upThroughSlot: Form = (room) => {
  const { random } = room;
  const [tee, low] = [random.int(15, 23), random.int(18, 19)];
  room.left = Math.max(1, tee - random.int(15, 20));
  room.right = tee + random.int(13, 14);
  room.step(0, low);
  porch(room, tee, 'volley', random.int(1, 4));
  room.ramp(tee + 2, low + 1);
  room.ramp(tee + 6, low);
  const slot = tee + 9;
  room.hang(slot - 4, low - 6);
  room.arch(slot - 2, slot + 2, TOP, 1);
  for (const column of span(slot + 3, room.right)) room.roof[column] = low - 5;
  room.add('moss', [slot + 2, TOP + 5], { side: 'right', length: low - TOP - 10 });
  if (random.chance(0.5)) room.sky = span(0, tee + 1);
  return giveAndGo(room, tee, room.ground(slot - 2), [slot, TOP + 3]);
};

/** She runs out on a gantry, and sends it down under the ledge. */
const downIntoCellar: Form = (room) => {
  const { random } = room;
  const [end, low] = [random.int(16, 24), random.int(20, 21)];
  const ledge = low - random.int(8, 9);
  room.left = Math.max(1, end - random.int(15, 20));
  room.right = end + random.int(12, 13);
  room.step(0, ledge);
  porch(room, end - 1, 'volley', random.int(0, 2));
  const [column, row] = cellar(room, end, low);
  room.fill([end + 1, ledge], [end + 8, ledge], '=');
  room.ramp(room.right - 2, low - 3);
  room.add('moss', [room.right, ledge + 2], { side: 'right', length: low - ledge - 5 });
  room.arch(end + 3, room.right, TOP, 2);
  if (random.chance(0.5)) room.sky = span(0, end + 3);
  return giveAndGo(room, end - 1, [end + 6, ledge - 1], [column + 2, row]);
};

export const GIVE_AND_GO: readonly Form[] = [backIntoLoft, upThroughSlot, downIntoCellar];
