// The round that every enemy follows: patrol, notice, telegraph, attack and recover.
import {
  approach,
  Body,
  Crushed,
  definePlugin,
  type Entity,
  type Plugin,
  Position,
  physics,
  Terrain,
  type World,
} from '@lostgame/engine';
import { number, whole } from '../level/properties';
import { Damaged, Health, harm, Status } from '../state/health';
import { Hero, heroOf, isPresent } from '../state/hero';
import { CurrentLevel, Score } from '../state/run';
import { Guard } from '../things/guard';
import { NO_CHANNEL } from '../things/star-state';
import { defineThing, standingAt, type Thing } from '../things/thing';
import { ALWAYS_SEEN, ENEMY_SCALE, HERO, LAYER, STATUS, TILE } from '../tuning';
import { BallSense } from './ball-sense';
import {
  type Actor,
  Enemy,
  EnemyAttacked,
  EnemyDefeated,
  type EnemyFields,
  type EnemyKind,
  EnemyNoticed,
  EnemyPhaseBegan,
  EnemyTelegraphed,
  EnemyVanished,
  enter,
  type Phase,
} from './enemy';

const NOTICE_TICKS = 22;
const HURT_TICKS = 16;
export const ENEMY_DYING_TICKS = 34;
/** px/s lost each tick by an enemy that is not trying to move. */
const BRAKING = 9;
/** Pixels trimmed from each side of its box before it counts as touching the hero. */
const MERCY = 3;
/** Beyond this many pixels from the hero, well off screen, a patrolling enemy stands still. */
const WAKING_DISTANCE = 560;

/** The kinds of enemy in a world, by name. */
type Kinds = Readonly<Record<string, EnemyKind>>;

/** The enemy as a thing that a level can place. */
export function enemyThing({ name, width, height, health, flies, state = [] }: EnemyKind): Thing {
  return defineThing({
    kind: name,
    icon: `${name}/idle`,
    /** `range` is in tiles either side; `facing` is -1 or 1. With a `channel` it guards the gates on that. */
    properties: { range: number(4, 0, 250), facing: number(-1, -1, 1, 2), channel: whole(NO_CHANNEL, 0, 9999) },
    spawn(world, at, { range, facing, channel }) {
      const { x, y } = flies ? at : standingAt(at, height);
      if (world.resource(Terrain).overlapsSolid(x, y, width, height)) throw new Error('it overlaps rock');
      world.spawn(
        Position({ x, y }),
        Body({ width, height, layer: LAYER.enemy, gravity: flies ? 0 : undefined, dropThrough: flies, pushSpeed: 0 }),
        Enemy({ kind: name, facing: facing < 0 ? -1 : 1, homeX: x, homeY: y, range: range * TILE }),
        Health({ points: health, max: health }),
        Status(),
        BallSense(),
        ...state,
        ...(channel === NO_CHANNEL ? [] : [Guard({ channel, postY: y })]),
      );
    },
  });
}

/** The phases that have begun at this health. They follow from health alone, so a rewind takes them back too. */
function phasesAt({ phases = [] }: EnemyKind, health: number): Phase[] {
  return phases.filter((phase) => health <= phase.health);
}

/** The kind, with the tactics of the phase that this enemy is in. */
function inPhase(world: World, entity: Entity, kind: EnemyKind): EnemyKind {
  if (!kind.phases) return kind;
  return Object.assign({}, kind, ...phasesAt(kind, world.get(entity, Health).points), { health: kind.health });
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

function runEnemies(world: World, kinds: Kinds): void {
  const hero = world.get(heroOf(world), Position);
  const scale = ENEMY_SCALE[world.resource(CurrentLevel).difficulty];
  world.each([Enemy, Position, Body, Status], (enemy, position, body, status, entity) => {
    if (
      enemy.state === 'patrol' &&
      Math.max(Math.abs(position.x - hero.x), Math.abs(position.y - hero.y)) > WAKING_DISTANCE
    ) {
      body.vx = 0;
      if (body.gravity === 0) body.vy = 0;
      return;
    }
    const kind = inPhase(world, entity, kinds[enemy.kind]);
    const pace = scale.pace * (status.chilled > 0 ? STATUS.chilledSpeedScale : 1);
    const actor = { world, entity, enemy, position, body, hero, pace, damage: Math.round(kind.damage * scale.damage) };
    enemy.ticks++;
    if (kind.shielded) world.get(entity, Health).shield = status.stunned > 0 ? 0 : enemy.facing;
    if (enemy.state === 'dying') {
      brake(actor, kind);
      if (enemy.ticks < ENEMY_DYING_TICKS) return;
      world.despawn(entity);
      world.emit(EnemyVanished, { kind: kind.name, x: position.x, y: position.y });
    } else if (status.stunned > 0) brake(actor, kind);
    else {
      if (!kind.playBall?.(actor)) (kind.think ?? think)(actor, kind);
      if (enemy.state !== 'hurt') touchHero(actor, kind);
    }
  });
}

function recoil(world: World, entity: Entity, kind: EnemyKind, push: number, fatal: boolean): void {
  const enemy = world.get(entity, Enemy);
  const body = world.get(entity, Body);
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

function announcePhases(world: World, entity: Entity, kind: EnemyKind, lost: number): void {
  const { points } = world.get(entity, Health);
  const { x, y } = world.get(entity, Position);
  for (let phase = phasesAt(kind, points + lost).length + 1; phase <= phasesAt(kind, points).length; phase++) {
    world.emit(EnemyPhaseBegan, { kind: kind.name, entity, x, y, phase });
  }
}

export function enemyRules(list: readonly EnemyKind[]): Plugin {
  const kinds: Kinds = Object.fromEntries(list.map((kind) => [kind.name, kind]));
  return definePlugin('enemies', [physics], (world) => {
    world.system('think', function moveEnemies(): void {
      runEnemies(world, kinds);
    });
    world.on(Damaged, ({ entity, amount, push, fatal, cause }) => {
      if (!world.has(entity, Enemy)) return;
      const kind = kinds[world.get(entity, Enemy).kind];
      if (fatal || cause !== 'burn') recoil(world, entity, kind, push, fatal);
      if (!fatal) announcePhases(world, entity, kind, amount);
    });
    world.on(Crushed, ({ entity }) => {
      if (world.has(entity, Enemy)) harm(world, entity, { amount: Infinity, cause: 'prop', push: 0 });
    });
  });
}
