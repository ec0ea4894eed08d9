// What all enemies share. A kind supplies its numbers, how it patrols and how it attacks; enemies/rules.ts runs
// the round of patrol, notice, telegraph, attack and recover.
import { type Body, defineComponent, defineEvent, type Entity, Terrain, type World } from '@lostgame/engine';
import { TILE } from '../tuning';

export interface EnemyFields {
  kind: string;
  state: 'patrol' | 'notice' | 'telegraph' | 'attack' | 'recover' | 'hurt' | 'dying';
  /** Ticks in this state. */
  ticks: number;
  facing: number;
  homeX: number;
  homeY: number;
  /** How far from home it patrols, in pixels. */
  range: number;
}

export const Enemy = defineComponent<EnemyFields>('Enemy', {
  kind: '',
  state: 'patrol',
  ticks: 0,
  facing: -1,
  homeX: 0,
  homeY: 0,
  range: 0,
});

/** One enemy in one tick. */
export interface Actor {
  readonly world: World;
  readonly entity: Entity;
  readonly enemy: EnemyFields;
  readonly position: { readonly x: number; readonly y: number };
  readonly body: { -readonly [Name in keyof typeof Body.defaults]: (typeof Body.defaults)[Name] };
  readonly hero: { readonly x: number; readonly y: number };
  /** Multiplies speeds: the path's pace, less when chilled. */
  readonly pace: number;
  /** Its kind's damage on this path. */
  readonly damage: number;
}

export interface EnemyKind<Name extends string = string> {
  readonly name: Name;
  readonly width: number;
  readonly height: number;
  readonly health: number;
  readonly damage: number;
  readonly score: number;
  readonly flies?: boolean;
  readonly shielded?: boolean;
  /** How far it notices the hero, in pixels: sideways, and up or down. */
  readonly sight: { readonly x: number; readonly y: number };
  readonly telegraphTicks: number;
  readonly recoverTicks: number;
  patrol(actor: Actor): void;
  /** Runs each tick of the attack, from `enemy.ticks` 0, and says whether it is over. */
  attack(actor: Actor): boolean;
}

interface Happening {
  readonly kind: string;
  readonly x: number;
  readonly y: number;
}

export const EnemyNoticed = defineEvent<Happening>('EnemyNoticed');
export const EnemyTelegraphed = defineEvent<Happening>('EnemyTelegraphed');
export const EnemyAttacked = defineEvent<Happening>('EnemyAttacked');
export const EnemyDefeated = defineEvent<Happening & { readonly points: number }>('EnemyDefeated');
export const EnemyVanished = defineEvent<Happening>('EnemyVanished');

/** Whether there is harmless ground `distance` pixels beyond its front. */
export function hasFooting({ world, position, body, enemy }: Actor, distance = 2): boolean {
  const terrain = world.resource(Terrain);
  const x = position.x + enemy.facing * (body.width / 2 + distance);
  const floor = terrain.floorBelow(x, position.y - body.height / 2, body.height + 2 * TILE - 4);
  return floor !== undefined && terrain.kindAt(x, floor - 1) !== 'spikes' && terrain.kindAt(x, floor - 1) !== 'edge';
}

/** Whether it has reached the end of its beat, or a wall. */
export function mustTurn({ position, body, enemy }: Actor): boolean {
  return body.wall === enemy.facing || (position.x - enemy.homeX) * enemy.facing > enemy.range;
}

/** Ticks: it walks, and for the end of each round stands and looks about. */
const STROLL = { round: 220, walking: 170 };

/** Walks to and fro at `speed` px/s, never off a ledge. */
export function stroll(actor: Actor, speed: number): void {
  const { body, enemy, pace } = actor;
  if (!body.grounded) return;
  const walking = (enemy.ticks + enemy.homeX) % STROLL.round < STROLL.walking && enemy.range > 0;
  if (walking && (mustTurn(actor) || !hasFooting(actor))) enemy.facing = -enemy.facing;
  body.vx = walking && hasFooting(actor) ? enemy.facing * speed * pace : 0;
}
