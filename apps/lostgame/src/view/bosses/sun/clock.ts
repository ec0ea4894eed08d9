import type { Point } from '@lostgame/engine';
import type { Layer } from '@lostgame/engine/render';
import { INK } from '../../effects/palette';

/** Pixels round the ring from one bead to the next. */
const PITCH = 7;

/** A ring of beads that runs down from the top, clockwise. `left` is the share that remains. */
export function drawClock(layer: Layer, { x, y }: Point, radius: number, left: number, colour: number): void {
  const count = Math.round((2 * Math.PI * radius) / PITCH);
  for (let bead = 0; bead < count * left; bead++) {
    const angle = -Math.PI / 2 - (bead / count) * 2 * Math.PI;
    const [atX, atY] = [Math.round(x + Math.cos(angle) * radius), Math.round(y + Math.sin(angle) * radius)];
    layer.rect(atX - 2, atY - 2, 5, 5, INK.night);
    layer.rect(atX - 1, atY - 1, 3, 3, colour);
  }
}
