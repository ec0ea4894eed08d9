// Keeps targets current between one query and the next, while the game spawns, despawns and moves things.
//
// The first few queries of a system read their targets afresh. Later ones keep them, and apply what the world has
// logged. Nothing can log a write to a column array, so while the system may have such arrays, each query looks for one.

import { type AnyComponent, Position, rowOf, type WorldReader } from '../core';
import { Targets } from './targets';

const FRESH_QUERIES = 6;

export class LiveTargets {
  private readonly targets: Targets;
  private epoch = -1;
  /** How much of the log's two lists has been applied. */
  private written = 0;
  private restructured = 0;
  private queries = 0;

  constructor(
    private readonly world: WorldReader,
    components: readonly AnyComponent[],
  ) {
    this.targets = new Targets(world, components);
  }

  /** The targets as they are now. Those outside the layers of `mask` may be left out. */
  current(mask: number): Targets {
    const { targets } = this;
    const log = this.world.changes;
    if (this.epoch !== log.epoch) {
      log.isOpen = true;
      this.epoch = log.epoch;
      this.queries = 0;
    }
    if (this.queries < FRESH_QUERIES) targets.collect(mask);
    else if (this.queries === FRESH_QUERIES) {
      targets.collect();
      log.audits.push(this.audit);
    } else this.catchUp();
    this.queries++;
    this.written = log.written.length;
    this.restructured = log.restructured.length;
    return targets;
  }

  private catchUp(): void {
    const { targets } = this;
    const log = this.world.changes;
    for (let i = this.restructured; i < log.restructured.length; i++) this.replace(rowOf(log.restructured[i]));
    for (let i = this.written; i < log.written.length; i++) {
      const index = targets.indexOf(rowOf(log.written[i]));
      if (index >= 0) targets.update(index);
    }
    if (log.isInHand(Position)) targets.updateMoved();
    for (const kind of targets.components) if (log.isInHand(kind)) targets.updateAll(kind);
  }

  /** Columns that one system takes and a later one writes are the only way to a stale answer, so that is refused. */
  private readonly audit = (): void => {
    const { targets } = this;
    this.catchUp();
    for (let index = 0; index < targets.broadPhase.count; index++) {
      if (!targets.update(index)) continue;
      throw new Error(
        `Entity ${targets.entityOf(index)} was changed through columns kept from an earlier system, which queries ` +
          'cannot see. Call world.columns in the system that writes them.',
      );
    }
  };

  private replace(row: number): void {
    const { targets, world } = this;
    const entity = world.entityAt(row);
    const isPlaced = world.isAlive(entity) && world.has(entity, Position);
    const kind = isPlaced ? targets.components.find((component) => world.has(entity, component)) : undefined;
    const index = targets.indexOf(row);
    if (index >= 0 && targets.kinds[index] === kind) targets.update(index);
    else {
      if (index >= 0) targets.remove(index);
      if (kind) targets.add(row, kind);
    }
  }
}
