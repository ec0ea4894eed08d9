// What a boss's own rules work with: the fight at hand, and the ways in which either side is hurt.
import { defineEvent, type Entity, type Point, Position, type World } from '@lostgame/engine';
import type { Difficulty } from '../level/level';
import { Boss, type BossFields, bossOf } from '../state/boss';
import { harm, type StatusName } from '../state/health';
import { heroOf } from '../state/hero';
import { CurrentLevel, Run, Score } from '../state/run';
import { PickupTaken } from '../things/pickups';
import { ENEMY_SCALE, SCORE, TILE } from '../tuning';
import { clearWarnings } from './warning';

/** On Bold. */
const DAMAGE = 20;
/** Ticks of hit-stop, for a wound and for the one that ends a phase. */
const HOLD = { wound: 8, last: 16 };

export interface Fight {
  readonly world: World;
  readonly entity: Entity;
  readonly boss: BossFields;
  readonly difficulty: Difficulty;
}

/** The boss has entered a state. */
export const BossChanged = defineEvent<Pick<BossFields, 'state' | 'phase'>>('BossChanged');
/** `last` is set for the wound that ends a phase. */
export const BossWounded = defineEvent<Point & { readonly last: boolean }>('BossWounded');
/** A ball, blow or Bolt has met armour. */
export const Clanked = defineEvent<Point>('Clanked');

export function fightOf(world: World): Fight {
  const entity = bossOf(world);
  return { world, entity, boss: world.get(entity, Boss), difficulty: world.resource(CurrentLevel).difficulty };
}

export function enterState({ world, boss }: Fight, state: BossFields['state']): void {
  Object.assign(boss, { state, ticks: 0, progressAt: world.time });
  world.emit(BossChanged, { state, phase: boss.phase });
}

/** Takes one point of the phase's health, and staggers the boss with the last. Outside a fight it does nothing. */
export function woundBoss(fight: Fight, { x, y }: Point): void {
  const { world, boss } = fight;
  if (boss.state !== 'fight') return;
  const last = ++boss.wounds >= boss.health;
  Object.assign(boss, { woundedAt: world.time, progressAt: world.time });
  world.hold(last ? HOLD.last : HOLD.wound);
  world.emit(BossWounded, { x, y, last });
  if (!last) return;
  clearWarnings(world);
  enterState(fight, 'stagger');
}

/** Hurts the hero and throws her away from `fromX`. She is safe outside a fight. True if it hurt. */
export function hurtHero({ world, boss, difficulty }: Fight, fromX: number, status?: StatusName): boolean {
  if (boss.state !== 'fight') return false;
  const push = world.get(heroOf(world), Position).x < fromX ? -1 : 1;
  return harm(world, heroOf(world), { amount: DAMAGE * ENEMY_SCALE[difficulty].damage, cause: 'enemy', push, status });
}

/** Gives her coins, which are shown in a row above a place. */
export function payCoins(world: World, { x, y }: Point, count: number): void {
  world.resource(Run).coins += count;
  world.resource(Score).treasure += count * SCORE.coin;
  for (let coin = 0; coin < count; coin++)
    world.emit(PickupTaken, { kind: 'coin', index: 0, x: x + (coin - (count - 1) / 2) * TILE, y: y - 2 * TILE });
}
