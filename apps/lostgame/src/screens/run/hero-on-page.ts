import { Position, type WorldReader } from '@lostgame/engine';
import type { Stage } from '@lostgame/engine/render';
import { heroOf } from '../../rules/state/hero';

/** The middle of the hero, in the coordinates of `getBoundingClientRect`. */
export function heroOnPage(world: WorldReader, { camera }: Stage, canvas: HTMLCanvasElement): DOMPoint {
  const { x, y } = world.get(heroOf(world), Position);
  const { left, top, width } = canvas.getBoundingClientRect();
  const scale = width / camera.width;
  return new DOMPoint(left + (x - camera.left) * scale, top + (y - camera.top) * scale);
}
