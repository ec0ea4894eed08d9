import { type Entity, NO_ENTITY, Position, type View } from '../../core';
import type { Layer, Stage } from '../../render';
import { COLLIDER_COLOURS, collidersOf, outlineColliders, type Pen } from './colliders';

/** What the overlay shows. It is read in every frame. */
export interface OverlayChoices {
  readonly colliders: boolean;
  readonly marked: Entity;
}

/** Dims the game, so that outlines show against art of their own colour. */
const VEIL = { colour: 0x080a14, alpha: 0.55 };
const MARK = { colour: 0xff66e0, gap: 5, arm: 5, smallest: 8 };

function drawMark(view: View, layer: Layer, entity: Entity): void {
  const { x = view.x(entity), y = view.y(entity), width = 0, height = 0 } = collidersOf(view, entity).at(-1) ?? {};
  for (const across of [-1, 1]) {
    for (const down of [-1, 1]) {
      const cornerX = x + across * (Math.max(width, MARK.smallest) / 2 + MARK.gap);
      const cornerY = y + down * (Math.max(height, MARK.smallest) / 2 + MARK.gap);
      layer.line(cornerX + across, cornerY, cornerX - across * MARK.arm, cornerY, MARK.colour, 1, 2);
      layer.line(cornerX, cornerY + down, cornerX, cornerY - down * MARK.arm, MARK.colour, 1, 2);
    }
  }
}

/** Draws colliders and the marked entity on one more layer of the stage, as plain quads that need no texture. */
export function addOverlay(view: View, stage: Stage, choices: () => OverlayChoices | undefined): void {
  const layer = stage.layer();
  const { camera } = stage;
  // A line along the border between two pixels would be smeared over both.
  const snap = (value: number): number => (Math.round(value * camera.zoom) + 0.5) / camera.zoom;
  const pen: Pen = (kind, x1, y1, x2, y2) =>
    layer.line(snap(x1), snap(y1), snap(x2), snap(y2), COLLIDER_COLOURS[kind], 1, 1 / camera.zoom);
  // Last in `present`, it comes after the camera has moved and before the game paints.
  view.system('present', function debugOverlay(): void {
    const { colliders = false, marked = NO_ENTITY } = choices() ?? {};
    if (colliders) {
      const { left, top, width, height } = camera;
      layer.rect(left - width, top - height, 3 * width, 3 * height, VEIL.colour, VEIL.alpha);
      outlineColliders(view, camera, pen);
    }
    if (view.world.has(marked, Position)) drawMark(view, layer, marked);
  });
}
