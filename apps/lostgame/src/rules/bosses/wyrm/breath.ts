// The second phase: she coils round her pearl, open only at the top, and breathes a frost that freezes Pip.
import {
  approach,
  Ball,
  clamp,
  cos,
  defineComponent,
  type Entity,
  lerp,
  Position,
  sin,
  TICK_SECONDS,
  type World,
} from '@lostgame/engine';
import { freeze, ICE } from '../../enemies/taken-balls';
import { Taken } from '../../state/ball-play';
import { BossPart, Mist } from '../../state/boss';
import { heroOf } from '../../state/hero';
import { pipOf } from '../../state/pip';
import { Clanked, hurtHero } from '../fight';
import { WARNING_TICKS, warnLane } from '../warning';
import { isHeroInLane } from './attacks';
import { BODY, cruise, look, mouthOf, swim } from './body';
import { type Act, angleTo, beginAct, distanceTo, type Lair, starOf, TURN, targetOf } from './lair';
import { Soaring } from './soar';

/** Her coil's radius and px/s. She leaves it `exit` radians from its top, and arches her neck for `archTicks`. */
const COIL = { radius: 80, speed: 340, exit: 1.2, archTicks: 20, archSpeed: 120, archLean: 1.2 };
/** Half its width, the nearest and furthest from the star that it lands, and the ticks between two. */
export const BREATH = { radius: 17, near: 160, far: 250, restTicks: 50 };
const PUFFS = 8;
/** Pixels from the star and across, the radians of a swing, and the ticks of a swing or a round. */
export const PEARL = { orbit: 44, radius: 12, swing: 1.15, ticks: 200 };
/** Pixels a tick at which the breath carries frozen Pip to the floor. */
const SLIDE = 5;

const COILED: ReadonlySet<Act> = new Set(['arch', 'inhale', 'breathe', 'watch']);

export const Pearl = defineComponent('WyrmPearl');
/** A piece of her breath, a `share` of the way along it. */
const Puff = defineComponent('WyrmPuff', { share: 0 });

export function isCoiled(act: Act): boolean {
  return COILED.has(act);
}

export function spawnBreath(world: World): void {
  world.spawn(Position(), BossPart({ radius: PEARL.radius, weak: true, solid: false }), Pearl());
  // They are weak only so that an aim starts toward them.
  const part = { radius: BREATH.radius, weak: true, solid: false };
  for (let puff = 1; puff <= PUFFS; puff++)
    world.spawn(Position(), BossPart(part), Mist(), Puff({ share: (puff + 1) / (PUFFS + 1) }));
}

/** Her head ends on the hero's side. Going clockwise, that is the left. */
export function beginCoil(lair: Lair): void {
  const { world, wyrm } = lair;
  wyrm.turn = world.get(heroOf(world), Position).x < wyrm.starX ? 1 : -1;
  beginAct(lair, 'coil');
}

export function coil(lair: Lair): void {
  const { wyrm, head } = lair;
  const ahead = wyrm.turn * (-TURN / 4 - angleTo(starOf(wyrm), head)) - COIL.exit;
  const left = (ahead - TURN * Math.floor(ahead / TURN)) * COIL.radius;
  const isLastLap = wyrm.travelled > 0 && wyrm.travelled + left >= BODY.length;
  if (isLastLap && left < 4) beginAct(lair, 'arch');
  else cruise(lair, isLastLap ? Math.min(COIL.speed, COIL.archSpeed + 4 * left) : COIL.speed, COIL.radius);
}

function aimAtHero({ world, wyrm }: Lair): number {
  const aside = (wyrm.starX - world.get(heroOf(world), Position).x) * wyrm.turn;
  return wyrm.starX - wyrm.turn * clamp(aside, BREATH.near, BREATH.far);
}

function inhale(lair: Lair): void {
  const { world, wyrm, head } = lair;
  Object.assign(wyrm, { speed: 0, toX: aimAtHero(lair), toY: wyrm.floor });
  beginAct(lair, 'inhale');
  warnLane(world, mouthOf(head, angleTo(head, targetOf(wyrm))), targetOf(wyrm), BREATH.radius);
}

