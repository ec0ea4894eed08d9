// Where things in the world are on the page, in the coordinates of `getBoundingClientRect`.
import { Position, type WorldReader } from '@lostgame/engine';
import type { Stage } from '@lostgame/engine/render';
import type { Spot } from '../../platform/controls/give-way';
import { heroOf } from '../../rules/state/hero';
import { Lift } from '../../rules/things/lift';
import { Star } from '../../rules/things/star-state';
import { STAR } from '../../rules/tuning';
import { SIGN_HEIGHT } from '../../view/things/lift';

type Place = Readonly<typeof Position.defaults>;

function spotAt({ x, y }: Place, radius: number, { camera }: Stage, canvas: HTMLCanvasElement): Spot {
  const { left, top, width } = canvas.getBoundingClientRect();
  const scale = width / camera.width;
  return { x: left + (x - camera.left) * scale, y: top + (y - camera.top) * scale, radius: radius * scale };
}

/** The middle of the hero. */
export function heroOnPage(world: WorldReader, stage: Stage, canvas: HTMLCanvasElement): DOMPoint {
  const { x, y } = spotAt(world.get(heroOf(world), Position), 0, stage, canvas);
  return new DOMPoint(x, y);
}

/** The middle of the hero, the heart of each star in view, and the lift's count. */
export function keptInSight(world: WorldReader, stage: Stage, canvas: HTMLCanvasElement): Spot[] {
  const spots = [spotAt(world.get(heroOf(world), Position), 0, stage, canvas)];
  world.each([Star, Position], (_star, at) => {
    if (stage.camera.sees(at.x, at.y, 0)) spots.push(spotAt(at, STAR.captureRadius, stage, canvas));
  });
  world.each([Lift, Position], (_lift, { x, y }) => {
    spots.push(spotAt({ x, y: y - SIGN_HEIGHT }, 0, stage, canvas));
  });
  return spots;
}
