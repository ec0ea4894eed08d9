// The last phase. A swap makes her the ball: she flies with Pip, and each star that she meets bears her for the next shot.
// After five such banks she dives into the Sun. The shot is always Pip's, so it is aimed and traced like any other.
import {
  Attractor,
  Ball,
  Body,
  defineComponent,
  defineEvent,
  definePlugin,
  type Entity,
  hypot,
  NO_ENTITY,
  Platform,
  Platformer,
  type Point,
  Position,
} from '@lostgame/engine';
import { Swapped, swap, swapPlace } from '../../skills/swap';
import { BossPart, bossOf } from '../../state/boss';
import { begin, Hero, heroOf } from '../../state/hero';
import { Skills } from '../../state/mana';
import { Pip, pipOf, recallPip, setPipState } from '../../state/pip';
import { CurrentLevel } from '../../state/run';
import { lightStar } from '../../things/star-state';
import { HERO } from '../../tuning';
import { fightOf, woundBoss } from '../fight';
import { type Duel, duelOf, isFighting, PHASE } from './body';
import { PATTERNS } from './patterns';
import { OUTER_STARS, outerStars } from './stars';

/** Pixels: a star's size as a target, and from its centre up to where she stands. */
export const PERCH = { radius: 8, up: 18 };
const LEDGE = { width: 24, height: 4, thin: true };
/** px/s² on Pip in this phase. A shot goes as far as ever, but slowly enough to swap in and to enjoy. */
export const RIDE_DRAG = 170;
/** px/s. Slower than this she falls out of the ball. */
const STALL_SPEED = 50;
/** Ticks for which a star holds Pip, when he reaches it without her. */
const WAIT_TICKS = 300;

export interface RideFields {
  /** While `awaited`, she is on foot and a star holds Pip for her. */
  state: 'afoot' | 'awaited' | 'flying' | 'perched';
  /** Ticks in this state. */
  ticks: number;
  /** What she stands on while perched. */
  ledge: Entity;
}

export const Ride = defineComponent<RideFields>(
  'Ride',
  { state: 'afoot', ticks: 0, ledge: NO_ENTITY },
  { entities: ['ledge'] },
);

export const RideChanged = defineEvent<Point & Pick<RideFields, 'state'>>('RideChanged');

export function isAloft({ state }: Readonly<RideFields>): boolean {
  return state === 'flying' || state === 'perched';
}

function enter({ world, entity }: Duel, state: RideFields['state']): void {
  const { ledge } = world.get(entity, Ride);
  if (ledge !== NO_ENTITY) world.despawn(ledge);
  Object.assign(world.get(entity, Ride), { state, ticks: 0, ledge: NO_ENTITY });
  const hero = world.get(heroOf(world), Hero);
  if (state === 'flying') begin(hero, 'ball');
  else if (hero.action === 'ball') begin(hero, 'free');
  const { x, y } = world.get(pipOf(world), Position);
  world.emit(RideChanged, { state, x, y });
}

function nextStar({ world, boss, difficulty }: Duel): Entity {
  return outerStars(world)[PATTERNS[difficulty].route[boss.wounds]];
}

function placeTarget(duel: Duel): void {
  const { world, boss, sun, difficulty } = duel;
  const isDive = boss.wounds >= OUTER_STARS;
  world.get(sun.body, BossPart).weak = isDive;
  Object.assign(world.get(sun.target, BossPart), { solid: !isDive, radius: PERCH.radius });
  world.add(sun.target, Attractor({ radius: isDive ? 0 : PATTERNS[difficulty].ring }));
  if (!isDive) Object.assign(world.get(sun.target, Position), world.get(nextStar(duel), Position));
}