export function arch(lair: Lair): void {
  const { wyrm } = lair;
  const heading = -TURN / 4 - wyrm.turn * COIL.archLean;
  swim(lair, heading, COIL.archSpeed);
  look(lair, heading - wyrm.turn);
  if (wyrm.ticks >= COIL.archTicks) inhale(lair);
}

export function holdBreath(lair: Lair): void {
  look(lair, angleTo(lair.head, targetOf(lair.wyrm)));
  if (lair.wyrm.ticks >= WARNING_TICKS) beginAct(lair, 'breathe');
}

export function breathe(lair: Lair): void {
  const { world, wyrm, head, pattern } = lair;
  wyrm.toX = approach(wyrm.toX, aimAtHero(lair), pattern.sweep * TICK_SECONDS);
  look(lair, angleTo(head, targetOf(wyrm)));
  if (isHeroInLane(world, mouthOf(head, wyrm.gaze), targetOf(wyrm), BREATH.radius)) hurtHero(lair, wyrm.toX, 'chilled');
  if (wyrm.ticks >= pattern.breathTicks) beginAct(lair, 'watch');
}

/** Frozen, Pip slides down to where the breath landed. He stays until the pattern's time is up. */
function keepIce({ world, wyrm, pattern }: Lair, pip: Entity): void {
  const [at, taken] = [world.get(pip, Position), world.get(pip, Taken)];
  const to = { x: wyrm.toX, y: wyrm.floor - ICE.height / 2 };
  const share = Math.min(1, SLIDE / (distanceTo(at, to) || 1));
  const place = { x: lerp(at.x, to.x, share), y: lerp(at.y, to.y, share) };
  Object.assign(at, place);
  Object.assign(taken, place);
  if (wyrm.ticks < pattern.iceTicks - ICE.ticks) taken.ticks = Math.max(taken.ticks, ICE.ticks - 30);
}

/** She waits, with an eye on the hero, for as long as Pip is frozen or the hero is aloft. */
export function watch(lair: Lair): void {
  const { world, wyrm, head } = lair;
  const [hero, pip] = [heroOf(world), pipOf(world)];
  const gaze = angleTo(head, world.get(hero, Position));
  // Her head keeps out of the gap.
  if (cos(gaze) * wyrm.turn < 0.3) look(lair, gaze);
  if (world.has(pip, Taken)) keepIce(lair, pip);
  else if (!world.has(hero, Soaring) && wyrm.ticks >= BREATH.restTicks) inhale(lair);
}

/** From outside, her coil is one wall: Pip would otherwise squeeze between two mirrors. True if it turned him back. */
export function sealCoil({ world, wyrm }: Lair, ball: Entity): boolean {
  const { x, y } = world.get(ball, Position);
  const velocity = world.get(ball, Ball);
  const distance = distanceTo(starOf(wyrm), { x, y });
  const [outX, outY] = [(x - wyrm.starX) / distance, (y - wyrm.starY) / distance];
  const closing = -(velocity.vx * outX + velocity.vy * outY);
  if (!isCoiled(wyrm.act) || distance < COIL.radius || closing <= 0) return false;
  velocity.vx += 2 * closing * outX;
  velocity.vy += 2 * closing * outY;
  world.emit(Clanked, { x, y });
  return true;
}

/** True if the part was her breath. */
export function freezeInBreath(lair: Lair, ball: Entity, part: Entity): boolean {
  const { world } = lair;
  if (!world.has(part, Puff)) return false;
  freeze(world, ball);
  beginAct(lair, 'watch');
  return true;
}

export function placeBreath({ world, wyrm, head, pattern }: Lair): void {
  const mouth = mouthOf(head, wyrm.gaze);
  world.each([Puff, BossPart, Position], ({ share }, part, position) => {
    part.solid = wyrm.act === 'breathe';
    Object.assign(position, { x: lerp(mouth.x, wyrm.toX, share), y: lerp(mouth.y, wyrm.toY, share) });
  });
  const round = (world.time / PEARL.ticks) * TURN;
  const angle = { still: 0, swings: sin(round) * PEARL.swing, circles: round }[pattern.pearl];
  world.each([Pearl, BossPart, Position], (_, part, position) => {
    part.solid = isCoiled(wyrm.act);
    Object.assign(position, { x: wyrm.starX + sin(angle) * PEARL.orbit, y: wyrm.starY - cos(angle) * PEARL.orbit });
  });
}
