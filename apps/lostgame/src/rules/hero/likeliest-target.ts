// Where an aim begins, before any device has turned it.
import { Attractor, type Entity, hypot, Platformer, Position, Terrain, type WorldReader } from '@lostgame/engine';
import { BossPart } from '../state/boss';
import { Health } from '../state/health';
import { Pip } from '../state/pip';
import { counts } from '../things/destination';
import { Formation } from '../things/formation-state';
import { Iron } from '../things/iron';
import { Mirror } from '../things/mirror';
import { Ore } from '../things/ore';
import { Star } from '../things/star-state';
import { Switch } from '../things/switch';
import { AIM, TILE } from '../tuning';
import { directionOf, wrapped } from './aim-steering';

/** Pixels: half the screen for Pip, and a full shot for a formation. */
const RANGE = { pip: 300, formation: 440 };
/** What lies behind her counts as this many times as far. */
const BEHIND = 3;
/** Pixels. Pip is set before her, so a boss's part that is right above her is this far behind him, and still counts as ahead. */
const OVERHEAD = 2.5 * TILE;
/** With no target the aim is rounded to this many steps (15°), so that where exactly she stands does not matter. */
const ROUNDING = AIM.steps / 24;

function targetsOf(world: WorldReader, hero: Entity, isPip: boolean): number[] {
  const { strength } = world.columns(Attractor);
  if (!isPip) return counts(world, 'star') ? world.rows(Star).filter((row) => strength[row] > 0) : [];
  const { weak, solid } = world.columns(BossPart);
  return [
    ...world.rows(Health).filter((row) => world.columns(Health).points[row] > 0 && world.entityAt(row) !== hero),
    ...world.rows(Formation).filter((row) => world.columns(Formation).state[row] === 'loose'),
    ...world.rows(BossPart).filter((row) => weak[row] && solid[row]),
    ...world.rows(Ore),
    ...world.rows(Mirror),
    ...world.rows(Switch).filter((row) => !world.columns(Switch).on[row]),
  ];
}

/** Ore is rock itself, so it is enough that the line of sight ends in its cell. */
function isInSight(world: WorldReader, from: { readonly x: number; readonly y: number }, row: number): boolean {
  const { x, y } = world.get(world.entityAt(row), Position);
  const hit = world.resource(Terrain).raycast(from.x, from.y, x, y);
  return !hit || (world.has(world.entityAt(row), Ore) && hypot(hit.x - x, hit.y - y) < 0.75 * TILE);
}

/** Toward the nearest thing in plain sight that the ball is good for, or else straight away from her. */
export function likeliestDirection(world: WorldReader, hero: Entity, ball: Entity): number {
  const isPip = world.has(ball, Pip);
  const from = world.get(ball, Position);
  const { facing } = world.get(hero, Platformer);
  const { x, y } = world.columns(Position);
  let best: number | undefined;
  let least = isPip ? RANGE.pip : RANGE.formation;
  for (const row of targetsOf(world, hero, isPip)) {
    const leeway = world.has(world.entityAt(row), BossPart) ? OVERHEAD : 0;
    const isBehind = isPip && (x[row] - from.x) * facing < -leeway;
    const distance = hypot(x[row] - from.x, y[row] - from.y) * (isBehind ? BEHIND : 1);
    if (distance >= least || !isInSight(world, from, row)) continue;
    [best, least] = [row, distance];
  }
  // Iron falls, so its aim starts as a lob.
  if (world.has(ball, Iron)) return directionOf((best !== undefined && Math.sign(x[best] - from.x)) || facing, -1);
  if (best !== undefined) return directionOf(x[best] - from.x, y[best] - from.y);
  if (isPip) return directionOf(facing, 0);
  const at = world.get(hero, Position);
  return wrapped(Math.round(directionOf(from.x - at.x, from.y - at.y) / ROUNDING) * ROUNDING);
}
