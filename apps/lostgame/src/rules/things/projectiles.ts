// Things that fly and burst: the hero's Bolt, and what enemies spit and lob. A swing sends an enemy's shot back.

import {
  applyImpulse,
  defineComponent,
  defineEvent,
  definePlugin,
  type Entity,
  hypot,
  massOf,
  overlapping,
  Position,
  RigidBody,
  Terrain,
  TICK_SECONDS,
  type World,
} from '@lostgame/engine';
import { blowCovers } from '../state/blow';
import { isOverEdge } from '../state/edge';
import { knock } from '../state/flight';
import { harm, Status } from '../state/health';
import { FORMATION, LAYER, PICKAXE } from '../tuning';
import { isBlocked } from './destination';
import { Formation } from './formation-state';

/** `gravity` is px/s², `ticks` the lifetime, and `size` the side of the box that hits. */
export const SHOTS = {
  bolt: { gravity: 0, ticks: 42, size: 14, status: undefined },
  ice: { gravity: 0, ticks: 100, size: 8, status: 'chilled' },
  fire: { gravity: 520, ticks: 180, size: 9, status: 'burning' },
} as const;

export const FLAME = { ticks: 110, width: 18, height: 14, damage: 8 };

export type ShotKind = keyof typeof SHOTS;

interface ShotFields {
  kind: ShotKind;
  vx: number;
  vy: number;
  ticks: number;
  damage: number;
  /** On the hero's side. */
  friendly: boolean;
}

export const Shot = defineComponent<ShotFields>('Shot', {
  kind: 'bolt',
  vx: 0,
  vy: 0,
  ticks: 0,
  damage: 0,
  friendly: false,
});

/** The patch of fire that a bomb leaves. Its Position is on the ground. */
export const Flame = defineComponent('Flame', { ticks: 0 });

export const ShotBurst = defineEvent<{ readonly kind: ShotKind; readonly x: number; readonly y: number }>('ShotBurst');
export const ShotReturned = defineEvent<{ readonly x: number; readonly y: number }>('ShotReturned');

export function fire(world: World, kind: ShotKind, x: number, y: number, vx: number, vy: number, damage: number): void {
  world.spawn(Position({ x, y }), Shot({ kind, vx, vy, damage, friendly: kind === 'bolt' }));
}

function strike(world: World, shot: ShotFields, target: Entity): void {
  const speed = hypot(shot.vx, shot.vy);
  if (world.has(target, Formation)) {
    knock(world, target, (shot.vx / speed) * FORMATION.boltSpeed, (shot.vy / speed) * FORMATION.boltSpeed, 'bolt');
  } else if (world.has(target, RigidBody)) {
    const impulse = (massOf(world, target) * PICKAXE.propSpeed) / speed;
    if (shot.kind === 'bolt') applyImpulse(world, target, shot.vx * impulse, shot.vy * impulse);
  } else {
    const cause = shot.friendly ? 'bolt' : 'enemy';
    harm(world, target, { amount: shot.damage, cause, push: Math.sign(shot.vx), status: SHOTS[shot.kind].status });
  }
}

function flyShots(world: World): void {
  const terrain = world.resource(Terrain);
  world.each([Shot, Position], (shot, position, entity) => {
    const { gravity, ticks, size } = SHOTS[shot.kind];
    const floor =
      shot.vy > 0 ? terrain.floorBelow(position.x, position.y, shot.vy * TICK_SECONDS + size / 2) : undefined;
    position.x += shot.vx * TICK_SECONDS;
    position.y += shot.vy * TICK_SECONDS;
    shot.vy += gravity * TICK_SECONDS;
    const { x, y } = position;
    if (!shot.friendly && blowCovers(world, x, y, size / 2)) {
      const vy = gravity > 0 ? -Math.abs(shot.vy) : -shot.vy;
      Object.assign(shot, { friendly: true, ticks: 0, vx: -shot.vx, vy, damage: 2 * shot.damage });
      world.hold(3);
      world.emit(ShotReturned, { x, y });
    }
    const mask = LAYER.prop | (shot.friendly ? LAYER.enemy : LAYER.hero) | (shot.kind === 'bolt' ? LAYER.formation : 0);
    const [target] = overlapping(world, x, y, size, size, mask);
    if (target) strike(world, shot, target);
    else if (floor !== undefined && shot.kind === 'fire') world.spawn(Position({ x, y: floor }), Flame());
    else if (++shot.ticks < ticks && !isBlocked(world, x, y) && !isOverEdge(world, x, y)) return;
    world.despawn(entity);
    world.emit(ShotBurst, { kind: shot.kind, x, y });
  });
}

function burnGround(world: World): void {
  world.each([Flame, Position], (flame, { x, y }, entity) => {
    if (++flame.ticks >= FLAME.ticks) world.despawn(entity);
    for (const victim of overlapping(
      world,
      x,
      y - FLAME.height / 2,
      FLAME.width,
      FLAME.height,
      LAYER.hero | LAYER.enemy,
    )) {
      if (world.get(victim, Status).burning > 0) continue;
      harm(world, victim, { amount: FLAME.damage, cause: 'burn', push: 0, status: 'burning' });
    }
  });
}

export const projectileRules = definePlugin('projectiles', [], (world) => {
  world.system('react', flyShots);
  world.system('react', burnGround);
});
