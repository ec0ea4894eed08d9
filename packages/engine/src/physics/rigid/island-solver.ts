// One island's tick. Each step reads the columns, finds contacts, solves velocities, moves, and writes the columns.

import {
  approach,
  type Columns,
  clamp,
  cos,
  hypot,
  NO_ENTITY,
  Position,
  rowOf,
  sin,
  TICK_SECONDS,
  type World,
} from '../../core';
import { Body, RigidBody } from '../components';
import { EventQueue } from '../event-queue';
import { rigidInertia, rigidMass } from '../mass';
import type { Obstacles } from '../obstacles';
import { Joint, RigidGravity, RigidImpact, Rope } from './components';
import { ContactFinder } from './contact-finder';
import { type Contact, SLOP } from './contacts';
import { boundingRadius, type Islands, maxPointSpeed } from './islands';
import { JointConstraint } from './joint-constraint';
import { Pool, Solid } from './solid';

/** In px/s. This cap and the substeps together prevent tunnelling. */
const MAX_SPEED = 900;
/** No point moves farther than this in one step, nor farther than half its body's thickness. In pixels. */
const MAX_STEP_TRAVEL = 3;
const MAX_SUBSTEPS = 16;
/** A taut chain of light links shakes itself apart at one step a tick. */
const CHAIN_SUBSTEPS = 2;
/** Solver iterations. An impulse crosses one contact an iteration, so each contact adds two. */
const ITERATIONS = 4;
const MAX_ITERATIONS = 24;
/** px/s² at the rim, so that a boulder on the flat comes to rest. */
const ROLLING_RESISTANCE = 120;
/** The lowest closing speed that sends `RigidImpact`, in px/s. */
const IMPACT_SPEED = 40;

export class IslandSolver {
  readonly events: EventQueue;
  private readonly rigid: Columns<typeof RigidBody.defaults>;
  private readonly position: Columns<typeof Position.defaults>;
  private readonly finder: ContactFinder;
  private readonly solids = new Pool(() => new Solid());
  private readonly constraints = new Pool(() => new JointConstraint());
  private readonly pinned = new Set<Solid>();
  /** The far end of every joint that is tied to the world. */
  private readonly worldAnchor = new Solid();

  constructor(
    private readonly world: World,
    obstacles: Obstacles,
  ) {
    this.events = new EventQueue(world);
    this.rigid = world.columns(RigidBody);
    this.position = world.columns(Position);
    this.finder = new ContactFinder(world, obstacles);
    this.worldAnchor.setMass(0, 0);
  }

  /** Moves the current island, starting from the contact forces in `before` and appending its own to `after`. */
  run(island: Islands, before: readonly number[], after: number[]): void {
    const { contacts } = this.finder;
    this.loadIsland(island);
    const steps = this.countSubsteps(island);
    const seconds = TICK_SECONDS / steps;
    let records = before;
    for (let step = 1; step <= steps; step++) {
      contacts.setPreviousForces(records);
      this.step(step, steps);
      const next = step === steps ? after : [];
      for (let i = 0; i < contacts.count; i++) contacts.items[i].saveForces(next, seconds * seconds);
      records = next;
    }
    // An island that rests on a platform or a character stays awake, since either may move away.
    let staysAwake = false;
    for (let i = 0; i < contacts.count; i++) {
      staysAwake ||= contacts.items[i].b.shape.role === 'platform' && contacts.items[i].isPressed;
    }
    island.updateSleep(staysAwake);
  }

  private loadIsland({ members, joints }: Islands): void {
    const { world, rigid, solids, constraints } = this;
    const { a, b } = world.columns(Joint);
    solids.count = 0;
    constraints.count = 0;
    if (this.pinned.size > 0) this.pinned.clear();
    for (const row of members) {
      const solid = solids.take();
      const mass = rigidMass(rigid, row);
      solid.entity = world.entityAt(row);
      solid.key = row;
      solid.friction = rigid.friction[row];
      solid.body.restitution = rigid.restitution[row];
      solid.shape.role = 'rigid';
      solid.shape.row = row;
      solid.shape.thin = rigid.thin[row] === 1;
      solid.setMass(1 / mass, 1 / rigidInertia(rigid, row));
    }
    for (const row of joints) {
      const constraint = constraints.take();
      constraint.row = row;
      constraint.isRope = world.has(world.entityAt(row), Rope);
      constraint.a = solids.items[members.indexOf(rowOf(a[row]))];
      constraint.b = b[row] === NO_ENTITY ? this.worldAnchor : solids.items[members.indexOf(rowOf(b[row]))];
      if (constraint.b === this.worldAnchor) this.pinned.add(constraint.a);
    }
  }

  private countSubsteps({ members, joints }: Islands): number {
    const { rigid } = this;
    let maxSpeed = 0;
    let travel = MAX_STEP_TRAVEL;
    for (const row of members) {
      const speed = hypot(rigid.vx[row], rigid.vy[row]);
      if (speed > MAX_SPEED) {
        rigid.vx[row] *= MAX_SPEED / speed;
        rigid.vy[row] *= MAX_SPEED / speed;
      }
      const maxSpin = MAX_SPEED / boundingRadius(rigid, row);
      rigid.spin[row] = clamp(rigid.spin[row], -maxSpin, maxSpin);
      const round = rigid.shape[row] === 'circle';
      maxSpeed = Math.max(maxSpeed, round ? Math.min(speed, MAX_SPEED) : maxPointSpeed(rigid, row));
      travel = Math.min(travel, round ? rigid.radius[row] : Math.min(rigid.width[row], rigid.height[row]) / 2);
    }
    return clamp(Math.ceil((maxSpeed * TICK_SECONDS) / travel), joints.length > 1 ? CHAIN_SUBSTEPS : 1, MAX_SUBSTEPS);
  }