function bank(duel: Duel): void {
  const { world, entity, boss, at } = duel;
  setPipState(world, 'following');
  if (boss.wounds >= OUTER_STARS) {
    enter(duel, 'afoot');
    woundBoss(duel, at);
    return;
  }
  const star = nextStar(duel);
  const { x, y } = world.get(star, Position);
  enter(duel, 'perched');
  const top = y - PERCH.up;
  world.get(entity, Ride).ledge = world.spawn(Position({ x, y: top + LEDGE.height / 2 }), Platform(LEDGE));
  world.add(heroOf(world), Position({ x, y: top - HERO.height / 2 }));
  lightStar(world, star);
  woundBoss(duel, { x, y });
  placeTarget(duel);
  const next = boss.wounds < OUTER_STARS ? world.get(nextStar(duel), Position) : at;
  world.get(heroOf(world), Platformer).facing = next.x < x ? -1 : 1;
}

function fall(duel: Duel): void {
  const { world, boss, difficulty } = duel;
  enter(duel, 'afoot');
  recallPip(world);
  boss.wounds = Math.max(0, boss.wounds - PATTERNS[difficulty].fallCosts);
}

/** Pip has met the next star, or the Sun once it is open. */
export function reachTarget(duel: Duel): void {
  const { world, entity } = duel;
  const { state } = world.get(entity, Ride);
  if (state === 'flying') {
    bank(duel);
    return;
  }
  Object.assign(world.get(pipOf(world), Ball), { vx: 0, vy: 0 });
  if (state === 'afoot' && world.get(pipOf(world), Pip).state === 'loose') enter(duel, 'awaited');
}

function fly(duel: Duel): void {
  const { world } = duel;
  const [hero, pip] = [heroOf(world), pipOf(world)];
  const { vx, vy } = world.get(pip, Ball);
  if (world.get(pip, Pip).state !== 'loose' || hypot(vx, vy) < STALL_SPEED) {
    fall(duel);
    return;
  }
  Object.assign(world.get(hero, Position), swapPlace(world));
  Object.assign(world.get(hero, Body), { vx: 0, vy: 0 });
}

/** She is held over the star, so that turning round to aim does not walk her off it. */
function stand(duel: Duel, { ledge, ticks }: RideFields): void {
  const { world, difficulty } = duel;
  const [her, top] = [world.get(heroOf(world), Position), world.get(ledge, Position)];
  her.x = top.x;
  world.get(heroOf(world), Body).vx = 0;
  if (her.y > top.y || ticks >= PATTERNS[difficulty].perchTicks) fall(duel);
}

/** Runs before balls move. Swap is chosen for her, and she always has the mana for it. */
export function prepareRide(duel: Duel): void {
  const { world, entity, boss } = duel;
  const skills = world.resource(Skills);
  if (boss.ticks === 0) skills.chosen = world.resource(CurrentLevel).skills.indexOf(swap.name);
  skills.mana = Math.max(skills.mana, swap.cost);
  const isShot = world.get(pipOf(world), Pip).state === 'loose';
  if (world.get(entity, Ride).state === 'perched' && isShot) enter(duel, 'flying');
  // A fall moves the target back, which must not cut across a shot that is under way.
  if (!isShot) placeTarget(duel);
}

function followRide(duel: Duel): void {
  const { world, entity } = duel;
  const ride = world.get(entity, Ride);
  const pip = world.get(pipOf(world), Pip);
  ride.ticks++;
  if (ride.state === 'flying') fly(duel);
  else if (ride.state === 'perched') stand(duel, ride);
  else if (ride.state === 'awaited' && pip.state !== 'loose') enter(duel, 'afoot');
  else if (ride.state === 'awaited' && ride.ticks >= WAIT_TICKS) recallPip(world);
  else if (ride.state === 'awaited') pip.ticks = 0;
}

export const rideRules = definePlugin('sun ride', [], (world) => {
  const isRiding = (): boolean => world.has(bossOf(world), Ride) && isFighting(fightOf(world), PHASE.ride);
  world.system('end', function carryHero(): void {
    if (isRiding()) followRide(duelOf(fightOf(world)));
  });
  world.on(Swapped, ({ to }) => {
    if (!isRiding()) return;
    const duel = duelOf(fightOf(world));
    const isAwaited = world.get(duel.entity, Ride).state === 'awaited';
    world.add(pipOf(world), Position(to));
    enter(duel, 'flying');
    if (isAwaited) bank(duel);
  });
});
