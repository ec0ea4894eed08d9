// A world's columns, taken once. Each call of `world.columns` makes the next query read every entity again, so what a
// game may call between its queries uses these. Only velocities are written through them, since no query reads those.

import { type Columns, Position, type ReadonlyColumns, type World, type WorldReader } from '../core';
import { Ball, Body, RigidBody } from './components';
import { perWorld } from './per-world';

interface PhysicsColumns {
  readonly position: ReadonlyColumns<typeof Position.defaults>;
  readonly body: Columns<typeof Body.defaults>;
  readonly ball: Columns<typeof Ball.defaults>;
  readonly rigid: Columns<typeof RigidBody.defaults>;
}

export const columnsOf: (world: WorldReader) => PhysicsColumns = /* @__PURE__ */ perWorld((world) => ({
  position: world.columns(Position),
  body: world.columns(Body),
  ball: world.columns(Ball),
  rigid: (world as World).columns(RigidBody),
}));
