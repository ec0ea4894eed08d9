// The attacks of every phase: a lunge, beams off her mirrors, and icicles. Her body itself does no harm.
import {
  clamp,
  defineComponent,
  defineEvent,
  type Entity,
  lerp,
  NO_ENTITY,
  type Point,
  Position,
  type WorldReader,
} from '@lostgame/engine';
import { heroOf } from '../../state/hero';
import { HERO } from '../../tuning';
import { hurtHero } from '../fight';
import { WARNING_TICKS, warnLane } from '../warning';
import { look, segmentNear, swimTo } from './body';
import { FLOE } from './floes';
import { angleTo, beginAct, distanceTo, type Lair, roamingAct, targetOf } from './lair';
import type { Shot } from './patterns';

/** Half the width of what hurts, in pixels, and the ticks for which it lasts. */
export const STRIKES = { glint: { radius: 8, ticks: 16 }, icicle: { radius: 9, ticks: 18 } };
/** A lunge: its px/s, half the width of her jaws, and the most ticks that it takes. */
const LUNGE = { speed: 560, radius: 20, ticks: 70 };
/** Pixels: from the floor up to where an icicle forms, and its length. */
const ICICLE = { height: 240, length: 26 };
/** Pixels from the star. Nothing is aimed beyond the walls. */
const REACH = 280;

interface StrikeFields {
  kind: Shot[0];
  /** Since it was announced; negative until then. */
  ticks: number;
  inward: number;
  toX: number;
  toY: number;
  mirror: Entity;
  warning: Entity;
}

/** It goes from its Position to (`toX`, `toY`). A glint's Position follows its `mirror`. */
export const Strike = defineComponent<StrikeFields>(
  'WyrmStrike',
  { kind: 'glint', ticks: 0, inward: 0, toX: 0, toY: 0, mirror: NO_ENTITY, warning: NO_ENTITY },
  { entities: ['mirror', 'warning'] },
);

/** A beam has lit a place, or an icicle or her jaws have hit it. */
export const WyrmStruck = defineEvent<Point & { readonly kind: Shot[0] | 'lunge' }>('WyrmStruck');

/** Whether the hero's middle is within `radius` of a line, give or take her width. */
export function isHeroInLane(world: WorldReader, from: Point, to: Point, radius: number): boolean {
  const hero = world.get(heroOf(world), Position);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const share = clamp(((hero.x - from.x) * dx + (hero.y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return distanceTo(hero, { x: from.x + dx * share, y: from.y + dy * share }) < radius + HERO.width / 4;
}

/** The y of an icicle's point, `ticks` after it was announced. */
export function iciclePoint(top: number, bottom: number, ticks: number): number {
  const share = clamp((ticks - WARNING_TICKS) / STRIKES.icicle.ticks, 0, 1);
  return lerp(top, bottom, (share + share * share) / 2);
}

/** Where she stands, or would land, moved toward the star. */
function groundByHero({ world, wyrm }: Lair, inward: number): Point {
  const { x } = world.get(heroOf(world), Position);
  const aside = clamp(x - wyrm.starX + (x < wyrm.starX ? inward : -inward), -REACH, REACH);
  return { x: wyrm.starX + aside, y: wyrm.floor - wyrm.flood * FLOE.height };
}

function announce(lair: Lair, strike: StrikeFields, from: { x: number; y: number }): void {
  const { world, wyrm } = lair;
  const to = groundByHero(lair, strike.inward);
  Object.assign(from, { x: to.x, y: wyrm.floor - ICICLE.height });
  if (strike.kind === 'glint') {
    strike.mirror = segmentNear(world, from);
    Object.assign(from, world.get(strike.mirror, Position));
  }
  Object.assign(strike, { toX: to.x, toY: to.y, warning: warnLane(world, from, to, STRIKES[strike.kind].radius) });
}

function moveStrike(lair: Lair, entity: Entity): void {
  const { world } = lair;
  const [strike, from] = [world.get(entity, Strike), world.get(entity, Position)];
  if (++strike.ticks === 0) announce(lair, strike, from);
  const { kind, ticks, mirror, warning } = strike;
  const to = { x: strike.toX, y: strike.toY };
  if (mirror !== NO_ENTITY) Object.assign(from, world.get(mirror, Position));
  if (world.has(warning, Position)) Object.assign(world.get(warning, Position), from);
  if (ticks < WARNING_TICKS) return;
  const point = { x: to.x, y: iciclePoint(from.y, to.y, ticks) };
  const [start, end] = kind === 'glint' ? [from, to] : [{ x: to.x, y: point.y - ICICLE.length }, point];
  if (isHeroInLane(world, start, end, STRIKES[kind].radius)) hurtHero(lair, to.x);
  const isOver = ticks === WARNING_TICKS + STRIKES[kind].ticks;
  if (kind === 'glint' ? ticks === WARNING_TICKS : isOver) world.emit(WyrmStruck, { ...to, kind });
  if (isOver) world.despawn(entity);
}

export function moveStrikes(lair: Lair): void {
  const { world, boss } = lair;
  for (const entity of world.rows(Strike).map((row) => world.entityAt(row))) {
    if (boss.state === 'fight') moveStrike(lair, entity);
    else world.despawn(entity);
  }
}

/** Counts down `ticks` toward her next attack, and makes it. A lunge is left out unless she is `free` to move. */
export function awaitAttack(lair: Lair, free: boolean, ticks = 1): void {
  const { world, wyrm, boss, pattern } = lair;
  wyrm.attackIn -= ticks;
  if (wyrm.attackIn > 0) return;
  const attacks = pattern.attacks[boss.phase];
  const attack = attacks[wyrm.attacks++ % attacks.length];
  if (attack === 'lunge' && !free) return;
  wyrm.attackIn = pattern.restTicks;
  if (attack === 'lunge') {
    const { x, y } = groundByHero(lair, 0);
    Object.assign(wyrm, { toX: x, toY: y - HERO.height / 2 });
    beginAct(lair, 'rear');
    warnLane(world, lair.head, targetOf(wyrm), LUNGE.radius);
  } else for (const [kind, tick, inward] of attack) world.spawn(Position(), Strike({ kind, inward, ticks: -1 - tick }));
}

/** She hangs at the head of the lane that she has marked. */
export function rear(lair: Lair): void {
  const { wyrm, head } = lair;
  const angle = angleTo(head, targetOf(wyrm));
  wyrm.speed = 0;
  look(lair, angle);
  if (wyrm.ticks < WARNING_TICKS) return;
  Object.assign(wyrm, { heading: angle, speed: LUNGE.speed / 2 });
  beginAct(lair, 'lunge');
}

export function lunge(lair: Lair): void {
  const { world, wyrm, head } = lair;
  const to = targetOf(wyrm);
  swimTo(lair, to, LUNGE.speed);
  if (isHeroInLane(world, head, head, LUNGE.radius)) hurtHero(lair, head.x);
  if (distanceTo(head, to) > LUNGE.radius && wyrm.ticks < LUNGE.ticks) return;
  world.emit(WyrmStruck, { ...to, kind: 'lunge' });
  // She glances off the floor.
  wyrm.heading = -wyrm.heading;
  beginAct(lair, roamingAct(lair));
}
