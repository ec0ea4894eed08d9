// The Hollow Sun: it hangs in the middle of a closed room, and curves every shot.
import {
  Ball,
  type Entity,
  GravityWell,
  type Point,
  Position,
  Terrain,
  type World,
  type WorldReader,
} from '@lostgame/engine';
import { swap } from '../../skills/swap';
import { Boss, BossPart, bossOf } from '../../state/boss';
import { Pip, pipOf } from '../../state/pip';
import { CurrentLevel } from '../../state/run';
import type { HintTopic } from '../../things/hint-topics';
import { isLit, lightStar } from '../../things/star-state';
import { PIP } from '../../tuning';
import { defineBoss } from '../boss';
import { type Fight, payCoins } from '../fight';
import { type Duel, duelOf, gapTo, gulp, isFighting, PHASE, SUN_RADIUS, Sun, WELL } from './body';
import { Chain, clearChain, followChain } from './chain';
import { Band, LATCHES, turnBand } from './latches';
import { isAloft, prepareRide, RIDE_DRAG, Ride, reachTarget, rideRules } from './ride';
import { isInside, OUTER_STARS, outerStars, tendStars } from './stars';
import { strike } from './strikes';

/** Four latches, three chains, and five banks with the dive that follows them. */
const HEALTH = [LATCHES, 3, OUTER_STARS + 1] as const;
/** For each wound of a phase. A bank can be lost and made again, so it pays none. */
const COINS = [3, 2, 0];
/** Pixels: from under the Sun to a tee, and from the floor up to it. */
const TEE = { aside: 160, up: 24 };

function hint(world: WorldReader, phase: number): HintTopic {
  if (phase === PHASE.latches) return 'sunLatch';
  if (phase === PHASE.chain) return 'sunChain';
  const ride = world.get(bossOf(world), Ride);
  if (!isAloft(ride) && world.get(pipOf(world), Pip).state === 'loose') return 'sunSwap';
  if (world.get(bossOf(world), Boss).wounds >= OUTER_STARS) return 'sunDive';
  return isAloft(ride) ? 'sunRide' : 'sunStar';
}

/** Each wound starts the Sun's round afresh, as the start of a phase does. */
function beginRound(duel: Duel): void {
  const { world, boss, sun, at } = duel;
  const isWounded = boss.woundedAt === world.time - 1;
  if (!isWounded && !(boss.state === 'fight' && boss.ticks === 0)) return;
  if (isWounded) payCoins(world, at, COINS[boss.phase]);
  Object.assign(sun, { ticks: 0, side: gapTo(duel) < 0 ? -1 : 1 });
  world.get(sun.target, BossPart).solid = false;
  clearChain(duel);
}

function update(fight: Fight): void {
  const duel = duelOf(fight);
  const { world, entity, boss, sun } = duel;
  sun.ticks++;
  beginRound(duel);
  // Once she has dived in, it lies open for the last formation.
  world.get(sun.body, BossPart).solid = boss.phase !== PHASE.ride || boss.state === 'fight';
  const pip = pipOf(world);
  if (world.get(pip, Pip).state !== 'loose')
    world.get(pip, Ball).drag = isFighting(duel, PHASE.ride) ? RIDE_DRAG : PIP.drag;
  if (boss.state === 'fight') [turnBand, followChain, prepareRide][boss.phase](duel);
  if (boss.state === 'defeat' && boss.ticks === 0) for (const star of outerStars(world)) lightStar(world, star);
  strike(duel, isAloft(world.get(entity, Ride)));
  tendStars(duel);
}

function meet(fight: Fight, ball: Entity, part: Entity): boolean {
  const duel = duelOf(fight);
  if (!fight.world.get(part, BossPart).weak) gulp(duel, ball);
  else if (isFighting(duel, PHASE.ride)) reachTarget(duel);
  else return false;
  return true;
}

function checkArena(world: World, at: Point): void {
  const { things, skills } = world.resource(CurrentLevel);
  const stars = things.filter(({ kind }) => kind === 'star');
  const outer = stars.filter((star) => !isInside(at, star));
  if (outer.length !== OUTER_STARS || stars.length !== OUTER_STARS + 1 || !outer.some(({ y }) => y < at.y))
    throw new Error(
      `it needs a star in its own cell, and ${OUTER_STARS} round it with at least one higher than itself`,
    );
  if (!skills.includes(swap.name)) throw new Error(`it needs the skill "${swap.name}"`);
}

export const sun = defineBoss({
  kind: 'sun',
  icon: 'sun/icon',
  health: { serene: HEALTH, bold: HEALTH, insane: HEALTH },
  ticks: { entrance: 330, stagger: [90, 90, 150], defeat: 380 },
  hint,
  coachedPhase: PHASE.ride,
  lastPuttHint: 'sunHeart',
  update,
  meet,
  rules: rideRules,
  spawn(world, entity, { x, y }) {
    checkArena(world, { x, y });
    const body = world.spawn(Position({ x, y }), BossPart({ radius: SUN_RADIUS }));
    const target = world.spawn(Position({ x, y }), BossPart({ weak: true, solid: false }));
    world.add(entity, Sun({ body, target }), GravityWell(WELL), Band(), Chain(), Ride());
  },
  tee(fight) {
    const duel = duelOf(fight);
    const { world, at } = duel;
    // It lies on her side, unless the only high star that is still dark hangs on the other.
    const hers = gapTo(duel) < 0 ? 1 : -1;
    const dark = outerStars(world)
      .filter((star) => !isLit(world, star))
      .map((star) => world.get(star, Position));
    const sides = dark.filter(({ y }) => y < at.y).map(({ x }) => Math.sign(x - at.x));
    const x = at.x + (sides.includes(hers) ? hers : (sides[0] ?? hers)) * TEE.aside;
    const terrain = world.resource(Terrain);
    return { x, y: (terrain.raycast(x, at.y, x, terrain.bottom)?.y ?? terrain.bottom) - TEE.up };
  },
});
