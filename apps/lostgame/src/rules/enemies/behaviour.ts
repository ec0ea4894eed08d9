import {
  approach,
  Body,
  Crushed,
  definePlugin,
  defineSpawner,
  type Entity,
  Position,
  physics,
  type Spawner,
  Terrain,
  type World,
} from '@lostgame/engine';
import { Damaged, Health, harm, Status } from '../state/health';
import { Hero, heroOf, isPresent } from '../state/hero';
import { CurrentLevel, Score } from '../state/run';
import { type Feature, standingAt } from '../things/thing';
import { ALWAYS_SEEN, HERO, LAYER, PATH_TEMPER, STATUS, TILE } from '../tuning';
import {
  type Actor,
  Enemy,
  EnemyAttacked,
  EnemyDefeated,
  type EnemyFields,
  type EnemyKind,
  EnemyNoticed,
  EnemyTelegraphed,
  EnemyVanished,
} from './enemy';
import { ENEMY_KINDS } from './list';

const NOTICE_TICKS = 22;
const HURT_TICKS = 16;
export const ENEMY_DYING_TICKS = 34;
/** px/s lost each tick by an enemy that is not trying to move. */
const BRAKING = 9;
/** Pixels trimmed from each side of its box before it counts as touching the hero. */
const MERCY = 3;
/** Beyond this many pixels from the hero, well off screen, a patrolling enemy stands still. */
const WAKING_DISTANCE = 560;

const KINDS = new Map<string, EnemyKind>(ENEMY_KINDS.map((kind) => [kind.name, kind]));

export function kindNamed(name: string): EnemyKind {
  const kind = KINDS.get(name);
  if (!kind) throw new Error(`There is no kind of enemy named "${name}".`);
  return kind;
}

/** `range` is in tiles either side; `facing` is -1 or 1. */
function spawnerOf({ name, width, height, health, flies }: EnemyKind): Spawner {
  return defineSpawner(name, { range: 4, facing: -1 }, (world, object, { range, facing }) => {
    const { x, y } = flies ? object : standingAt(object, height);
    if (world.resource(Terrain).overlapsSolid(x, y, width, height)) throw new Error('it overlaps rock');
    world.spawn(
      Position({ x, y }),
      Body({ width, height, layer: LAYER.enemy, gravity: flies ? 0 : undefined, dropThrough: flies, pushSpeed: 0 }),
      Enemy({ kind: name, facing: facing < 0 ? -1 : 1, homeX: x, homeY: y, range: range * TILE }),
      Health({ points: health, most: health }),
      Status(),
    );
  });
}

function enter(enemy: EnemyFields, state: EnemyFields['state']): void {
  enemy.state = state;
  enemy.ticks = 0;
}

function isOnScreen({ position, hero }: Actor): boolean {
  const below = position.y - hero.y;
  return Math.abs(position.x - hero.x) <= ALWAYS_SEEN.side && below <= ALWAYS_SEEN.below && -below <= ALWAYS_SEEN.above;
}

function seesHero(actor: Actor, { sight, shielded }: EnemyKind): boolean {
  const { world, enemy, position, hero } = actor;
  // A shield-bearer on patrol can be crept up on; otherwise its back could never be reached.
  if (shielded && enemy.state === 'patrol' && (hero.x - position.x) * enemy.facing < 0) return false;
  if (Math.abs(hero.x - position.x) > sight.x || Math.abs(hero.y - position.y) > sight.y) return false;
  if (!isOnScreen(actor) || !isPresent(world.get(heroOf(world), Hero))) return false;
  return world.resource(Terrain).isClear(position.x, position.y, hero.x, hero.y);
}

function brake({ body }: Actor, kind: EnemyKind): void {
  if (body.grounded || kind.flies) body.vx = approach(body.vx, 0, BRAKING);
  if (kind.flies) body.vy = approach(body.vy, 0, BRAKING);
}

