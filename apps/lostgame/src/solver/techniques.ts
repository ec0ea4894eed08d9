import { Body, type Entity, type Point, Position, Terrain, traceBall, type WorldReader } from '@lostgame/engine';
import { ballInReach } from '../rules/hero/aim';
import { Aim, directionOf, wrapped } from '../rules/hero/aim-steering';
import { isPipAtHand } from '../rules/hero/pip';
import { bolt } from '../rules/skills/bolt';
import type { SkillName } from '../rules/skills/list';
import { MAGNET_RANGE, magnet, magnetTarget } from '../rules/skills/magnet';
import type { Skill } from '../rules/skills/skill';
import { Hero, heroOf } from '../rules/state/hero';
import { chosenSkill, Skills } from '../rules/state/mana';
import { CurrentLevel } from '../rules/state/run';
import { destinationAt, type ShotTrace, traceShot } from '../rules/things/destination';
import { AIM, FORMATION, TILE } from '../rules/tuning';
import { crossesOrbit, isAiming } from './aiming';
import { BIT } from './moves';
import type { Stance } from './nav-grid';
import { type GamePilot, heldBy } from './pilot';
import { PIP_RANGE } from './pip-shot';
import { distance, pointOf } from './places';
import type { Technique } from './route';
import type { ShotGoal } from './shot-goals';

/** Pixels: how far a Bolt flies, and how far off its line it still hits a formation. */
const BOLT = { range: 16 * TILE, spread: 15 };
/** Steps of aim by which a formation may leave Pip's line. */
const PIP_CUTS = [0, -30, 30, -60, 60, -90, 90];
const BOLT_WAYS = [
  { x: 1, y: 0, keys: BIT.right },
  { x: -1, y: 0, keys: BIT.left },
  { x: 0, y: -1, keys: BIT.up },
];

export function sees(world: WorldReader, from: Point, to: Point): boolean {
  return world.resource(Terrain).isClear(from.x, from.y, to.x, to.y);
}

export function hasSkill(world: WorldReader, skill: SkillName): boolean {
  return world.resource(CurrentLevel).skills.includes(skill);
}

/** The way that a Bolt would fly from a place to a target, if it could. */
export function boltWay(world: WorldReader, from: Point, to: Point): (typeof BOLT_WAYS)[number] | undefined {
  return BOLT_WAYS.find(({ x, y }) => {
    const along = (to.x - from.x) * x + (to.y - from.y) * y;
    const aside = Math.abs((to.x - from.x) * y + (to.y - from.y + 3) * x);
    const end = { x: from.x + x * (along - 12), y: from.y - 3 + y * (along - 12) };
    return along > TILE && along < BOLT.range && aside <= BOLT.spread && sees(world, from, end);
  });
}

function traceBolted(world: WorldReader, cue: Entity, { x, y }: Point): ShotTrace {
  const stopAt = (atX: number, atY: number, banks: number): boolean =>
    destinationAt(world, atX, atY, banks) !== undefined;
  const trace = traceBall(world, cue, x * FORMATION.boltSpeed, y * FORMATION.boltSpeed, { stopAt, bounces: 0 });
  const [endX, endY] = trace.points.slice(-2);
  return { ...trace, into: destinationAt(world, endX, endY, trace.bounces.length) };
}

function isWorthBolting(world: WorldReader, goal: ShotGoal, way: Point): boolean {
  const trace = traceBolted(world, goal.cue, way);
  return trace.end === 'obstacle' || goal.accepts(trace) || crossesOrbit(world, trace);
}

/** Whether a Bolt from where she stands would send the formation, or one that it meets, across a star's orbit. */
export function isBoltTimed(world: WorldReader, cue: Entity): boolean {
  const way = boltWay(world, pointOf(world, heroOf(world)), pointOf(world, cue));
  if (!way) return false;
  const trace = traceBolted(world, cue, way);
  return crossesOrbit(world, trace, trace.end === 'obstacle');
}

/** Whether a formation met by Pip from `from` could leave in a direction that meets the goal. */
function isWorthCueing(world: WorldReader, goal: ShotGoal, from: Point): boolean {
  const { cue } = goal;
  const to = pointOf(world, cue);
  const ahead = directionOf(to.x - from.x, to.y - from.y);
  return PIP_CUTS.some((cut) => goal.accepts(traceShot(world, cue, wrapped(ahead + cut), 2, 2)));
}

export function stancesFor(technique: Technique, world: WorldReader, goal: ShotGoal, all: readonly Stance[]): Stance[] {
  const cue = pointOf(world, goal.cue);
  const within = (range: number): Stance[] => all.filter((at) => distance(at, cue) <= range && sees(world, at, cue));
  if (technique === 'air') return within(AIM.reach - 4);
  if (technique === 'aim') return within(AIM.reach).filter(({ standing }) => standing);
  if (technique === 'pip')
    return within(PIP_RANGE.max).filter(
      (at) => at.standing && distance(at, cue) >= PIP_RANGE.min + TILE / 2 && isWorthCueing(world, goal, at),
    );
  if (!hasSkill(world, technique)) return [];
  if (technique === 'magnet') return within(MAGNET_RANGE - TILE).filter(({ standing }) => standing);
  const ways = BOLT_WAYS.filter((way) => isWorthBolting(world, goal, way));
  const lined = all.filter((at) => ways.some((way) => way === boltWay(world, at, cue)));
  return lined.some(({ standing }) => standing) ? lined.filter(({ standing }) => standing) : lined;
}

/** Whether she could begin the technique on this tick. */
export function canBegin(technique: Technique, world: WorldReader, cue: Entity): boolean {
  const hero = heroOf(world);
  if (world.get(hero, Hero).action !== 'free') return false;
  const { grounded } = world.get(hero, Body);
  if (technique === 'bolt') return boltWay(world, world.get(hero, Position), world.get(cue, Position)) !== undefined;
  if (technique === 'pip')
    return grounded && isPipAtHand(world) && distance(pointOf(world, hero), pointOf(world, cue)) >= PIP_RANGE.min;
  if (technique === 'magnet') return grounded && magnetTarget(world) === cue;
  return (grounded || technique === 'air') && ballInReach(world, hero) === cue;
}

export function ready(pilot: GamePilot, skill: Skill): void {
  const { world } = pilot;
  for (let turns = 0; chosenSkill(world) !== skill.name && turns < 4; turns++) {
    pilot.hold(0);
    pilot.hold(BIT.switch);
  }
  pilot.holdUntil(0, 300, () => world.resource(Skills).mana >= skill.cost);
}

export function castBolt(pilot: GamePilot, target: Entity): boolean {
  const { world } = pilot;
  ready(pilot, bolt);
  const way = boltWay(world, pointOf(world, heroOf(world)), pointOf(world, target));
  if (way) pilot.hold(BIT.skill | way.keys);
  return way !== undefined;
}

export function pullIn(pilot: GamePilot): void {
  const hero = pilot.world.get(heroOf(pilot.world), Hero);
  ready(pilot, magnet);
  pilot.hold(BIT.skill);
  pilot.holdUntil(BIT.skill, 150, () => hero.action !== 'magnet');
}

export function takeAim(pilot: GamePilot, cue: Entity): boolean {
  const { world } = pilot;
  if (heldBy(pilot) & BIT.attack) pilot.hold(0);
  const aiming = pilot.holdUntil(BIT.attack, AIM.holdTicks + 8, () => isAiming(world));
  return aiming && world.get(heroOf(world), Aim).target === cue;
}
