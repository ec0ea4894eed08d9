// Skills that a route casts from where she is.
import type { Entity, Point } from '@lostgame/engine';
import { bolt } from '../rules/skills/bolt';
import { magnet, magnetTarget } from '../rules/skills/magnet';
import type { Skill } from '../rules/skills/skill';
import { swap, swapPlace } from '../rules/skills/swap';
import { Hero, heroOf } from '../rules/state/hero';
import { CurrentLevel } from '../rules/state/run';
import { TILE } from '../rules/tuning';
import { BIT } from './moves';
import { type GamePilot, Stuck } from './pilot';
import { cellName, distance } from './places';
import { ready } from './techniques';

/** Ticks that she waits for a ball to come where a skill can take it. */
const PATIENCE = 240;
/** Pixels by which a swap may miss its cell. */
const SWAP_NEAR = 2 * TILE;

function canCast({ world }: GamePilot): boolean {
  return ['free', 'shoot'].includes(world.get(heroOf(world), Hero).action);
}

function choose(pilot: GamePilot, skill: Skill): void {
  if (!pilot.world.resource(CurrentLevel).skills.includes(skill.name)) throw new Stuck('the level lacks that skill');
  ready(pilot, skill);
  pilot.holdUntil(0, PATIENCE, () => canCast(pilot));
}

/** Presses the skill button until it takes, since hit-stop may swallow a tick. */
function cast(pilot: GamePilot, others = 0): void {
  const { time } = pilot.world;
  pilot.holdUntil(BIT.skill | others, 20, () => pilot.world.time > time);
}

/** Changes places with Pip as he passes nearest to a place. */
export function swapAt(pilot: GamePilot, place: Point): void {
  const { world } = pilot;
  choose(pilot, swap);
  let best: { at: Point; tick: number } | undefined;
  pilot.whatIf(() => {
    for (let ticks = 0; ticks < PATIENCE; ticks++) {
      const at = canCast(pilot) ? swapPlace(world) : undefined;
      if (at && (!best || distance(at, place) < distance(best.at, place))) best = { at, tick: world.tick };
      pilot.hold(0);
    }
  });
  if (!best) throw new Stuck('Pip is not out, or she fits nowhere on his way: shoot him with chase = true first');
  if (distance(best.at, place) > SWAP_NEAR) throw new Stuck(`Pip comes no nearer than ${cellName(best.at)}`);
  pilot.hold(0, best.tick - world.tick);
  cast(pilot);
}

/** Holds Magnet from the moment that it has a ball to take, and gives that ball. */
export function holdMagnet(pilot: GamePilot, ticks: number): Entity {
  const { world } = pilot;
  choose(pilot, magnet);
  if (!pilot.holdUntil(0, PATIENCE, () => Boolean(magnetTarget(world)))) throw new Stuck('no ball comes in range');
  const ball = magnetTarget(world);
  cast(pilot);
  pilot.holdUntil(BIT.skill, ticks - 1, () => world.get(heroOf(world), Hero).action !== 'magnet');
  return ball;
}

export function fireBolt(pilot: GamePilot, way: 'left' | 'right' | 'up'): void {
  choose(pilot, bolt);
  cast(pilot, BIT[way]);
}
