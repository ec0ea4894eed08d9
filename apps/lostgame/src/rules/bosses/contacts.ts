// What meets a boss's parts. Only a ball wounds, and only on a weak part; all else clanks.
import { Ball, type Entity, hypot, NO_ENTITY, Position, type World } from '@lostgame/engine';
import { Controls } from '../controls';
import { blowBoxes } from '../state/blow';
import { BossPart, Mist, normalOf, partAt } from '../state/boss';
import { Flight } from '../state/flight';
import { pipOf, recallPip } from '../state/pip';
import { SHOTS, Shot, ShotBurst } from '../things/projectiles';
import { Clanked, type Fight, woundBoss } from './fight';

/** The share of its speed that a ball keeps off armour. */
const RESTITUTION = 0.6;
/** A blow lasts less than this, so it clanks once. */
const CLANK_TICKS = 12;

/** A boss's own answer to a ball on one of its parts. True if it has dealt with the ball. */
export type MeetBall = (fight: Fight, ball: Entity, part: Entity) => boolean;

/** Turns a ball away from a part. False if it was leaving already. */
export function deflect(world: World, entity: Entity, part: Entity): boolean {
  const { x, y } = world.get(entity, Position);
  const ball = world.get(entity, Ball);
  const normal = normalOf(world, part, x, y);
  const closing = -(ball.vx * normal.x + ball.vy * normal.y);
  if (closing <= 0) return false;
  ball.vx = (ball.vx + 2 * closing * normal.x) * RESTITUTION;
  ball.vy = (ball.vy + 2 * closing * normal.y) * RESTITUTION;
  return true;
}

export function meetBalls(fight: Fight, meet?: MeetBall): void {
  const { world, boss } = fight;
  for (const ball of world.rows(Flight).map((row) => world.entityAt(row))) {
    const { vx, vy, radius, ghost } = world.get(ball, Ball);
    const { x, y } = world.get(ball, Position);
    const part = ghost || hypot(vx, vy) === 0 ? NO_ENTITY : partAt(world, x, y, radius);
    if (part === NO_ENTITY || meet?.(fight, ball, part)) continue;
    if (boss.state === 'fight' && world.get(part, BossPart).weak) {
      woundBoss(fight, { x, y });
      // Left where he is, he would wound again in the next tick.
      if (ball === pipOf(world)) recallPip(world);
      else deflect(world, ball, part);
    } else if (deflect(world, ball, part)) {
      world.hold(2);
      world.emit(Clanked, { x, y });
    }
  }
}

function isArmourAt(world: World, x: number, y: number, reach: number): boolean {
  const part = partAt(world, x, y, reach);
  return part !== NO_ENTITY && !world.has(part, Mist);
}

export function meetWeapons({ world, boss }: Fight): void {
  // Every aim begins with a swing, which is no wrong hit.
  const blows = world.input(Controls).held('attack') ? [] : blowBoxes(world);
  for (const { x, y, width, height } of blows) {
    const isFresh = world.time - boss.clankedAt > CLANK_TICKS;
    if (!isFresh || !isArmourAt(world, x, y, Math.min(width, height) / 2)) continue;
    boss.clankedAt = world.time;
    world.emit(Clanked, { x, y });
  }
  world.each([Shot, Position], ({ kind, friendly }, { x, y }, shot) => {
    if (!friendly || !isArmourAt(world, x, y, SHOTS[kind].size / 2)) return;
    world.despawn(shot);
    world.emit(ShotBurst, { kind, x, y });
    world.emit(Clanked, { x, y });
  });
}
