import type { Entity } from '../core/entity';
import type { View } from '../core/view';
import { Terrain } from '../physics/terrain';
import type { Camera } from './camera';

/** Has a camera follow an entity for as long as that lives, within the terrain's edges if the world has any. */
export function followEntity(view: View, camera: Camera, entity: Entity): void {
  const { world } = view;
  if (world.hasResource(Terrain)) {
    const { left, top, right, bottom } = world.resource(Terrain);
    camera.bounds = { x: left, y: top, width: right - left, height: bottom - top };
  }
  view.system('present', function follow(): void {
    if (world.isAlive(entity)) camera.follow(view.x(entity), view.y(entity), view.seconds);
  });
}
