import type { ViewContext } from '../context/view-context';
import { pixel } from '../effects/pixel';

export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** Pixels from one bead to the next. */
const PITCH = 8;

/** A row of beads that says what drives what. It turns a corner, so that it is not taken for an aim line. */
export function drawCable(
  { layers, view, stage }: ViewContext,
  from: Spot,
  to: Spot,
  colour: number,
  on: boolean,
): void {
  const wayX = Math.sign(to.x - from.x);
  const wayY = Math.sign(to.y - from.y);
  const across = Math.abs(to.x - from.x);
  const length = across + Math.abs(to.y - from.y);
  if (!stage.camera.sees((from.x + to.x) / 2, (from.y + to.y) / 2, length / 2 + PITCH)) return;
  for (let along = on ? (view.elapsed * 30) % PITCH : 0; along < length; along += PITCH) {
    const left = pixel(from.x + wayX * Math.min(along, across)) - 1;
    const top = pixel(from.y + wayY * Math.max(0, along - across)) - 1;
    if (stage.camera.sees(left, top, 2 * PITCH)) layers.pickups.rect(left, top, 2, 2, colour, on ? 1 : 0.75);
  }
}
