// What all enemies share. A kind supplies its numbers, how it patrols and how it attacks; behaviour.ts runs
// the round of patrol, notice, telegraph, attack and recover.
import {
  type Body,
  type ComponentValues,
  defineComponent,
  defineEvent,
  type Entity,
  Terrain,
  type World,
} from '@lostgame/engine';
import { TILE } from '../tuning';

export interface EnemyFields {
  kind: string;
  /** The last four are for playing the ball: the warning, the play, keeping a ball, and the end. */
  state:
    | 'patrol'
    | 'notice'
    | 'telegraph'
    | 'attack'
    | 'recover'
    | 'hurt'
    | 'dying'
    | 'watch'
    | 'play'
    | 'carry'
    | 'release';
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

export function enter(enemy: EnemyFields, state: EnemyFields['state']): void {
  enemy.state = state;
  enemy.ticks = 0;
}

/** One enemy in one tick. */
export interface Actor {
  readonly world: World;
  readonly entity: Entity;
  readonly enemy: EnemyFields;
  readonly position: { readonly x: number; readonly y: number };
  readonly body: { -readonly [Name in keyof typeof Body.defaults]: (typeof Body.defaults)[Name] };
  readonly hero: { readonly x: number; readonly y: number };
  /** Multiplies speeds: the difficulty's pace, less when chilled. */
  readonly pace: number;
  /** Its kind's damage on this difficulty. */
  readonly damage: number;
}

/** How an enemy fights. */
export interface Tactics {
  /** How far it notices the hero, in pixels: sideways, and up or down. */
  readonly sight: { readonly x: number; readonly y: number };
  readonly telegraphTicks: number;
  readonly recoverTicks: number;
  patrol(actor: Actor): void;
  /** Runs each tick of the attack, from `enemy.ticks` 0, and says whether it is over. */
  attack(actor: Actor): boolean;
  /** Runs each tick before the usual round, and says whether it is too busy with a ball for that. */
  playBall?(actor: Actor): boolean;
  /** Runs each tick in place of the usual round, for an enemy that sets `enemy.state` itself. */
  think?(actor: Actor): void;
}

/** The tactics that change once an enemy's health is down to `health` points. */
export interface Phase extends Partial<Tactics> {
  readonly health: number;
}

export interface EnemyKind<Name extends string = string> extends Tactics {
  readonly name: Name;
  readonly width: number;
  readonly height: number;
  readonly health: number;
  readonly damage: number;
  readonly score: number;
  readonly flies?: boolean;
  readonly shielded?: boolean;
  /** Components for state of its own, which it has from its spawning. */
  readonly state?: readonly ComponentValues[];
  /** In order of falling health. Each builds on the one before. */
  readonly phases?: readonly Phase[];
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
/** `phase` is 1 for the first of its kind's `phases`. */
export const EnemyPhaseBegan = defineEvent<Happening & { readonly entity: Entity; readonly phase: number }>(
  'EnemyPhaseBegan',
);
export const EnemyVanished = defineEvent<Happening>('EnemyVanished');

/** Whether there is harmless ground `distance` pixels beyond its front. */
export function hasFooting({ world, position, body, enemy }: Actor, distance = 2): boolean {
  const terrain = world.resource(Terrain);
  const x = position.x + enemy.facing * (body.width / 2 + distance);
  const floor = terrain.floorBelow(x, position.y - body.height / 2, body.height + 2 * TILE - 4);
  return floor !== undefined && terrain.kindAt(x, floor - 1) !== 'spikes' && terrain.kindAt(x, floor - 1) !== 'edge';
}

/** Whether it has reached the end of its range, or a wall. */
export function mustTurn({ position, body, enemy }: Actor): boolean {
  return body.wall === enemy.facing || (position.x - enemy.homeX) * enemy.facing > enemy.range;
}

/** Ticks: it walks, and for the end of each round stands and looks about. */
const PATROL = { round: 220, walking: 170 };

/** Walks to and fro at `speed` px/s, never off a ledge. */
export function patrol(actor: Actor, speed: number): void {
  const { body, enemy, pace } = actor;
  if (!body.grounded) return;
  const walking = (enemy.ticks + enemy.homeX) % PATROL.round < PATROL.walking && enemy.range > 0;
  if (walking && (mustTurn(actor) || !hasFooting(actor))) enemy.facing = -enemy.facing;
  body.vx = walking && hasFooting(actor) ? enemy.facing * speed * pace : 0;
}
