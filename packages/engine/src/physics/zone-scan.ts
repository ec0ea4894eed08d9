// Finds what a sensor or a hit box, here called a zone, meets at any moment of the tick. Both may be moving.

import type { ReadonlyColumns, WorldReader } from '../core';
import { sweepBox } from './box-sweep';
import { Coverage } from './coverage';
import { type Motion, motionOf, Path } from './motion';
import { TARGET_KINDS, Targets } from './targets';

type ZoneColumns = ReadonlyColumns<Record<'width' | 'height' | 'offsetX' | 'offsetY' | 'mask', number>>;

const WHOLE_TICK = [1];

export class ZoneScan {
  readonly targets: Targets;
  /** Indices in `targets`, from the last call of `findNear`. */
  readonly near: number[] = [];
  private readonly motion: Motion;
  private readonly path = new Path();
  private readonly targetPath = new Path();
  private readonly coverage = new Coverage();
  private row = 0;

  constructor(
    world: WorldReader,
    private readonly zones: ZoneColumns,
  ) {
    this.motion = motionOf(world);
    this.targets = new Targets(world, TARGET_KINDS, this.motion);
  }

  /** Collects the targets that any of these zones can see. */
  prepare(rows: readonly number[]): void {
    const { mask } = this.zones;
    let layers = 0;
    for (let i = 0; i < rows.length; i++) layers |= mask[rows[i]];
    this.targets.collect(layers);
    this.coverage.mark(this.targets.broadPhase);
  }

  /** Turns to the zone in a row, which goes where the entity in `carrierRow` goes. Returns how many are in `near`. */
  findNear(row: number, carrierRow: number): number {
    const { width, height, offsetX, offsetY } = this.zones;
    const across = width[row] / 2 + Math.abs(offsetX[row]);
    const down = height[row] / 2 + Math.abs(offsetY[row]);
    return this.motion.staysClear(carrierRow, across, down, this.coverage) ? 0 : this.query(row, carrierRow);
  }

  private query(row: number, carrierRow: number): number {
    const { path, zones } = this;
    this.row = row;
    this.motion.read(path, carrierRow);
    const x = zones.offsetX[row];
    const y = zones.offsetY[row];
    const across = zones.width[row] / 2;
    const down = zones.height[row] / 2;
    const left = path.left + x - across;
    const top = path.top + y - down;
    const right = path.right + x + across;
    const bottom = path.bottom + y + down;
    return this.targets.broadPhase.query(this.near, left, top, right, bottom, zones.mask[row]);
  }

  /** Whether a target is in the zone at the end of the tick. */
  holds(index: number): boolean {
    const { path, row } = this;
    const { offsetX, offsetY, width, height } = this.zones;
    return this.targets.overlaps(index, path.x + offsetX[row], path.y + offsetY[row], width[row] / 2, height[row] / 2);
  }

  /** The fraction of the tick at which a target is first in the zone, or Infinity. A rigid body keeps its last angle. */
  timeOfContact(index: number): number {
    const { path, targetPath, row } = this;
    const { offsetX, offsetY, width, height } = this.zones;
    this.motion.read(targetPath, this.targets.rows[index]);
    const { items, count } = this.targets.shapesOf(index);
    // The shapes are at the end of their path, so the zone makes the moves of both.
    const originX = offsetX[row] + targetPath.x;
    const originY = offsetY[row] + targetPath.y;
    let x = originX + path.startX - targetPath.startX;
    let y = originY + path.startY - targetPath.startY;
    let since = 0;
    for (const until of this.legEnds()) {
      const nextX = originX + path.at('x', until) - targetPath.at('x', until);
      const nextY = originY + path.at('y', until) - targetPath.at('y', until);
      let first = Infinity;
      for (let i = 0; i < count; i++) {
        first = Math.min(first, sweepBox(items[i], x, y, width[row] / 2, height[row] / 2, nextX - x, nextY - y));
      }
      if (first <= 1) return since + first * (until - since);
      x = nextX;
      y = nextY;
      since = until;
    }
    return this.holds(index) ? 1 : Infinity;
  }

  /** The times between which both go straight. */
  private legEnds(): readonly number[] {
    const { path, targetPath } = this;
    if (path.turns.length + targetPath.turns.length === 0) return WHOLE_TICK;
    return [...path.turns, ...targetPath.turns, { time: 1 }].map(({ time }) => time).sort((a, b) => a - b);
  }
}
