// One move of one floating body: it slides along what it meets, and pushes the bodies that give way. A push is a move of
// the same kind, so nothing is ever put into a wall or into another body.

import { hypot, TICK_SECONDS } from '../../core';
import { SKIN } from '../shape';
import type { Barrier, Side } from './barrier';
import { type Contact, SlidingBox } from './sliding-box';
import type { Surroundings } from './surroundings';

/** A body wedged in a crack loses the rest of its move after this many turns. */
const MAX_TURNS = 6;
/** One move pushes at most this many bodies, which bounds its cost in a crowd. A move out of an overlap is rare. */
const MAX_PUSHED = 6;
const MAX_PUSHED_LEAVING = 32;
/** How far beyond its move and a slip a body looks, in pixels. */
const MARGIN = 1;

/** What a move has run into. */
export interface Hit {
  readonly role: Barrier['role'];
  readonly row: number;
  readonly normalX: number;
  readonly normalY: number;
  /** Whether it was pushed along. */
  readonly gaveWay: boolean;
}

export interface SlideOptions {
  /** What it pushes with: its own mass, and that of the bodies pushing it. */
  readonly mass: number;
  /** In px/s. */
  readonly pushSpeed: number;
  readonly bounce?: number;
  readonly cornerSlip?: number;
  /** What it is on its way out of, and passes through. It may go no deeper into anything else that it starts inside. */
  readonly leaving?: Barrier;
}

export class Slider {
  private readonly box = new SlidingBox();
  /** Moves the bodies that this one pushes. */
  private next: Slider | undefined;
  private row = 0;

  constructor(
    private readonly surroundings: Surroundings,
    private readonly pusher?: Slider,
    /** Shared along a line of pushes: how many are left, and the mass of the body that started it. */
    private readonly budget = { pushes: 0, mass: 0 },
  ) {}

  /** Moves a body by up to (dx, dy), and returns what it ran into, in order. */
  slide(row: number, dx: number, dy: number, options: SlideOptions): Hit[] {
    const { box, surroundings } = this;
    const { bounce = 0, cornerSlip = 0 } = options;
    const hits: Hit[] = [];
    /** Normals along which it has pushed, and whether that moved anything. */
    const pushed: Pick<Hit, 'normalX' | 'normalY' | 'gaveWay'>[] = [];
    const pushOn = (side: Side): (typeof pushed)[number] | undefined =>
      pushed.find(({ normalX, normalY }) => normalX === side.normalX && normalY === side.normalY);
    const shorten = (share: number): void => {
      dx *= share;
      dy *= share;
    };
    if (!this.pusher) {
      this.budget.pushes = options.leaving ? MAX_PUSHED_LEAVING : MAX_PUSHED;
      this.budget.mass = options.mass;
    }
    this.row = row;
    this.load(hypot(dx, dy) + cornerSlip, options);
    for (let turn = 0; turn < MAX_TURNS; turn++) {
      shorten(box.advance(dx, dy));
      if (dx === 0 && dy === 0) break;
      const contacts = box.contactsOf(dx, dy);
      if (contacts.length === 0) continue;
      const slide = box.slideAlong(contacts, dx, dy);
      const faces = slide ? contacts.filter(({ side }) => isParallel(side, slide.side)) : facesAmong(contacts);

      const toPush = faces.find((contact) => !pushOn(contact.side) && this.isPushable(contact));
      if (toPush) {
        const { normalX, normalY } = toPush.side;
        const met = faces.filter(({ side }) => isParallel(side, toPush.side));
        const gaveWay = this.push(met, toPush.side.closing(dx, dy), options);
        pushed.push({ normalX, normalY, gaveWay });
        for (const { barrier } of met) hits.push({ role: barrier.role, row: barrier.row, normalX, normalY, gaveWay });
        if (gaveWay) this.load(hypot(dx, dy) + cornerSlip, options);
        continue;
      }

      const canSlip = slide && bounce === 0 && cornerSlip > 0 && faces.every(isFixed);
      const slip = canSlip && box.slipRound(faces, slide.side, { dx, dy }, cornerSlip);
      if (slip) {
        const [length, offset] = [hypot(dx, dy), hypot(slip.dx, slip.dy)];
        const share = Math.min(1, length / offset);
        box.advance(slip.dx * share, slip.dy * share);
        shorten(Math.max(0, 1 - offset / length));
        continue;
      }

      for (const { barrier, side } of faces) {
        const { normalX, normalY } = side;
        if (!pushOn(side)) hits.push({ role: barrier.role, row: barrier.row, normalX, normalY, gaveWay: false });
        if (bounce === 0) continue;
        // The barriers that were loaded cover no more than the move's own length.
        const rebound = (1 + Math.min(1, bounce)) * Math.max(0, side.closing(dx, dy));
        dx += normalX * rebound;
        dy += normalY * rebound;
      }
      if (bounce === 0) shorten(slide ? box.advance(slide.dx, slide.dy) : 0);
    }
    surroundings.place(row, box.x, box.y);
    return hits;
  }

