// Keeps targets current between one query and the next, while the game spawns, despawns and moves things.
//
// The world logs every write but those through column arrays, which nothing can see. So the first few queries of each
// system, and after each call of `world.columns`, read their targets afresh. Later ones keep them, but check them all
// until several in a row have found no such write. From then on a query costs only what the log lists.

import { type AnyComponent, Position, rowOf, type WorldReader } from '../core';
import { Ball, Body, Platform, RigidBody } from './components';
import { Targets } from './targets';

const WATCHED: readonly AnyComponent[] = [Position, Body, Ball, RigidBody, Platform];
const FRESH_QUERIES = 6;
const CLEAN_CHECKS_NEEDED = 6;
/** Up to this many targets are always checked. */
const MAX_ALWAYS_CHECKED = 32;

export class LiveTargets {
  private readonly targets: Targets;
  private epoch = -1;
  /** How much of the log's two lists has been applied. */
  private written = 0;
  private restructured = 0;
  private queries = 0;
  private cleanChecks = 0;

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
      log.open(WATCHED);
      this.epoch = log.epoch;
      this.queries = 0;
      this.cleanChecks = 0;
    }
    if (this.queries <= FRESH_QUERIES) {
      targets.collect(this.queries++ < FRESH_QUERIES ? mask : undefined);
    } else {
      for (let i = this.restructured; i < log.restructured.length; i++) this.replace(rowOf(log.restructured[i]));
      for (let i = this.written; i < log.written.length; i++) {
        const index = targets.indexOf(rowOf(log.written[i]));
        if (index >= 0) targets.update(index);
      }
      if (this.cleanChecks < CLEAN_CHECKS_NEEDED || targets.broadPhase.count <= MAX_ALWAYS_CHECKED) this.check();
    }
    this.written = log.written.length;
    this.restructured = log.restructured.length;
    return targets;
  }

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

  private check(): void {
    const { targets } = this;
    this.cleanChecks++;
    for (let index = 0; index < targets.broadPhase.count; index++) if (targets.update(index)) this.cleanChecks = 0;
  }
}
