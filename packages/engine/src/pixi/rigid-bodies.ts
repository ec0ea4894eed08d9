// Rigid bodies drawn as the shapes that collide: for a game with no art, or to outline the one under the pointer.
import type { Entity } from '../core/entity';
import { Position } from '../core/position';
import type { View } from '../core/view';
import { RigidBody } from '../physics/components';
import { outlineOf } from '../physics/rigid-outline';
import type { Point } from '../render/camera';
import type { Layer } from '../render/layer';
import { trackAngles } from '../render/track-angles';
import { drawCircle, drawPolygon, type ShapeStyle } from './shapes';

/** Draws the shape of every rigid body in each frame, between the last two ticks. One with no style is left out. */
export function drawRigidBodies(view: View, layer: Layer, styleOf: (entity: Entity) => ShapeStyle | undefined): void {
  const angleOf = trackAngles(view);
  view.system('draw', function rigidShapes(): void {
    view.world.each([RigidBody, Position], (_body, _at, entity) => {
      const style = styleOf(entity);
      if (!style) return;
      const angle = angleOf(entity);
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const place = ({ x, y }: Readonly<Point>): Point => ({
        x: view.x(entity) + x * cos - y * sin,
        y: view.y(entity) + x * sin + y * cos,
      });
      for (const part of outlineOf(view.world, entity)) {
        if ('corners' in part) drawPolygon(layer, part.corners.map(place), style);
        else drawCircle(layer, place(part).x, place(part).y, part.radius, style);
      }
    });
  });
}
