// The second player's tug. It starts on open water near the first, so every harbour can be played by two.
import { cos, hypot, Position, RigidBody, sin, Terrain, type World } from '@lostgame/engine';
import { Afloat } from './afloat';
import { Mate, Tug } from './tug';
import { Whirlpool } from './water';

/** From the first tug, in pixels along it and across it, the best first. */
const PLACES = [30, 44, 60].flatMap((away) => [
  [0, away],
  [0, -away],
  [-away - 10, 0],
  [away + 10, 0],
]);
/** Half of a tug's length, with a little to spare. */
const REACH = 17;

function isOpenWater(world: World, from: { x: number; y: number }, x: number, y: number): boolean {
  const terrain = world.resource(Terrain);
  const corners = [-REACH, REACH].flatMap((dx) => [-REACH, REACH].map((dy) => [x + dx, y + dy]));
  let isOpen = corners.every(([toX, toY]) => terrain.isClear(from.x, from.y, toX, toY));
  world.each([Position, RigidBody], (at, { width }, other) => {
    isOpen &&= world.has(other, Tug) || hypot(at.x - x, at.y - y) > REACH + Math.max(REACH, width / 2);
  });
  world.each([Position, Whirlpool], (at, { radius }) => {
    isOpen &&= hypot(at.x - x, at.y - y) > REACH + radius;
  });
  return isOpen;
}

/** Adds a twin of the first tug. `file` names the map in an error. */
export function spawnMate(world: World, file: string): void {
  const first = world.first(Tug);
  const from = { ...world.get(first, Position) };
  const body = { ...world.get(first, RigidBody) };
  const place = PLACES.map(([along, across]) => ({
    x: from.x + along * cos(body.angle) - across * sin(body.angle),
    y: from.y + along * sin(body.angle) + across * cos(body.angle),
  })).find(({ x, y }) => isOpenWater(world, from, x, y));
  if (!place) throw new Error(`${file}: there is no open water beside the tug for a second one`);
  world.spawn(Position(place), RigidBody(body), Afloat({ model: 'mate' }), Tug(), Mate());
}
