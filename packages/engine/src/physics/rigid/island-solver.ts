// Moves the islands, one by one. Each step reads the columns, finds contacts, solves velocities, moves, and writes the columns.

import { approach, type Columns, clamp, hypot, NO_ENTITY, Position, rowOf, TICK_SECONDS, type World } from '../../core';
import { Body, RigidBody } from '../components';
import { EventQueue } from '../event-queue';
import { rigidInertia, rigidMass } from '../mass';
import type { Obstacles } from '../obstacles';
import { boundingRadius, partCount, placeRigid, rigidThickness } from '../rigid-shape';
import { Joint, MaxForce, RigidGravity, RigidImpact, Rope } from './components';
import type { Contact } from './contact';
import { ContactFinder } from './contact-finder';
import { Contacts } from './contacts';
import { type Islands, maxPointSpeed } from './islands';
import { JointConstraint } from './joint-constraint';
import { SLOP } from './manifold';
import { Pool, Solid } from './solid';
import { Stacks } from './stacks';
import { SavedForces, saveForces, WarmStart } from './warm-start';

/** No point moves farther than this in one step, nor farther than half its body's thickness. In pixels. */
const MAX_STEP_TRAVEL = 3;
const MAX_SUBSTEPS = 16;
/** A taut chain of light links shakes itself apart at one step a tick. */
const CHAIN_SUBSTEPS = 2;
/** Velocity iterations. An impulse crosses one contact an iteration, so each contact adds two, up to a limit. */
const ITERATIONS = 4;
const MAX_ITERATIONS = 12;
/** The limit in an island with joints, which get no help from shock propagation. */
const MAX_JOINTED_ITERATIONS = 24;
/** Contacts are solved once an iteration changes no speed by this much, in pixels a step. */
const TOLERANCE = 1e-3;
const POSITION_ITERATIONS = 4;
/** The lowest closing speed at which things bounce, in px/s. */
const BOUNCE_SPEED = 60;
/** px/s² at the rim, so that a boulder on the flat comes to rest. */
const ROLLING_RESISTANCE = 120;
/** The lowest closing speed that sends `RigidImpact`, in px/s. */
const IMPACT_SPEED = 40;

function isPressedOnPlatform(contact: Contact): boolean {
  return contact.b.shape.role === 'platform' && contact.pressure > 0;
}

export class IslandSolver {
  readonly events: EventQueue;
  private readonly rigid: Columns<typeof RigidBody.defaults>;
  private readonly position: Columns<typeof Position.defaults>;
  private readonly finder: ContactFinder;
  private readonly solids = new Pool(() => new Solid());
  private readonly constraints = new Pool(() => new JointConstraint());
  /** The parts of compounds. */
  private readonly parts = new Pool(() => new Solid());
  private readonly bouncing = new Contacts();
  private readonly stacks: Stacks;
  private readonly lastTick = new SavedForces();
  private readonly lastStep = new SavedForces();
  private gravity = { x: 0, y: 0, airFriction: 0 };
  /** The far end of every joint that is tied to the world. */
  private readonly worldAnchor = new Solid();

  constructor(
    private readonly world: World,
    obstacles: Obstacles,
  ) {
    this.events = new EventQueue(world);
    this.rigid = world.ownColumns(RigidBody);
    this.position = world.ownColumns(Position);
    this.finder = new ContactFinder(world, obstacles);
    this.stacks = new Stacks(this.rigid);
    this.worldAnchor.setMass(0, 0);
  }

  /** Moves every island that is awake, and returns the records for `WarmStart`. */
  moveAll(islands: Islands): number[] {
    const records: number[] = [];
    this.gravity = this.world.resource(RigidGravity);
    this.finder.beginTick();
    this.stacks.setGravity(this.gravity.x, this.gravity.y);
    this.lastTick.open(this.world.resource(WarmStart).records);
    islands.each((island) => this.move(island, records));
    return records;
  }

