// A set of contacts, resolved by matter-js.

import Matter from 'matter-js';
import type { Contact } from './contact';

/** Matter bounces what closes faster than a threshold, which it scales by a step's milliseconds. */
const ALWAYS_BOUNCE = 0;
const NEVER_BOUNCE = 1e9;
const BASE_MILLISECONDS = 1000 / 60;
/** Matter doubles the push out of something static, and this halves it again. */
const POSITION_DAMPING = 0.5;

const solvePosition: (pairs: Matter.Pair[], milliseconds: number, damping: number) => void =
  Matter.Resolver.solvePosition;

export class Contacts {
  readonly items: Contact[] = [];
  private readonly pairs: Matter.Pair[] = [];

  clear(): void {
    // Popping keeps the arrays' memory, which setting their length to 0 would give up.
    while (this.items.pop()) this.pairs.pop();
  }

  add(contact: Contact): void {
    this.items.push(contact);
    this.pairs.push(contact.pair);
  }

  prepare(): void {
    for (const contact of this.items) contact.prepare();
  }

  /** Applies the impulses that the contacts start with. */
  warmStart(): void {
    Matter.Resolver.preSolveVelocity(this.pairs);
    for (const contact of this.items) {
      contact.applyFriction(contact.frictionImpulse, true);
      contact.measureChange();
    }
  }

  /** One iteration toward velocities at which nothing closes. Returns the largest change, in pixels a step. */
  solveVelocities(frictionTurns = true): number {
    const { items } = this;
    Matter.Resolver.solveVelocity(this.pairs, NEVER_BOUNCE);
    let change = 0;
    for (let i = 0; i < items.length; i++) {
      items[i].solveFriction(frictionTurns);
      change = Math.max(change, items[i].measureChange());
    }
    return change;
  }

  /** Reverses the closing speed of each, less what is lost to restitution. */
  bounce(): void {
    for (const { a, b, pair } of this.items) {
      pair.restitution = (1 + pair.restitution) * (1 + Math.max(a.body.restitution, b.body.restitution)) - 1;
    }
    Matter.Resolver.solveVelocity(this.pairs, ALWAYS_BOUNCE);
    this.prepare();
  }

  /** Adds to each body's `positionImpulse` a move toward being clear of the others. */
  separate(iterations: number): void {
    Matter.Resolver.preSolvePosition(this.pairs);
    for (let i = 0; i < iterations; i++) solvePosition(this.pairs, BASE_MILLISECONDS, POSITION_DAMPING);
  }
}
