// What the rest of the rules must know of a boss: how far its fight has got, and the parts of it that balls meet.
import { clamp, defineComponent, type Entity, hypot, NO_ENTITY, Position, type WorldReader } from '@lostgame/engine';

/** Each phase yields one formation, so this is also a boss level's total. */
export const PHASES = 3;

export interface BossFields {
  /** A phase is a `fight`, a `stagger` that ends with a formation knocked out, and the `putt` that sinks it. */
  state: 'entrance' | 'fight' | 'stagger' | 'putt' | 'defeat' | 'gone';
  /** Ticks since the state began. */
  ticks: number;
  /** From 0. */
  phase: number;
  /** Wounds in this phase, and how many end it. */
  wounds: number;
  health: number;
  /** World times of the last wound, of the last clank of a blow, and of the last progress of any kind. */
  woundedAt: number;
  clankedAt: number;
  progressAt: number;
  /** The formation that was knocked out last. */
  formation: Entity;
}

const LONG_AGO = -1000;

export const Boss = defineComponent<BossFields>(
  'Boss',
  {
    state: 'entrance',
    ticks: 0,
    phase: 0,
    wounds: 0,
    health: 1,
    woundedAt: LONG_AGO,
    clankedAt: LONG_AGO,
    progressAt: 0,
    formation: NO_ENTITY,
  },
  { entities: ['formation'] },
);

/**
 * A box of `width` by `height` round a Position, grown by `radius`: so a box, a circle or anything between.
 * A ball wounds the boss on a `weak` part and clanks off any other. The aim line ends at both.
 */
export const BossPart = defineComponent('BossPart', { width: 0, height: 0, radius: 0, weak: false, solid: true });

/** A part with no substance, such as a breath. Balls meet it, but blows and Bolts pass through. */
export const Mist = defineComponent('Mist');

/** A level has one boss at most. NO_ENTITY if it has none. */
export function bossOf(world: WorldReader): Entity {
  return world.first(Boss);
}

/** Whether the level has a boss whose defeat has not played to its end. */
export function isBossPresent(world: WorldReader): boolean {
  return bossOf(world) !== NO_ENTITY && world.get(bossOf(world), Boss).state !== 'gone';
}

/** The solid part that a circle touches, or NO_ENTITY. Where it touches several, a weak one wins. */
export function partAt(world: WorldReader, x: number, y: number, reach: number): Entity {
  const rows = world.rows(BossPart);
  if (rows.length === 0) return NO_ENTITY;
  const position = world.columns(Position);
  const { width, height, radius, weak, solid } = world.columns(BossPart);
  let found = NO_ENTITY;
  for (const row of rows) {
    const gapX = Math.max(0, Math.abs(x - position.x[row]) - width[row] / 2);
    const gapY = Math.max(0, Math.abs(y - position.y[row]) - height[row] / 2);
    if (!solid[row] || hypot(gapX, gapY) > radius[row] + reach) continue;
    if (weak[row]) return world.entityAt(row);
    found = found === NO_ENTITY ? world.entityAt(row) : found;
  }
  return found;
}

/** The unit vector out of a part toward a point. From inside its box, that is through the nearest side. */
export function normalOf(world: WorldReader, part: Entity, x: number, y: number): { x: number; y: number } {
  const at = world.get(part, Position);
  const { width, height } = world.get(part, BossPart);
  const [dx, dy] = [x - at.x, y - at.y];
  const [outX, outY] = [dx - clamp(dx, -width / 2, width / 2), dy - clamp(dy, -height / 2, height / 2)];
  const length = hypot(outX, outY);
  if (length > 0) return { x: outX / length, y: outY / length };
  const isNearerSide = width / 2 - Math.abs(dx) < height / 2 - Math.abs(dy);
  return isNearerSide ? { x: dx < 0 ? -1 : 1, y: 0 } : { x: 0, y: dy > 0 ? 1 : -1 };
}