  private move(island: Islands, records: number[]): void {
    this.loadIsland(island);
    const steps = this.countSubsteps(island);
    const seconds = TICK_SECONDS / steps;
    for (let step = 1; step <= steps; step++) {
      for (let i = 0; i < this.solids.count; i++) this.read(this.solids.items[i], seconds);
      this.finder.find(island, this.solids.items, seconds, (steps - step + 1) * seconds);
      const forces = step === steps ? records : [];
      this.solve(step === 1 ? this.lastTick : this.lastStep, forces, seconds);
      if (step < steps) this.lastStep.open(forces);
      for (let i = 0; i < this.solids.count; i++) this.write(this.solids.items[i], seconds);
    }
    // An island that rests on a platform or a character stays awake, since either may move away.
    island.updateSleep(this.finder.contacts.items.some(isPressedOnPlatform));
  }

  private loadIsland(island: Islands): void {
    const { world, solids, constraints } = this;
    solids.count = 0;
    constraints.count = 0;
    this.parts.count = 0;
    for (const row of island.members) this.loadSolid(solids.take(), row);
    for (const row of island.joints) {
      const { a, b } = world.ownColumns(Joint);
      const constraint = constraints.take();
      constraint.row = row;
      const joint = world.entityAt(row);
      constraint.isRope = world.has(joint, Rope);
      constraint.max = world.has(joint, MaxForce) ? world.get(joint, MaxForce) : undefined;
      constraint.a = solids.items[island.indexOf(rowOf(a[row]))];
      constraint.b = b[row] === NO_ENTITY ? this.worldAnchor : solids.items[island.indexOf(rowOf(b[row]))];
      constraint.a.isJointed = true;
      constraint.b.isJointed = true;
      constraint.a.isPinned ||= b[row] === NO_ENTITY;
    }
  }

  private loadSolid(solid: Solid, row: number): void {
    const { rigid } = this;
    solid.entity = this.world.entityAt(row);
    solid.key = row;
    solid.index = this.solids.count - 1;
    solid.friction = rigid.friction[row];
    solid.isJointed = false;
    solid.isPinned = false;
    solid.body.restitution = rigid.restitution[row];
    solid.shape.role = 'rigid';
    solid.shape.row = row;
    solid.shape.thin = rigid.thin[row] === 1;
    const count = partCount(rigid, row);
    while (solid.parts.length > count) solid.parts.pop();
    for (let i = 0; i < count; i++) solid.parts[i] = count === 1 ? solid : this.parts.take();
  }

  private countSubsteps({ members, joints }: Islands): number {
    const { rigid } = this;
    let maxSpeed = 0;
    let travel = MAX_STEP_TRAVEL;
    for (const row of members) {
      const round = rigid.shape[row] === 'circle';
      maxSpeed = Math.max(maxSpeed, round ? hypot(rigid.vx[row], rigid.vy[row]) : maxPointSpeed(rigid, row));
      travel = Math.min(travel, rigidThickness(rigid, row) / 2);
    }
    return clamp(Math.ceil((maxSpeed * TICK_SECONDS) / travel), joints.length > 1 ? CHAIN_SUBSTEPS : 1, MAX_SUBSTEPS);
  }

  private read(solid: Solid, seconds: number): void {
    const { rigid, position } = this;
    const { shape, parts } = solid;
    const { row } = shape;
    // Each is grown by its half of the slop, so that a stack rests at its true height.
    for (let i = 0; i < parts.length; i++) placeRigid(parts[i].shape, position, rigid, row, i, SLOP / 2);
    if (parts.length > 1) {
      for (const part of parts) part.pose(0, 0, 0, 0);
      shape.setCircle(position.x[row], position.y[row], boundingRadius(rigid, row) + SLOP);
    }
    solid.setMass(1 / rigidMass(rigid, row), 1 / rigidInertia(rigid, row));
    solid.pose(rigid.angle[row], rigid.vx[row] * seconds, rigid.vy[row] * seconds, rigid.spin[row] * seconds);
  }

