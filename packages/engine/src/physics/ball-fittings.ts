// Cushions and portals: the fixed things that only balls meet. It is rebuilt before each use, and is not state.

import { cos, hypot, Position, type ReadonlyColumns, sin, type WorldReader } from '../core';
import { BroadPhase } from './broad-phase';
import { Cushion, Portal } from './components';
import type { Normal, ShapeList } from './shape';

/** A ball that is in a thing by more than this many pixels has not just come to touch it. */
const INSIDE = 0.01;

export class BallFittings {
  readonly cushion: ReadonlyColumns<typeof Cushion.defaults>;
  readonly portal: ReadonlyColumns<typeof Portal.defaults>;
  private readonly position: ReadonlyColumns<typeof Position.defaults>;
  /** The cushions, then the portals. */
  private readonly bounds = new BroadPhase();
  private cushionRows: readonly number[] = [];
  private portalRows: readonly number[] = [];
  private readonly found: number[] = [];
  private readonly probe: Normal = { normalX: 0, normalY: 0 };

  constructor(private readonly world: WorldReader) {
    this.cushion = world.ownColumns(Cushion);
    this.portal = world.ownColumns(Portal);
    this.position = world.ownColumns(Position);
  }

  refresh(): void {
    const { cushion } = this;
    this.cushionRows = this.world.rows(Position, Cushion);
    this.portalRows = this.world.rows(Position, Portal);
    this.bounds.clear();
    for (const row of this.cushionRows) this.addBounds(row, hypot(cushion.width[row], cushion.height[row]) / 2);
    for (const row of this.portalRows) this.addBounds(row, this.portal.radius[row]);
  }

  /** Appends those in the list's area that a ball at (x, y) can run into. */
  query(list: ShapeList, x: number, y: number, radius: number): void {
    const { bounds, cushion, cushionRows, portal, position, world } = this;
    const count = bounds.count && bounds.query(this.found, list.left, list.top, list.right, list.bottom);
    for (let i = 0; i < count; i++) {
      const index = this.found[i];
      const isCushion = index < cushionRows.length;
      const row = isCushion ? cushionRows[index] : this.portalRows[index - cushionRows.length];
      if (!isCushion && !world.has(portal.exit[row], Portal)) continue;
      const shape = list.add(isCushion ? 'cushion' : 'portal', row, false, 1);
      if (isCushion) {
        const { width, height, angle } = cushion;
        shape.setBox(
          position.x[row],
          position.y[row],
          width[row] / 2,
          height[row] / 2,
          cos(angle[row]),
          sin(angle[row]),
        );
      } else shape.setCircle(position.x[row], position.y[row], portal.radius[row]);
      // A ball that has come out of a portal, or that a cushion has been turned into, is let go.
      const isInside = shape.distanceTo(x, y, this.probe) < radius - INSIDE;
      if (isInside && !(isCushion && cushion.absorbs[row])) list.count--;
    }
  }

  private addBounds(row: number, reach: number): void {
    const { x, y } = this.position;
    this.bounds.add(x[row] - reach, y[row] - reach, x[row] + reach, y[row] + reach);
  }
}