function think(actor: Actor, kind: EnemyKind): void {
  const { world, enemy, position, hero, pace } = actor;
  const announce = (event: typeof EnemyNoticed, state: EnemyFields['state']): void => {
    if (state !== 'attack') enemy.facing = hero.x < position.x ? -1 : 1;
    enter(enemy, state);
    world.emit(event, { kind: kind.name, x: position.x, y: position.y });
  };
  if (enemy.state !== 'patrol' && enemy.state !== 'attack') brake(actor, kind);
  switch (enemy.state) {
    case 'patrol':
      if (seesHero(actor, kind)) announce(EnemyNoticed, 'notice');
      else kind.patrol(actor);
      break;
    case 'notice':
      if (enemy.ticks * pace >= NOTICE_TICKS) announce(EnemyTelegraphed, 'telegraph');
      break;
    case 'telegraph':
      if (!isOnScreen(actor)) enter(enemy, 'patrol');
      else if (enemy.ticks * pace >= kind.telegraphTicks) announce(EnemyAttacked, 'attack');
      break;
    case 'recover':
    case 'hurt':
      if (enemy.ticks * pace < (enemy.state === 'hurt' ? HURT_TICKS : kind.recoverTicks)) break;
      if (!kind.flies && seesHero(actor, kind)) announce(EnemyTelegraphed, 'telegraph');
      else enter(enemy, 'patrol');
      break;
    default:
  }
  if (enemy.state === 'attack' && kind.attack(actor)) enter(enemy, 'recover');
}

function touchHero({ world, position, body, hero, damage, enemy }: Actor, kind: EnemyKind): void {
  if (Math.abs(hero.x - position.x) > (body.width + HERO.width) / 2 - MERCY) return;
  if (Math.abs(hero.y - position.y) > (body.height + HERO.height) / 2 - MERCY) return;
  const status = kind.shielded && enemy.state === 'attack' ? 'stunned' : undefined;
  harm(world, heroOf(world), { amount: damage, cause: 'enemy', push: hero.x < position.x ? -1 : 1, status });
}

function runEnemies(world: World): void {
  const hero = world.get(heroOf(world), Position);
  const temper = PATH_TEMPER[world.resource(CurrentLevel).path];
  world.each([Enemy, Position, Body, Status], (enemy, position, body, status, entity) => {
    if (
      enemy.state === 'patrol' &&
      Math.max(Math.abs(position.x - hero.x), Math.abs(position.y - hero.y)) > WAKING_DISTANCE
    ) {
      body.vx = 0;
      if (body.gravity === 0) body.vy = 0;
      return;
    }
    const kind = kindNamed(enemy.kind);
    const pace = temper.pace * (status.chilled > 0 ? STATUS.chilledSpeedScale : 1);
    const actor = { world, entity, enemy, position, body, hero, pace, damage: Math.round(kind.damage * temper.damage) };
    enemy.ticks++;
    if (kind.shielded) world.get(entity, Health).shield = status.stunned > 0 ? 0 : enemy.facing;
    if (enemy.state === 'dying') {
      brake(actor, kind);
      if (enemy.ticks < ENEMY_DYING_TICKS) return;
      world.despawn(entity);
      world.emit(EnemyVanished, { kind: kind.name, x: position.x, y: position.y });
    } else if (status.stunned > 0) brake(actor, kind);
    else {
      think(actor, kind);
      if (enemy.state !== 'hurt') touchHero(actor, kind);
    }
  });
}

function recoil(world: World, entity: Entity, push: number, fatal: boolean): void {
  const enemy = world.get(entity, Enemy);
  const body = world.get(entity, Body);
  const kind = kindNamed(enemy.kind);
  enter(enemy, fatal ? 'dying' : 'hurt');
  // A short throw, so that the next swing of the three still reaches.
  body.vx = push * (fatal ? 110 : 45);
  body.vy = kind.flies ? 0 : fatal ? -150 : -50;
  if (!fatal) return;
  body.layer = 0;
  world.resource(Score).enemies += kind.score;
  const { x, y } = world.get(entity, Position);
  world.emit(EnemyDefeated, { kind: kind.name, x, y, points: kind.score });
}

export const enemies: Feature = {
  things: ENEMY_KINDS.map(spawnerOf),
  rules: definePlugin('enemies', [physics], (world) => {
    world.system('think', runEnemies);
    world.on(Damaged, ({ entity, push, fatal, cause }) => {
      if (world.has(entity, Enemy) && (fatal || cause !== 'burn')) recoil(world, entity, push, fatal);
    });
    world.on(Crushed, ({ entity }) => {
      if (world.has(entity, Enemy)) harm(world, entity, { amount: Infinity, cause: 'prop', push: 0 });
    });
  }),
};