  /** Solves a step, starting from the contact forces in `before` and appending its own to `after`. */
  private solve(before: SavedForces, after: number[], seconds: number): void {
    const { solids, constraints, bouncing } = this;
    const { contacts } = this.finder;
    contacts.prepare();
    bouncing.clear();
    for (const contact of contacts.items) {
      before.load(contact, seconds * seconds);
      this.detectImpact(contact, seconds);
    }
    for (let i = 0; i < solids.count; i++) this.accelerate(solids.items[i], seconds);
    if (contacts.items.length + constraints.count === 0) return;

    const joint = this.world.ownColumns(Joint);
    contacts.warmStart();
    bouncing.bounce();
    for (let i = 0; i < constraints.count; i++) constraints.items[i].warmStart(joint, seconds);
    const limit = constraints.count > 0 ? MAX_JOINTED_ITERATIONS : MAX_ITERATIONS;
    for (let left = Math.min(limit, ITERATIONS + 2 * contacts.items.length); left > 0; left--) {
      for (let i = 0; i < constraints.count; i++) constraints.items[i].solve();
      if (contacts.solveVelocities() < TOLERANCE && constraints.count === 0) break;
    }
    contacts.separate(POSITION_ITERATIONS);

    for (let i = 0; i < constraints.count; i++) constraints.items[i].saveForces(joint, seconds);
    for (const contact of contacts.items) {
      saveForces(after, contact, seconds * seconds);
      contact.flatten();
      this.applyContact(contact, seconds);
    }
    this.stacks.settle(contacts.items);
  }

  private accelerate(solid: Solid, seconds: number): void {
    const { rigid, gravity } = this;
    const { body } = solid;
    const { row } = solid.shape;
    const kept = 1 / (1 + (gravity.airFriction + rigid.airFriction[row]) * seconds);
    const fall = gravity.y * seconds * seconds;
    body.positionPrev.x = body.position.x - solid.vx * kept - gravity.x * seconds * seconds;
    body.positionPrev.y = body.position.y - solid.vy * kept - fall * (1 + rigid.load[row] * body.inverseMass);
    body.anglePrev = body.angle - solid.spin * kept - fall * rigid.loadMoment[row] * body.inverseInertia;
  }

  /** Reports a contact that closes fast, and lists it to be bounced. */
  private detectImpact(contact: Contact, seconds: number): void {
    const { a, b, manifold } = contact;
    if (b.isCharacter && !contact.isNew) return;
    let speed = 0;
    let point = 0;
    for (let i = 0; i < manifold.count; i++) {
      const closing = ((b.isCharacter ? 0 : contact.normalSpeed(b, i)) - contact.normalSpeed(a, i)) / seconds;
      if (closing <= speed) continue;
      speed = closing;
      point = i;
    }
    if (speed > BOUNCE_SPEED) this.bouncing.add(contact);
    if (speed < IMPACT_SPEED) return;
    const { x, y } = manifold.points[point];
    this.events.push(RigidImpact, { entity: a.entity, other: b.entity, x, y, speed });
  }

  /** Marks both sides as supported, and gives a character that was pushed its new speed. */
  private applyContact({ a, b }: Contact, seconds: number): void {
    a.supported = true;
    if (b.shape.role === 'rigid') b.supported = true;
    if (!b.isCharacter || b.body.isStatic) return;
    const { vx } = this.world.ownColumns(Body);
    const given = b.vx / seconds;
    if (Math.abs(given) > 1 && (given - vx[b.shape.row]) * given > 0) vx[b.shape.row] = given;
  }

  private write(solid: Solid, seconds: number): void {
    const { rigid, position } = this;
    const { row, radius } = solid.shape;
    const { positionImpulse } = solid.body;
    const drag = solid.supported && rigid.shape[row] === 'circle' ? (ROLLING_RESISTANCE * seconds) / radius : 0;
    position.x[row] += solid.vx + positionImpulse.x;
    position.y[row] += solid.vy + positionImpulse.y;
    rigid.angle[row] += solid.spin + solid.angleCorrection;
    rigid.vx[row] = solid.vx / seconds;
    rigid.vy[row] = solid.vy / seconds;
    rigid.spin[row] = approach(solid.spin / seconds, 0, drag);
  }
}
