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
import { rigidInertia, rigidMass } from '../mass';
import type { Obstacles } from '../obstacles';
import { Outbox } from '../outbox';
import { Joint, RigidGravity, RigidImpact, Rope } from './components';
import { ContactFinder } from './contact-finder';
import { type Contact, SLOP } from './contacts';
import { type Islands, paceOf, reachOf } from './islands';
import { Link } from './link';
import { Pool, Solid } from './solid';

/** px/s. With the steps below, this is what keeps a body from passing through anything. */
const TOP_SPEED = 900;
/** No point moves farther than this in one step, nor farther than half its body's thickness. In pixels. */
const STEP_TRAVEL = 3;
const MOST_STEPS = 16;
/** A taut chain of light links shakes itself apart at one step a tick. */
const CHAIN_STEPS = 2;
/** A push travels one contact an iteration, so each contact adds to these. */
const ITERATIONS = 4;
const MOST_ITERATIONS = 24;
/** px/s² at the rim, so that a boulder on the flat comes to rest. */
const ROLLING_RESISTANCE = 120;
/** px/s. */
const IMPACT_SPEED = 40;

export class IslandSolver {
  readonly outbox: Outbox;
  private readonly rigid: Columns<typeof RigidBody.defaults>;
  private readonly position: Columns<typeof Position.defaults>;
  private readonly finder: ContactFinder;
  private readonly solids = new Pool(() => new Solid());
  private readonly links = new Pool(() => new Link());
  private readonly pinned = new Set<Solid>();
  /** The far end of every joint that is tied to the world. */
  private readonly earth = new Solid();

  constructor(
    private readonly world: World,
    obstacles: Obstacles,
  ) {
    this.outbox = new Outbox(world);
    this.rigid = world.columns(RigidBody);
    this.position = world.columns(Position);
    this.finder = new ContactFinder(world, obstacles);
    this.earth.setMass(0, 0);
  }

  /** Moves the current island, starting from the contact forces in `before` and appending its own to `after`. */
  run(island: Islands, before: readonly number[], after: number[]): void {
    const { contacts } = this.finder;
    this.borrow(island);
    const steps = this.countSteps(island);
    const seconds = TICK_SECONDS / steps;
    let records = before;
    for (let step = 1; step <= steps; step++) {
      contacts.remember(records);
      this.step(steps);
      const next = step === steps ? after : [];
      for (let i = 0; i < contacts.count; i++) contacts.items[i].record(next, seconds * seconds);
      records = next;
    }
    // Nothing says when a platform or a character leaves, so what leans on one stays awake.
    let restless = false;
    for (let i = 0; i < contacts.count; i++) {
      restless ||= contacts.items[i].b.shape.role === 'platform' && contacts.items[i].isPressed;
    }
    island.settle(restless);
  }

  private borrow({ members, joints }: Islands): void {
    const { world, rigid, solids, links } = this;
    const { a, b } = world.columns(Joint);
    solids.count = 0;
    links.count = 0;
    if (this.pinned.size > 0) this.pinned.clear();
    for (const row of members) {
      const solid = solids.take();
      const mass = rigidMass(rigid, row);
      solid.entity = world.entityAt(row);
      if (!(mass > 0)) throw new Error(`The RigidBody of entity ${solid.entity} needs a size and a density above 0.`);
      solid.key = row;
      solid.friction = rigid.friction[row];
      solid.body.restitution = rigid.restitution[row];
      solid.shape.role = 'rigid';
      solid.shape.row = row;
      solid.shape.thin = rigid.thin[row] === 1;
      solid.setMass(1 / mass, 1 / rigidInertia(rigid, row));
    }
    for (const row of joints) {
      const link = links.take();
      link.row = row;
      link.isRope = world.has(world.entityAt(row), Rope);
      link.a = solids.items[members.indexOf(rowOf(a[row]))];
      link.b = b[row] === NO_ENTITY ? this.earth : solids.items[members.indexOf(rowOf(b[row]))];
      if (link.b === this.earth) this.pinned.add(link.a);
    }
  }

  private countSteps({ members, joints }: Islands): number {
    const { rigid } = this;
    let pace = 0;
    let travel = STEP_TRAVEL;
    for (const row of members) {
      const speed = hypot(rigid.vx[row], rigid.vy[row]);
      if (speed > TOP_SPEED) {
        rigid.vx[row] *= TOP_SPEED / speed;
        rigid.vy[row] *= TOP_SPEED / speed;
      }
      const topSpin = TOP_SPEED / reachOf(rigid, row);
      rigid.spin[row] = clamp(rigid.spin[row], -topSpin, topSpin);
      const round = rigid.shape[row] === 'circle';
      pace = Math.max(pace, round ? Math.min(speed, TOP_SPEED) : paceOf(rigid, row));
      travel = Math.min(travel, round ? rigid.radius[row] : Math.min(rigid.width[row], rigid.height[row]) / 2);
    }
    return clamp(Math.ceil((pace * TICK_SECONDS) / travel), joints.length > 1 ? CHAIN_STEPS : 1, MOST_STEPS);
  }

  private step(steps: number): void {
    const { solids, links, finder } = this;
    const { contacts } = finder;
    const joint = this.world.columns(Joint);
    const seconds = TICK_SECONDS / steps;
    for (let i = 0; i < solids.count; i++) this.read(solids.items[i], seconds);
    finder.find(solids, this.pinned, seconds);
    contacts.recall(seconds * seconds);
    for (let i = 0; i < contacts.count; i++) this.reportImpact(contacts.items[i], seconds);
    for (let i = 0; i < solids.count; i++) this.accelerate(solids.items[i], seconds);

    contacts.warmUp();
    for (let i = 0; i < links.count; i++) links.items[i].warmUp(joint, seconds);
    const iterations = Math.min(MOST_ITERATIONS, ITERATIONS + 2 * contacts.count);
    for (let iteration = 0; iteration < iterations; iteration++) {
      for (let i = 0; i < links.count; i++) links.items[i].solve();
      contacts.solveVelocities(steps);
    }
    contacts.separate();

    for (let i = 0; i < links.count; i++) links.items[i].record(joint, seconds);
    for (let i = 0; i < contacts.count; i++) this.passOn(contacts.items[i], seconds);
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
    this.outbox.post(RigidImpact, { entity: a.entity, other: b.entity, x, y, speed });
  }

  /** A character that gave way keeps the speed that it was given. */
  private passOn({ a, b }: Contact, seconds: number): void {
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
