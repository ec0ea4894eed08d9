// Which balls an enemy may touch. The aim line's word comes first, and so does a ball at home or at the hero's side.
import {
  Ball,
  defineComponent,
  defineEvent,
  type Entity,
  hypot,
  NO_ENTITY,
  Position,
  type World,
  type WorldReader,
} from '@lostgame/engine';
import { Aim } from '../hero/aim-steering';
import { Flight } from '../state/flight';
import { Hero, heroOf } from '../state/hero';
import { traceShot } from '../things/destination';
import { Formation } from '../things/formation-state';
import { THINGS } from '../things/list';
import { AIM } from '../tuning';

/** How often enemies may play a ball in one flight, so that no rally among them is endless. */
const MAX_PLAYS = 3;

/** A shot keeps to its aim line until this world time. Before that only `meets`, where the line ends, may play it. */
const Foreseen = defineComponent('Foreseen', { until: 0, meets: NO_ENTITY }, { entities: ['meets'] });

export type BallMove =
  'curl' | 'rebound' | 'gape' | 'gulp' | 'spit' | 'snatch' | 'drop' | 'freeze' | 'thaw' | 'return' | 'blast';

export const BallPlayed = defineEvent<{ readonly move: BallMove; readonly x: number; readonly y: number }>(
  'BallPlayed',
);

export function announceMove(world: World, move: BallMove, at: Entity): void {
  const { x, y } = world.get(at, Position);
  world.emit(BallPlayed, { move, x, y });
}

/** Notes the line of the shot that the hero is making. */
export function foresee(world: World, ball: Entity): void {
  const { direction, power } = world.get(heroOf(world), Aim);
  const trace = traceShot(world, ball, direction, power, Infinity, world.get(ball, Flight).banks);
  const ticks = Math.min(
    trace.points.length / 2,
    ...THINGS.map(({ exactTicks }) => exactTicks?.(world, ball, trace) ?? Infinity),
  );
  world.add(ball, Foreseen({ until: world.time + ticks - 1, meets: trace.other }));
}

export function forgetLine(world: World, ball: Entity): void {
  if (world.has(ball, Foreseen)) world.remove(ball, Foreseen);
}

/** The ball that the hero is aiming, or NO_ENTITY. */
export function aimedBall(world: WorldReader): Entity {
  const hero = heroOf(world);
  return world.get(hero, Hero).action === 'aim' ? world.get(hero, Aim).target : NO_ENTITY;
}

export function isMoving(world: WorldReader, ball: Entity): boolean {
  const { vx, vy, ghost } = world.get(ball, Ball);
  return !ghost && (vx !== 0 || vy !== 0);
}

/** Whether a ball is in play, and `enemy` can change its course without making a liar of the aim line. */
export function mayPlay(world: WorldReader, ball: Entity, enemy = NO_ENTITY): boolean {
  if (world.get(ball, Ball).ghost || ball === aimedBall(world) || world.get(ball, Flight).plays >= MAX_PLAYS)
    return false;
  if (!world.has(ball, Foreseen) || !isMoving(world, ball)) return true;
  const { until, meets } = world.get(ball, Foreseen);
  return world.time >= until || (enemy !== NO_ENTITY && enemy === meets);
}

/** Iron is too heavy to be lifted or blown about. */
export function isLight(world: WorldReader, ball: Entity): boolean {
  return world.get(ball, Ball).gravity === 0;
}

/** Whether a ball has been moved from its home, and left beyond the hero's care. */
export function isStray(world: WorldReader, ball: Entity): boolean {
  if (!mayPlay(world, ball) || !isLight(world, ball)) return false;
  const { x, y } = world.get(ball, Position);
  const home = world.has(ball, Formation) ? world.get(ball, Formation) : undefined;
  if (home && home.homeX === x && home.homeY === y) return false;
  const hero = world.get(heroOf(world), Position);
  return hypot(hero.x - x, hero.y - y) > AIM.leash;
}

/** Makes the rest of a ball's flight an enemy's doing: it costs no stroke, and can lose no formation. */
export function takeOver(world: World, ball: Entity, move: BallMove): void {
  const flight = world.get(ball, Flight);
  flight.plays++;
  flight.playedAt = world.time;
  flight.paid ||= world.has(ball, Formation);
  forgetLine(world, ball);
  announceMove(world, move, ball);
}