  private load(reach: number, { leaving }: SlideOptions): void {
    const { box } = this;
    this.surroundings.load(box, this.row, reach + MARGIN);
    for (let i = 0; i < box.count; i++) {
      const barrier = box.barriers[i];
      const depth = barrier.depthAt(box.x, box.y);
      const passes = barrier.role === leaving?.role && barrier.row === leaving.row;
      if (depth > SKIN) barrier.shrink(passes ? Infinity : depth);
    }
  }

  /** A body that is in the middle of its own move is not pushed back. */
  private isPushable({ barrier: { role, row }, side }: Contact): boolean {
    const { body, floating, pushes } = this.surroundings;
    if (role !== 'body' || !floating.pushable[row]) return false;
    for (let slider = this.pusher; slider; slider = slider.pusher) if (slider.row === row) return false;
    // Two equals that push each other would stall, and jam a doorway for good. The first to push has right of way.
    const isPushingBack = pushes.get(row)?.some(({ normalX, normalY }) => side.closing(normalX, normalY) > 0);
    return !isPushingBack || this.budget.mass > body.mass[row];
  }

  /** Shares what is left of a move into one face with the bodies there, by mass. Returns whether all of them moved. */
  private push(contacts: readonly Contact[], distance: number, { mass, pushSpeed }: SlideOptions): boolean {
    const { box, budget, surroundings } = this;
    const { body, position } = surroundings;
    if (contacts.length > budget.pushes) return false;
    if (!contacts.every((contact) => this.isPushable(contact))) return false;
    budget.pushes -= contacts.length;
    const total = contacts.reduce((sum, { barrier }) => sum + body.mass[barrier.row], mass);
    const share = Math.min(mass === Infinity ? distance : (distance * mass) / total, pushSpeed * TICK_SECONDS);
    if (share <= SKIN) return false;
    surroundings.place(this.row, box.x, box.y);
    this.next ??= new Slider(surroundings, this, budget);
    let least = Infinity;
    for (const { barrier, side } of contacts) {
      const { row } = barrier;
      const [x, y] = [position.x[row], position.y[row]];
      this.next.slide(row, -side.normalX * share, -side.normalY * share, { mass: total, pushSpeed });
      least = Math.min(least, side.closing(position.x[row] - x, position.y[row] - y));
    }
    return least > SKIN;
  }
}

function isParallel(a: Side, b: Side): boolean {
  return a.closing(b.normalX, b.normalY) < -1 + SKIN * SKIN;
}

function isFixed({ barrier: { role } }: Contact): boolean {
  return role === 'terrain' || role === 'platform';
}

/** The contacts that are sure to be with a surface, or all of them if none is. */
function facesAmong(contacts: readonly Contact[]): readonly Contact[] {
  const faces = contacts.filter(({ isCorner }) => !isCorner);
  return faces.length > 0 ? faces : contacts;
}
