// Finds the ground round a character's feet, for a drop through thin ground.

import type { WorldReader } from '../core';
import { Obstacles } from './obstacles';
import { type Shape, ShapeList } from './shape';
import { SweptBox, Y } from './swept-box';

export interface Surface {
  readonly shape: Shape;
  /** How far it is below the feet, in pixels. */
  readonly gap: number;
  /** How fast it sinks under a fixed point, in px/s. A slope also sinks by moving sideways. */
  readonly sinking: number;
}

export class Footing {
  /** Set it when platforms or rigid bodies may have changed. They are read once, however many characters then ask. */
  isStale = true;
  private readonly obstacles: Obstacles;

  constructor(world: WorldReader) {
    this.obstacles = new Obstacles(world);
  }

  /** The surfaces from `above` pixels over the feet of a box to `below` pixels under them. */
  surfaces(at: { x: number; y: number }, width: number, height: number, above: number, below: number): Surface[] {
    const { obstacles } = this;
    if (this.isStale) obstacles.refresh();
    this.isStale = false;
    const size = { halfWidth: width / 2, halfHeight: height / 2 };
    const box = Object.assign(new SweptBox(obstacles), { x: at.x, y: at.y }, size);
    const feet = at.y + size.halfHeight;
    const shapes = new ShapeList();
    shapes.reset(at.x - size.halfWidth, feet - above, at.x + size.halfWidth, feet + below);
    obstacles.query(shapes);
    return shapes.items.flatMap((shape) => {
      const gap = box.gap(shape, Y, 1);
      const sideways = (obstacles.velocityX(shape, feet) * box.probe.normalX) / box.probe.normalY;
      return gap >= -above && gap <= below ? { shape, gap, sinking: obstacles.velocityY(shape, at.x) + sideways } : [];
    });
  }
}
