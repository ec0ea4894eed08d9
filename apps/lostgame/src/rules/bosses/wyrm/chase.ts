// The last phase. She chases Pip, whom Magnet bends round the star until she bites her tail. Then he rings her mirrors.
import {
  approach,
  Ball,
  clamp,
  cos,
  defineComponent,
  defineEvent,
  type Entity,
  type Point,
  Position,
  sin,
  TICK_SECONDS,
  TICKS_PER_SECOND,
  type World,
  type WorldReader,
} from '@lostgame/engine';
import { Controls } from '../../controls';
import { magnet, magnetTarget } from '../../skills/magnet';
import { BossPart, Mist } from '../../state/boss';
import { Flight } from '../../state/flight';
import { Hero, heroOf } from '../../state/hero';
import { chosenSkill, gainMana, Skills } from '../../state/mana';
import { Pip, pipOf, recallPip } from '../../state/pip';
import { woundBoss } from '../fight';
import { BODY, cruise, lookAtTail, orbit, Segment, segmentNear, segmentsOf, swimTo } from './body';
import { angleTo, beginAct, distanceTo, type Lair, RING, starOf, WIDE, wrapAngle } from './lair';

/** Pixels from the star: where Pip is caught, where Magnet draws him in to, and where he is lost. */
export const EDDY = { caught: 84, tight: 46, lost: 112 };
/** px/s: his round the star and inside her ring, and hers after him and with her tail in her teeth. */
const SPEED = { circling: 190, ringing: 300, chasing: 215, bitten: 22 };
/** Pixels a tick at which Magnet draws him in, and how far he may slip before she loses her circle. */
const DRAW_IN = 0.9;
const SLACK = 30;
/** Pixels from the star to his middle as he banks off her mirrors, and off the star. */
export const INSIDE = { outer: 52, inner: 18 };

/** Radians round the ring to which the star leaves a straight way. */
const IN_SIGHT = { fromRing: 2.2, fromStar: 1.1 };

export interface EddyFields {
  pip: 'away' | 'circling' | 'inside';
  radius: number;
  /** Those that he has left inside the ring. */
  banks: number;
}

/** The whirl that her swimming leaves round the star. It is a part, so the aim line ends where it takes Pip. */
export const Eddy = defineComponent<EddyFields>('WyrmEddy', { pip: 'away', radius: 0, banks: 0 });

/** `note` counts the mirrors that have sounded, and `fresh` is false for one that had already. */
export const MirrorRung = defineEvent<Point & { readonly note: number; readonly fresh: boolean }>('MirrorRung');
export const PipWhirled = defineEvent<Point & { readonly caught: boolean }>('PipWhirled');

export function eddyOf(world: WorldReader): Readonly<EddyFields> {
  return world.get(world.first(Eddy), Eddy);
}

export function spawnEddy(world: World, star: Point): void {
  world.spawn(Position(star), BossPart({ weak: true, solid: false }), Mist(), Eddy());
}

/** True if the part was the eddy. */
export function catchInEddy({ world, wyrm, pattern }: Lair, ball: Entity, part: Entity): boolean {
  if (!world.has(part, Eddy)) return false;
  const [{ x, y }, { vx, vy }] = [world.get(ball, Position), world.get(ball, Ball)];
  const isBitten = wyrm.act === 'bitten';
  const radius = Math.min(EDDY.caught, distanceTo(starOf(wyrm), { x, y }));
  world.add(part, Eddy({ pip: isBitten ? 'inside' : 'circling', radius, banks: pattern.banks }));
  // Or a held attack would pluck him out as he passed.
  world.get(ball, Flight).volleys = 0;
  if (isBitten) return true;
  wyrm.turn = (x - wyrm.starX) * vy - (y - wyrm.starY) * vx < 0 ? -1 : 1;
  world.emit(PipWhirled, { x, y, caught: true });
  return true;
}

/** While he circles, Magnet never lacks mana, and a held button takes hold of him whenever he comes in range. */
function helpMagnet(world: World): void {
  const hero = heroOf(world);
  gainMana(world, Math.max(0, magnet.cost - world.resource(Skills).mana));
  const isWanted = world.input(Controls).held('skill') && chosenSkill(world) === magnet.name;
  if (isWanted && world.get(hero, Hero).action === 'free' && magnetTarget(world) === pipOf(world))
    magnet.cast?.(world, hero);
}

function circle({ world, wyrm, pattern }: Lair, eddy: EddyFields): void {
  const pip = pipOf(world);
  const at = world.get(pip, Position);
  helpMagnet(world);
  const isDrawn = world.get(heroOf(world), Hero).action === 'magnet';
  eddy.radius = isDrawn ? approach(eddy.radius, EDDY.tight, DRAW_IN) : eddy.radius + pattern.slip;
  const radius = Math.max(eddy.radius, EDDY.tight);
  const angle = angleTo(starOf(wyrm), at) + (wyrm.turn * SPEED.circling * TICK_SECONDS) / radius;
  Object.assign(world.get(pip, Ball), {
    vx: (wyrm.starX + cos(angle) * radius - at.x) * TICKS_PER_SECOND,
    vy: (wyrm.starY + sin(angle) * radius - at.y) * TICKS_PER_SECOND,
  });
  if (eddy.radius < EDDY.lost) return;
  world.emit(PipWhirled, { x: at.x, y: at.y, caught: false });
  recallPip(world);
}