  private step(step: number, steps: number): void {
    const { solids, constraints, finder } = this;
    const { contacts } = finder;
    const joint = this.world.columns(Joint);
    const seconds = TICK_SECONDS / steps;
    for (let i = 0; i < solids.count; i++) this.read(solids.items[i], seconds);
    finder.find(solids, this.pinned, seconds, (steps - step + 1) * seconds);
    contacts.loadForces(seconds * seconds);
    for (let i = 0; i < contacts.count; i++) this.reportImpact(contacts.items[i], seconds);
    for (let i = 0; i < solids.count; i++) this.accelerate(solids.items[i], seconds);

    contacts.warmStart();
    for (let i = 0; i < constraints.count; i++) constraints.items[i].warmStart(joint, seconds);
    const iterations = Math.min(MAX_ITERATIONS, ITERATIONS + 2 * contacts.count);
    for (let iteration = 0; iteration < iterations; iteration++) {
      for (let i = 0; i < constraints.count; i++) constraints.items[i].solve();
      contacts.solveVelocities(steps);
    }
    contacts.separate();

    for (let i = 0; i < constraints.count; i++) constraints.items[i].saveForces(joint, seconds);
    for (let i = 0; i < contacts.count; i++) this.applyContact(contacts.items[i], seconds);
    for (let i = 0; i < solids.count; i++) this.write(solids.items[i], seconds);
  }

  private read(solid: Solid, seconds: number): void {
    const { rigid, position } = this;
    const { shape } = solid;
    const { row } = shape;
    const angle = rigid.angle[row];
    solid.cosine = cos(angle);
    solid.sine = sin(angle);
    solid.supported = false;
    // Each is grown by its half of the slop, so that a stack rests at its true height.
    if (rigid.shape[row] === 'circle') shape.setCircle(position.x[row], position.y[row], rigid.radius[row] + SLOP / 2);
    else {
      const halfWidth = (rigid.width[row] + SLOP) / 2;
      const halfHeight = (rigid.height[row] + SLOP) / 2;
      shape.setBox(position.x[row], position.y[row], halfWidth, halfHeight, solid.cosine, solid.sine);
    }
    solid.pose(angle, rigid.vx[row] * seconds, rigid.vy[row] * seconds, rigid.spin[row] * seconds);
  }

  private accelerate(solid: Solid, seconds: number): void {
    const { rigid } = this;
    const { body } = solid;
    const { row } = solid.shape;
    const gravity = this.world.resource(RigidGravity);
    const kept = 1 / (1 + (gravity.airFriction + rigid.airFriction[row]) * seconds);
    const fall = gravity.y * seconds * seconds;
    body.positionPrev.x = body.position.x - solid.vx * kept - gravity.x * seconds * seconds;
    body.positionPrev.y = body.position.y - solid.vy * kept - fall * (1 + rigid.load[row] * body.inverseMass);
    body.anglePrev = body.angle - solid.spin * kept - fall * rigid.loadMoment[row] * body.inverseInertia;
  }

  private reportImpact(contact: Contact, seconds: number): void {
    const { a, b, pair } = contact;
    const isCharacter = b.shape.role === 'platform' && this.world.has(b.entity, Body);
    if (isCharacter && !contact.isNew) return;
    let speed = 0;
    let point = 0;
    for (let i = 0; i < pair.contactCount; i++) {
      const closing = ((isCharacter ? 0 : contact.normalSpeed(b, i)) - contact.normalSpeed(a, i)) / seconds;
      if (closing <= speed) continue;
      speed = closing;
      point = i;
    }
    if (speed < IMPACT_SPEED) return;
    const { x, y } = pair.contacts[point].vertex;
    this.events.push(RigidImpact, { entity: a.entity, other: b.entity, x, y, speed });
  }

  /** Marks both sides as supported, and gives a character that was pushed its new speed. */
  private applyContact({ a, b }: Contact, seconds: number): void {
    a.supported = true;
    if (b.shape.role === 'rigid') b.supported = true;
    if (b.shape.role !== 'platform' || b.body.isStatic) return;
    const { vx } = this.world.columns(Body);
    const given = b.vx / seconds;
    if (Math.abs(given) > 1 && (given - vx[b.shape.row]) * given > 0) vx[b.shape.row] = given;
  }

  private write(solid: Solid, seconds: number): void {
    const { rigid, position } = this;
    const { row, radius } = solid.shape;
    const { positionImpulse } = solid.body;
    const drag = radius > 0 && solid.supported ? (ROLLING_RESISTANCE * seconds) / radius : 0;
    position.x[row] += solid.vx + positionImpulse.x;
    position.y[row] += solid.vy + positionImpulse.y;
    rigid.angle[row] += solid.spin;
    rigid.vx[row] = solid.vx / seconds;
    rigid.vy[row] = solid.vy / seconds;
    rigid.spin[row] = approach(solid.spin / seconds, 0, drag);
  }
}
