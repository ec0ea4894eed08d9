// Where the hero meets the rig. A charge hurts her on the ground, and in the air throws her over him.
// At any other time the rig only shoves her aside.
import { Body, clamp, defineEvent, Platformer, type Point, Position } from '@lostgame/engine';
import { begin, Hero, heroOf, isPresent } from '../../state/hero';
import { isBlocked } from '../../things/destination';
import { HERO } from '../../tuning';
import { hurtHero } from '../fight';
import { type Duel, PARTS, RIG } from './rig';

/** Pixels above the floor to which she is thrown, and the least px/s of a throw. */
const VAULT = { height: 122, leastSpeed: 210 };
/** Pixels a tick: faster than she runs. */
const SHOVE = 5;
/** px/s at which she slides off the top of a standing rig. */
const SLIDE_SPEED = 170;
/** Pixels. A narrower gap between the rig and a wall is no place to be left in. */
const LEAST_ROOM = 44;
/** Pixels of the drill's point that do not count, so that a jump which looks in time is in time. */
const MERCY = 10;

export const Vaulted = defineEvent<Point>('Vaulted');

/** The height of the rig's top, `along` pixels from its middle. */
function heightAt(along: number): number {
  if (along > PARTS.hull.x + 28) return 44;
  return along > PARTS.hull.x - 28 ? 80 : 64;
}

function vault({ world, rig }: Duel): void {
  const entity = heroOf(world);
  const { x, y } = world.get(entity, Position);
  const [hero, body, control] = [world.get(entity, Hero), world.get(entity, Body), world.get(entity, Platformer)];
  const rise = VAULT.height - (rig.floor - y - HERO.height / 2);
  const speed = Math.max(VAULT.leastSpeed, Math.sqrt(2 * control.gravity * Math.max(0, rise)));
  if (body.vy <= -0.9 * speed) return;
  body.vy = -speed;
  control.dashReady = true;
  // An aim would hold her in the air.
  if (hero.action === 'aim' || hero.action === 'ready') begin(hero, 'free');
  world.emit(Vaulted, { x, y: y + HERO.height / 2 });
}

/** -1 or 1: her own side of the rig, unless that is against a wall. */
function wayOut({ rig, at }: Duel, heroX: number): number {
  const side = heroX < at.x ? -1 : 1;
  const end = at.x + side * (side === rig.facing ? RIG.tip : -RIG.back);
  return ((side > 0 ? rig.right : rig.left) - end) * side < LEAST_ROOM ? -side : side;
}

export function bumpHero(duel: Duel): void {
  const { world, rig, at } = duel;
  const entity = heroOf(world);
  const position = world.get(entity, Position);
  const body = world.get(entity, Body);
  if (rig.act === 'wreck' || !isPresent(world.get(entity, Hero))) return;
  const along = (position.x - at.x) * rig.facing;
  const isCharging = rig.act === 'charge';
  const [back, front] = [RIG.back - (isCharging ? 0 : HERO.width), RIG.tip + (isCharging ? -MERCY : HERO.width)];
  const up = rig.floor - position.y - HERO.height / 2;
  if (along >= front || along <= back || up >= heightAt(along)) return;
  if (isCharging) {
    if (!body.grounded) vault(duel);
    else if (along > 0) hurtHero(duel, at.x);
    return;
  }
  const out = wayOut(duel, position.x);
  const depth = out === rig.facing ? front - along : along - back;
  const x = position.x + out * clamp(depth, 0, SHOVE);
  if (!isBlocked(world, x, position.y, HERO.width, HERO.height - 2)) position.x = x;
  if (depth <= 2 * SHOVE) return;
  // She is on top of it, or shut in by it.
  if (body.vy >= 0) vault(duel);
  body.vx = out * SLIDE_SPEED;
  world.get(entity, Platformer).stunTicks = 12;
}
