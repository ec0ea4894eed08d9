// The only way into matter-js, so a game that leaves this plugin out does not download it.
// Nothing here belongs to an entity: matter's objects are lent to whichever island is moving, and written in full
// from the columns each time. So there is nothing to free on a despawn, and nothing to rebuild after a restore.

import { definePlugin, type Entity, NO_ENTITY, Position, rowOf, type World } from '../../core';
import { Platform, RigidBody } from '../components';
import { Obstacles } from '../obstacles';
import { MoveSlots, physics } from '../physics';
import { Joint } from './components';
import { WarmStart } from './contacts';
import { IslandSolver } from './island-solver';
import { Islands, reachOf, wake } from './islands';

function isRigid(world: World, entity: Entity): boolean {
  return world.isAlive(entity) && world.has(entity, RigidBody) && world.has(entity, Position);
}

function isAmong(world: World, entity: Entity, rows: readonly number[]): boolean {
  return world.entityAt(rowOf(entity)) === entity && rows.includes(rowOf(entity));
}

function dropLooseJoints(world: World, rigidRows: readonly number[]): void {
  const { a, b } = world.columns(Joint);
  for (const row of world.rows(Joint)) {
    const held = isAmong(world, a[row], rigidRows) && (b[row] === NO_ENTITY || isAmong(world, b[row], rigidRows));
    if (!held) world.despawn(world.entityAt(row));
  }
}

/** Moves every `RigidBody` and `Joint` in the `move` phase, after platforms and before bodies. */
export const rigidBodies = /* @__PURE__ */ definePlugin('rigidBodies', [physics], (world) => {
  const obstacles = new Obstacles(world);
  const islands = new Islands(world, obstacles);
  const solver = new IslandSolver(world, obstacles);
  const rigid = world.columns(RigidBody);

  world.resource(MoveSlots).tumble = (): void => {
    const warmStart = world.resource(WarmStart);
    let records: number[] | undefined;
    obstacles.refresh();
    islands.disturb();
    for (const row of obstacles.rigidRows) {
      if (rigid.asleep[row]) continue;
      if (!records) dropLooseJoints(world, obstacles.rigidRows);
      records ??= [];
      if (islands.gather(row)) solver.run(islands, warmStart.records, records);
    }
    if (records || warmStart.records.length > 0) warmStart.records = records ?? [];
    solver.outbox.send();
  };

  const wakeNeighbours = (entity: Entity, width: number, height: number): void => {
    if (!world.has(entity, Position)) return;
    obstacles.refresh();
    const { x, y } = world.get(entity, Position);
    islands.wakeWithin(x - width / 2, y - height / 2, x + width / 2, y + height / 2);
  };
  world.onRemove(Platform, (entity) => {
    const { width, height } = world.get(entity, Platform);
    wakeNeighbours(entity, width, height);
  });
  world.onRemove(RigidBody, (entity) => {
    const across = 2 * reachOf(rigid, rowOf(entity));
    wakeNeighbours(entity, across, across);
    world.each([Joint], ({ a, b }, joint) => {
      if (a === entity || b === entity) world.despawn(joint);
    });
  });
  world.onRemove(Joint, (joint) => {
    const { a, b } = world.get(joint, Joint);
    for (const end of [a, b]) if (isRigid(world, end)) wake(rigid, rowOf(end));
  });
});
