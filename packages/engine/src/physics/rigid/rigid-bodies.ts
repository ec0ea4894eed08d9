// The rigid body plugin. Only it leads to matter-js, so a game that leaves it out does not download that library.
// Matter's objects are pooled, and filled from the columns for each island in turn. No entity owns one, so there is
// nothing to free on a despawn and nothing to rebuild after a restore.

import { definePlugin, type Entity, NO_ENTITY, Position, rowOf, type World } from '../../core';
import { Platform, RigidBody } from '../components';
import { Obstacles } from '../obstacles';
import { MoveSlots, physics } from '../physics';
import { ANY, createValidator, expectInRange, FINITE, NOT_NEGATIVE, POSITIVE } from '../validation';
import { Joint, RigidGravity } from './components';
import { WarmStart } from './contacts';
import { IslandSolver } from './island-solver';
import { boundingRadius, Islands, wake } from './islands';
import { ChangeDetector } from './wake-on-change';

/** The sizes that each shape uses. The others may be 0. */
const SIZE_FIELDS = { box: ['width', 'height'], circle: ['radius'] } as const;
const validateRigidBodies = /* @__PURE__ */ createValidator(RigidBody, {
  width: NOT_NEGATIVE,
  height: NOT_NEGATIVE,
  radius: NOT_NEGATIVE,
  density: POSITIVE,
  friction: NOT_NEGATIVE,
  restitution: NOT_NEGATIVE,
  airFriction: NOT_NEGATIVE,
});
const validateJoints = /* @__PURE__ */ createValidator(Joint, {
  length: NOT_NEGATIVE,
  stiffness: NOT_NEGATIVE,
  damping: NOT_NEGATIVE,
  minAngle: ANY,
  maxAngle: ANY,
});

function validate(world: World): void {
  validateRigidBodies(world);
  validateJoints(world);
  const rigid = world.columns(RigidBody);
  for (const row of world.rows(RigidBody)) {
    const shape = rigid.shape[row];
    if (shape !== 'box' && shape !== 'circle') {
      throw new Error(
        `RigidBody.shape of entity ${world.entityAt(row)} is "${shape}", but it must be "box" or "circle".`,
      );
    }
    for (const size of SIZE_FIELDS[shape]) {
      if (rigid[size][row] === 0) expectInRange(`RigidBody.${size} of entity ${world.entityAt(row)}`, 0, POSITIVE);
    }
  }
  const { a, b, minAngle, maxAngle } = world.columns(Joint);
  for (const row of world.rows(Joint)) {
    if (minAngle[row] > maxAngle[row])
      throw new Error(`Joint.minAngle of entity ${world.entityAt(row)} is above its maxAngle.`);
    if (b[row] !== NO_ENTITY && b[row] === a[row])
      throw new Error(`Joint.b of entity ${world.entityAt(row)} is the same as its a.`);
  }
  const gravity = world.resource(RigidGravity);
  expectInRange('RigidGravity.x', gravity.x, FINITE);
  expectInRange('RigidGravity.y', gravity.y, FINITE);
  expectInRange('RigidGravity.airFriction', gravity.airFriction, NOT_NEGATIVE);
}

function isAmong(world: World, entity: Entity, rows: readonly number[]): boolean {
  return world.entityAt(rowOf(entity)) === entity && rows.includes(rowOf(entity));
}

function despawnLooseJoints(world: World, rigidRows: readonly number[]): void {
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
  const changes = new ChangeDetector(world, obstacles, islands);
  const solver = new IslandSolver(world, obstacles);
  const rigid = world.columns(RigidBody);

  world.resource(MoveSlots).moveRigidBodies = (): void => {
    validate(world);
    const warmStart = world.resource(WarmStart);
    let records: number[] | undefined;
    obstacles.refresh();
    const changed = changes.wakeChanged();
    islands.beginTick();
    for (const row of obstacles.rigidRows) {
      if (rigid.asleep[row]) continue;
      if (!records) despawnLooseJoints(world, obstacles.rigidRows);
      records ??= [];
      if (islands.collect(row)) solver.run(islands, warmStart.records, records);
    }
    if (records || warmStart.records.length > 0) warmStart.records = records ?? [];
    if (records || changed) {
      obstacles.refresh();
      changes.remember();
    }
    solver.events.flush();
  };

  // The change detector knows nothing of what comes and goes between two ticks, so removals are reported here.
  const wakeNeighbours = (entity: Entity, halfWidth: number, halfHeight: number): void => {
    if (!world.has(entity, Position)) return;
    obstacles.refresh();
    const { x, y } = world.get(entity, Position);
    islands.wakeWithin(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight);
  };
  world.onRemove(Platform, (entity) => {
    const { width, height } = world.get(entity, Platform);
    wakeNeighbours(entity, width / 2, height / 2);
  });
  world.onRemove(Joint, (joint) => {
    const { a, b } = world.get(joint, Joint);
    for (const end of [a, b]) if (world.has(end, RigidBody)) wake(rigid, rowOf(end));
  });
  world.onRemove(RigidBody, (entity) => {
    const radius = boundingRadius(rigid, rowOf(entity));
    wakeNeighbours(entity, radius, radius);
    world.each([Joint], ({ a, b }, joint) => {
      if (a === entity || b === entity) world.despawn(joint);
    });
  });
});