function ring(lair: Lair, segment: Entity): void {
  const { world, boss } = lair;
  const [mirror, { x, y }] = [world.get(segment, Segment), world.get(segment, Position)];
  const fresh = mirror.rungAt < 0;
  world.emit(MirrorRung, { x, y, note: boss.wounds, fresh });
  if (!fresh) return;
  mirror.rungAt = world.time;
  // Twelve wounds' worth of flashes and shaking would drown the tune, so only the last is one.
  if (boss.wounds + 1 >= boss.health) woundBoss(lair, { x, y });
  else Object.assign(boss, { wounds: boss.wounds + 1, progressAt: world.time });
  world.hold(4);
}

/** The way toward the silent mirror that is nearest a direction, if that is within `least` radians. */
function leanToSilent({ world, wyrm }: Lair, from: Point, direction: number, least: number): number {
  const own = angleTo(starOf(wyrm), from);
  const reach = distanceTo(starOf(wyrm), from) > INSIDE.inner ? IN_SIGHT.fromRing : IN_SIGHT.fromStar;
  let best = direction;
  for (const segment of segmentsOf(world)) {
    if (world.get(segment, Segment).rungAt >= 0) continue;
    const round = wrapAngle(angleTo(starOf(wyrm), world.get(segment, Position)) - own);
    const side = own + clamp(round, -reach, reach);
    const way = angleTo(from, { x: wyrm.starX + cos(side) * INSIDE.outer, y: wyrm.starY + sin(side) * INSIDE.outer });
    // One behind the star takes two banks, so it counts as further off.
    const lean = Math.abs(wrapAngle(way - direction)) + Math.max(0, Math.abs(round) - reach) * 2;
    if (lean < least) [best, least] = [way, lean];
  }
  return best;
}

function ricochet(lair: Lair, eddy: EddyFields): void {
  const { world, wyrm } = lair;
  const [at, ball] = [world.get(pipOf(world), Position), world.get(pipOf(world), Ball)];
  const [outward, radius] = [angleTo(starOf(wyrm), at), distanceTo(starOf(wyrm), at)];
  let direction = angleTo({ x: 0, y: 0 }, { x: ball.vx, y: ball.vy });
  const isLeaving = cos(direction - outward) > 0;
  if (isLeaving ? radius >= INSIDE.outer : radius <= INSIDE.inner) {
    const segment = segmentNear(world, at);
    // After a wasted bank he leans as far as it takes, so that no shot is all wasted.
    const lean = isLeaving && world.get(segment, Segment).rungAt >= 0 ? Infinity : lair.pattern.lean;
    if (isLeaving) ring(lair, segment);
    direction = leanToSilent(lair, at, 2 * outward + Math.PI - direction, lean);
    eddy.banks -= Number(isLeaving);
  }
  Object.assign(ball, { vx: cos(direction) * SPEED.ringing, vy: sin(direction) * SPEED.ringing });
  if (eddy.banks === 0) recallPip(world);
}

export function whirlPip(lair: Lair): void {
  const { world, wyrm, boss } = lair;
  const entity = world.first(Eddy);
  const eddy = world.get(entity, Eddy);
  const isOn = boss.state === 'fight' && boss.phase === 2;
  if (!isOn && eddy.pip !== 'away') recallPip(world);
  if (world.get(pipOf(world), Pip).state !== 'loose') eddy.pip = 'away';
  if (eddy.pip === 'circling') circle(lair, eddy);
  if (eddy.pip === 'inside') ricochet(lair, eddy);
  const radius = wyrm.act === 'bitten' ? INSIDE.outer - 6 : EDDY.caught - 5;
  Object.assign(world.get(entity, BossPart), { radius, solid: isOn && eddy.pip === 'away' });
}

export function chase(lair: Lair): void {
  const { world, wyrm, pattern } = lair;
  const { pip, radius } = eddyOf(world);
  if (pip === 'circling') {
    const wider = Math.max(0, radius - EDDY.tight - SLACK);
    cruise(lair, SPEED.chasing, RING + 2 * wider, RING + wider / 2);
    // A circle that Magnet has not drawn tight is no trap.
    if (wider > 0) wyrm.travelled = 0;
    if (wyrm.travelled < BODY.length + BODY.mouth || world.get(heroOf(world), Hero).action !== 'magnet') return;
    recallPip(world);
    world.hold(10);
    wyrm.notesAtBite = lair.boss.wounds;
    beginAct(lair, 'bitten');
    return;
  }
  if (world.get(pipOf(world), Pip).state === 'loose') swimTo(lair, world.get(pipOf(world), Position), SPEED.chasing);
  else cruise(lair, 1.3 * pattern.speed, WIDE.across, WIDE.down);
  wyrm.travelled = 0;
}

/** She lets go when her time is up, and tears free once, when half of her mirrors have sounded. */
export function holdTail(lair: Lair): void {
  const { world, wyrm, boss, pattern } = lair;
  orbit(lair, SPEED.bitten, RING);
  lookAtTail(lair);
  const tearsFree = wyrm.notesAtBite < boss.health / 2 && boss.wounds >= boss.health / 2;
  if ((tearsFree || wyrm.ticks >= pattern.biteTicks) && eddyOf(world).pip === 'away') beginAct(lair, 'roar');
}
