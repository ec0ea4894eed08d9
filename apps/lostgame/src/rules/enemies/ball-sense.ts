// The two ways in which an enemy comes to play the ball: it sees one aimed straight at it, or sees one left lying.
// Either way it first spends some ticks in `watch`, which is the warning, and then enters `play`.
import {
  cos,
  defineComponent,
  defineEvent,
  type Entity,
  hypot,
  NO_ENTITY,
  Position,
  sin,
  Terrain,
  type WorldReader,
} from '@lostgame/engine';
import { Aim } from '../hero/aim-steering';
import { Flight } from '../state/flight';
import { heroOf } from '../state/hero';
import { AIM } from '../tuning';
import { type Actor, type EnemyFields, enter } from './enemy';
import { aimedBall, isMoving, isStray } from './fair-play';
import { delayHoming } from './taken-balls';

export const BallSense = defineComponent(
  'BallSense',
  {
    /** The one that it has its eye on, and whether that is a stray. */
    ball: NO_ENTITY,
    isHunting: false,
    /** How long it has been aimed at, and then left in peace. */
    ticks: 0,
  },
  { entities: ['ball'] },
);

export const EnemyEyedBall = defineEvent<{ readonly kind: string; readonly x: number; readonly y: number }>(
  'EnemyEyedBall',
);

/** In pixels: how near and how far a ball is feared, and by how much its line may miss. */
const THREAT = { nearest: 30, farthest: 280, aside: 16 };
/** A line that only sweeps past for fewer ticks than this goes unnoticed. */
const GLANCE_TICKS = 8;
/** Ticks for which it holds its stance once no ball is aimed or moving. */
const LINGER_TICKS = 50;
const RELEASE_TICKS = 16;
/** Pixels from the hero, sideways and up or down, beyond which stray balls are left alone: she might not see it. */
const WITNESSED = { x: 300, y: 160 };

function isFree({ state }: EnemyFields): boolean {
  return state === 'patrol' || state === 'notice' || state === 'recover';
}

function eye({ world, entity, enemy, position }: Actor, ball: Entity, isHunting: boolean): void {
  Object.assign(world.get(entity, BallSense), { ball, isHunting, ticks: 0 });
  enter(enemy, 'watch');
  world.emit(EnemyEyedBall, { kind: enemy.kind, x: position.x, y: position.y });
}

function ballsOf(world: WorldReader): Entity[] {
  return world.rows(Flight).map((row) => world.entityAt(row));
}

function isAimedAt({ world, position }: Actor, ball: Entity, margin: number): boolean {
  const from = world.get(ball, Position);
  const angle = (world.get(heroOf(world), Aim).direction / AIM.steps) * 2 * Math.PI;
  const [dx, dy] = [position.x - from.x, position.y - from.y];
  const along = dx * cos(angle) + dy * sin(angle);
  if (along < THREAT.nearest || along > THREAT.farthest) return false;
  if (Math.abs(dx * sin(angle) - dy * cos(angle)) > margin) return false;
  return world.resource(Terrain).isClear(from.x, from.y, position.x, position.y);
}

/** Ends `release` in time, and says whether it is still in it. */
function isReleasing({ enemy }: Actor): boolean {
  if (enemy.state === 'release' && enemy.ticks >= RELEASE_TICKS) enter(enemy, 'patrol');
  return enemy.state === 'release';
}

/**
 * Takes a stance once a ball has been aimed straight at it for `watchTicks`, and says whether it is busy with that.
 * It takes it only during an aim, and keeps still until the shot is over, so the aim line can rely on it.
 */
export function awaitShot(actor: Actor, watchTicks: number, fears: (ball: Entity) => boolean = () => true): boolean {
  const { world, entity, enemy, body, pace } = actor;
  const ball = aimedBall(world);
  if (ball === NO_ENTITY && isFree(enemy)) return false;
  const sense = world.get(entity, BallSense);
  const isAnyMoving = (): boolean => ballsOf(world).some((other) => isMoving(world, other));
  if (isFree(enemy)) {
    sense.ticks = fears(ball) && isAimedAt(actor, ball, THREAT.aside) ? sense.ticks + 1 : 0;
    if (sense.ticks < GLANCE_TICKS || !body.grounded || body.ground !== NO_ENTITY) return false;
    eye(actor, ball, false);
  } else if (enemy.state === 'watch') {
    if (ball === NO_ENTITY || !isAimedAt(actor, ball, 2 * THREAT.aside)) enter(enemy, 'patrol');
    else if (enemy.ticks * pace >= watchTicks && !isAnyMoving()) enter(enemy, 'play');
  } else if (enemy.state === 'play') {
    sense.ticks = ball !== NO_ENTITY || isAnyMoving() ? 0 : sense.ticks + 1;
    if (sense.ticks >= LINGER_TICKS) {
      sense.ticks = 0;
      enter(enemy, 'release');
    }
  } else if (!isReleasing(actor)) return false;
  body.vx = 0;
  return true;
}

/** Enemies go after a ball only once in a flight, so that it is soon left to go home. */
function isPrey(world: WorldReader, ball: Entity): boolean {
  return world.get(ball, Flight).plays === 0 && !isMoving(world, ball) && isStray(world, ball);
}

function preyInSight({ world, position, hero }: Actor, range: number): Entity | undefined {
  if (Math.abs(hero.x - position.x) > WITNESSED.x || Math.abs(hero.y - position.y) > WITNESSED.y) return undefined;
  const { x, y } = world.columns(Position);
  const row = world.rows(Flight).find((row) => {
    if (hypot(x[row] - position.x, y[row] - position.y) > range || !isPrey(world, world.entityAt(row))) return false;
    return world.resource(Terrain).isClear(position.x, position.y, x[row], y[row]);
  });
  return row === undefined ? undefined : world.entityAt(row);
}

export interface Hunt {
  /** Pixels within which it sees a stray ball. */
  readonly range: number;
  readonly watchTicks: number;
  /** Runs each tick of `play`, from `enemy.ticks` 0, and says whether it is over. */
  play(actor: Actor, ball: Entity): boolean;
}

/** Goes after a stray ball at rest, and says whether it is busy with that. */
export function huntStray(actor: Actor, { range, watchTicks, play }: Hunt): boolean {
  const { world, entity, enemy, position, body, pace } = actor;
  if (isFree(enemy)) {
    const prey = preyInSight(actor, range);
    if (prey === undefined) return false;
    eye(actor, prey, true);
  }
  if (enemy.state !== 'watch' && enemy.state !== 'play') return false;
  const { ball } = world.get(entity, BallSense);
  if (enemy.state === 'watch') {
    enemy.facing = world.get(ball, Position).x < position.x ? -1 : 1;
    body.vx = 0;
    if (body.gravity === 0) body.vy = 0;
    if (!isPrey(world, ball)) enter(enemy, 'patrol');
    else if (enemy.ticks * pace >= watchTicks) {
      delayHoming(world, ball);
      enter(enemy, 'play');
    }
  }
  if (enemy.state === 'play' && play(actor, ball)) enter(enemy, 'recover');
  return true;
}
