// The rigid body plugin. Only it leads to matter-js, so a game that leaves it out does not download that library.
// Matter's objects are pooled, and filled from the columns for each island in turn. No entity owns one, so there is
// nothing to free on a despawn and nothing to rebuild after a restore.

import { definePlugin, type Entity, NO_ENTITY, Position, rowOf, type World } from '../../core';
import { Platform, RigidBody } from '../components';
import { MoveSlots } from '../move-slots';
import { Obstacles } from '../obstacles';
import { physics } from '../physics';
import { boundingRadius, geometryOf } from '../rigid-shape';
import { parseParts } from '../shape-parts';
import { ANY, createValidator, expectInRange, FINITE, NOT_NEGATIVE, POSITIVE } from '../validation';
import { Joint, RigidGravity } from './components';
import { IslandSolver } from './island-solver';
import { Islands, wake } from './islands';
import { ChangeDetector } from './wake-on-change';
import { WarmStart } from './warm-start';

const validateRigidBodies = /* @__PURE__ */ createValidator(RigidBody, {
  width: NOT_NEGATIVE,
  height: NOT_NEGATIVE,
  radius: NOT_NEGATIVE,
  density: POSITIVE,
  friction: NOT_NEGATIVE,
  restitution: NOT_NEGATIVE,
  airFriction: NOT_NEGATIVE,
});
const validateJoints = /* @__PURE__ */ createValidator(
  Joint,
  {
    length: NOT_NEGATIVE,
    stiffness: NOT_NEGATIVE,
    damping: NOT_NEGATIVE,
    minAngle: ANY,
    maxAngle: ANY,
  },
  null,
);

/** A size that a shape does not use may be 0. */
function validateShapes(world: World): void {
  const rigid = world.ownColumns(RigidBody);
  const nameOf = (field: string, row: number): string => `RigidBody.${field} of entity ${world.entityAt(row)}`;
  for (const row of world.rows(RigidBody)) {
    const shape = rigid.shape[row];
    if (shape === 'box') {
      if (rigid.width[row] === 0) expectInRange(nameOf('width', row), 0, POSITIVE);
      if (rigid.height[row] === 0) expectInRange(nameOf('height', row), 0, POSITIVE);
    } else if (shape === 'circle') {
      if (rigid.radius[row] === 0) expectInRange(nameOf('radius', row), 0, POSITIVE);
    } else if (shape === 'polygon' || shape === 'compound') {
      if (!geometryOf(rigid, row)) parseParts(rigid.parts[row], nameOf('parts', row));
    } else {
      throw new Error(
        `${nameOf('shape', row)} is "${shape}", but it must be "box", "circle", "polygon" or "compound".`,
      );
    }
  }
}

function validate(world: World): void {
  validateRigidBodies(world);
  validateJoints(world);
  validateShapes(world);
  const { a, b, minAngle, maxAngle } = world.ownColumns(Joint);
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

/** Moves every `RigidBody` and `Joint` in the `move` phase, after platforms and before bodies. */
export const rigidBodies = /* @__PURE__ */ definePlugin('rigidBodies', [physics], (world) => {
  const obstacles = new Obstacles(world);
  const islands = new Islands(world, obstacles);
  const changes = new ChangeDetector(world, obstacles, islands);
  const solver = new IslandSolver(world, obstacles);
  const rigid = world.ownColumns(RigidBody);

  world.resource(MoveSlots).moveRigidBodies = (): void => {
    validate(world);
    const warmStart = world.resource(WarmStart);
    obstacles.refresh();
    const changed = changes.wakeChanged();
    const isAwake = islands.wakeDisturbed();
    if (isAwake || warmStart.records.length > 0) warmStart.records = isAwake ? solver.moveAll(islands) : [];
    if (isAwake || changed) {
      obstacles.refresh();
      changes.remember();
    }
    solver.events.flush();
  };

  // The change detector knows nothing of what comes and goes between two ticks, so removals are reported here.
  const wakeNeighbours = (entity: Entity, halfWidth: number, halfHeight: number): void => {
    if (!world.has(entity, Position)) return;
    const { x, y } = world.get(entity, Position);
    changes.noteRemoval(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight);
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
    const { a, b } = world.ownColumns(Joint);
    const tied = world.rows(Joint).filter((row) => a[row] === entity || b[row] === entity);
    for (const joint of tied.map((row) => world.entityAt(row))) world.despawn(joint);
  });
});
