// Where a ball meets a shell, a mouth, a shield, frost or a blast. What each enemy does beforehand is in its own file.
import {
  Ball,
  BallBounced,
  BallsCollided,
  Bumper,
  balls,
  definePlugin,
  type Entity,
  hypot,
  NO_ENTITY,
  Position,
  Terrain,
  type World,
} from '@lostgame/engine';
import { Aim } from '../hero/aim-steering';
import { Swapped } from '../skills/swap';
import { Gaping, metAt, zonesFor } from '../state/ball-play';
import { BallKnocked, Flight } from '../state/flight';
import { Blocked, Health } from '../state/health';
import { Hero, heroOf } from '../state/hero';
import { Pip, pipOf } from '../state/pip';
import { Banked } from '../things/flights';
import { Formation } from '../things/formation-state';
import { SHOTS, Shot, ShotBurst } from '../things/projectiles';
import { FORMATION } from '../tuning';
import { Enemy } from './enemy';
import { announceMove, foresee, forgetLine, isMoving, isStray, mayPlay, takeOver } from './fair-play';
import { swallow } from './hopper';
import { freeze, keepTakenBalls } from './taken-balls';

/** A shield adds `kick` px/s to a ball, up to `fastest`. */
const SHIELD = { kick: 110, fastest: 620 };
/** A blast sends any ball within `radius` pixels about `throw` pixels. */
const BLAST = { radius: 44, throw: 110 };

function returnBall(world: World, entity: Entity, by: Entity): void {
  const ball = world.get(entity, Ball);
  const flight = world.get(entity, Flight);
  const speed = hypot(ball.vx, ball.vy);
  const scale = Math.max(speed, Math.min(speed + SHIELD.kick, SHIELD.fastest)) / speed;
  Object.assign(ball, { vx: -ball.vx * scale, vy: ball.vy * scale });
  flight.lastVictim = by;
  takeOver(world, entity, 'return');
  const { x, y } = world.get(entity, Position);
  world.emit(Blocked, { entity: by, x, y, cause: world.has(entity, Pip) ? 'pip' : 'formation' });
  world.emit(Banked, { entity, other: by, x, y, speed, banks: ++flight.banks });
  world.hold(4);
}

function meetEnemies(world: World): void {
  const { vx, vy } = world.columns(Ball);
  const moving = world.rows(Flight).filter((row) => vx[row] !== 0 || vy[row] !== 0);
  for (const ball of moving.map((row) => world.entityAt(row))) {
    if (!isMoving(world, ball)) continue;
    const { x, y } = world.get(ball, Position);
    const enemy = metAt(zonesFor(world, ball), x, y, world.get(ball, Ball).vx);
    const { lastVictim, banks } = world.get(ball, Flight);
    if (!world.has(enemy, Enemy) || enemy === lastVictim || !mayPlay(world, ball, enemy)) continue;
    // A banked Pip comes from where the mouth does not expect him, and hurts as ever.
    if (!world.has(enemy, Gaping)) returnBall(world, ball, enemy);
    else if (!(banks > 0 && world.has(ball, Pip))) swallow(world, enemy, ball);
  }
}

function straysNear(world: World, x: number, y: number, reach: number): Entity[] {
  const position = world.columns(Position);
  const { radius } = world.columns(Ball);
  return world
    .rows(Flight)
    .filter((row) => hypot(position.x[row] - x, position.y[row] - y) <= reach + radius[row])
    .filter((row) => world.resource(Terrain).isClear(x, y, position.x[row], position.y[row]))
    .map((row) => world.entityAt(row))
    .filter((ball) => isStray(world, ball));
}

function burstOnBalls(world: World): void {
  world.each([Shot, Position], ({ kind, friendly }, { x, y }, shot) => {
    const [ball] = friendly ? [] : straysNear(world, x, y, SHOTS[kind].size / 2);
    if (ball === undefined) return;
    if (kind === 'ice') freeze(world, ball);
    world.despawn(shot);
    world.emit(ShotBurst, { kind, x, y });
  });
}

function blast(world: World, x: number, y: number): void {
  for (const entity of straysNear(world, x, y, BLAST.radius - FORMATION.radius)) {
    const at = world.get(entity, Position);
    const ball = world.get(entity, Ball);
    const distance = hypot(at.x - x, at.y - y);
    const speed = Math.sqrt(2 * ball.drag * BLAST.throw);
    const [awayX, awayY] = distance > 0 ? [(at.x - x) / distance, (at.y - y) / distance] : [0, -1];
    Object.assign(ball, { vx: awayX * speed, vy: awayY * speed });
    world.get(entity, Flight).lastVictim = NO_ENTITY;
    takeOver(world, entity, 'blast');
  }
}

/** A shell and an open mouth last only as long as the stance, however that ends. */
function dropStances(world: World): void {
  for (const stance of [Bumper, Gaping]) {
    const { state } = world.columns(Enemy);
    const ended = world.rows(Enemy, stance).filter((row) => state[row] !== 'play');
    for (const entity of ended.map((row) => world.entityAt(row))) world.remove(entity, stance);
  }
}

function forgetBentLine(world: World): void {
  const hero = heroOf(world);
  if (world.get(hero, Hero).action === 'magnet') forgetLine(world, world.get(hero, Aim).target);
}

/** It comes after the enemies' own rules, and before balls hurt them. */
export const ballPlayRules = definePlugin('ball play', [balls], (world) => {
  world.system('think', dropStances);
  world.system('think', forgetBentLine);
  world.system('react', keepTakenBalls);
  world.system('react', meetEnemies);
  world.system('react', burstOnBalls);
  world.on(BallKnocked, ({ entity, by }) => (by === 'shot' || by === 'volley' ? foresee : forgetLine)(world, entity));
  world.on(Swapped, () => forgetLine(world, pipOf(world)));
  world.on(BallsCollided, ({ a, b }) => {
    forgetLine(world, a);
    forgetLine(world, b);
  });
  world.on(BallBounced, ({ ball, other }) => {
    if (!world.has(other, Health)) return;
    // The line showed this bounce, so it still holds, and Pip's shot is still the hero's own stroke.
    if (world.has(ball, Formation)) world.get(ball, Flight).playedAt = world.time;
    announceMove(world, 'rebound', other);
  });
  world.on(ShotBurst, ({ kind, x, y }) => {
    if (kind === 'fire') blast(world, x, y);
  });
});
