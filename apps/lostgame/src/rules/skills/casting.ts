// Bolt, Magnet and Rewind. The level says which of them the hero has.
import {
  Ball,
  defineEvent,
  definePlugin,
  type Entity,
  hypot,
  NO_ENTITY,
  Platformer,
  Position,
  type World,
  type WorldReader,
} from '@lostgame/engine';
import { Controls } from '../controls';
import { Aim, nearestFormation } from '../hero/aim';
import { heroRules } from '../hero/movement';
import type { SkillName } from '../level/level';
import { Status } from '../state/health';
import { begin, Hero, heroOf } from '../state/hero';
import { Skills } from '../state/mana';
import { CurrentLevel, Run } from '../state/run';
import { Formation } from '../things/formation-state';
import { fire } from '../things/projectiles';
import type { Feature } from '../things/thing';
import { AIM, SKILLS } from '../tuning';

/** px/s. */
const BOLT_SPEED = 380;
/** How far above her centre Bolt flies: high enough for a hovering formation, low enough for a crawler. */
const BOLT_HEIGHT = 3;
/** Magnet sets a formation down at this share of the pickaxe's reach. */
const MAGNET_REST = 0.65;

export const SkillUsed = defineEvent<{ readonly skill: SkillName; readonly x: number; readonly y: number }>(
  'SkillUsed',
);
export const SkillRefused = defineEvent<{ readonly reason: 'mana' | 'target' }>('SkillRefused');
export const SkillSwitched = defineEvent('SkillSwitched');

export function chosenSkill(world: WorldReader): SkillName | undefined {
  return world.resource(CurrentLevel).skills[world.resource(Skills).chosen];
}

/** The formation that Magnet would pull now, or NO_ENTITY. */
export function magnetTarget(world: WorldReader): Entity {
  return nearestFormation(world, heroOf(world), SKILLS.magnetRange, Infinity);
}

function pay(world: World, skill: SkillName): boolean {
  const skills = world.resource(Skills);
  if (skills.mana < SKILLS.cost[skill]) {
    world.emit(SkillRefused, { reason: 'mana' });
    return false;
  }
  skills.mana -= SKILLS.cost[skill];
  const { x, y } = world.get(heroOf(world), Position);
  world.emit(SkillUsed, { skill, x, y });
  return true;
}

function castBolt(world: World, entity: Entity): void {
  if (!pay(world, 'bolt')) return;
  const input = world.input(Controls);
  const { x, y } = world.get(entity, Position);
  const facing = input.axis('left', 'right') || world.get(entity, Platformer).facing;
  const [vx, vy] = input.held('up') ? [0, -BOLT_SPEED] : [facing * BOLT_SPEED, 0];
  fire(world, 'bolt', x, y - BOLT_HEIGHT, vx, vy, 15);
  begin(world.get(entity, Hero), 'cast');
}

function castMagnet(world: World, entity: Entity): void {
  const target = magnetTarget(world);
  if (target === NO_ENTITY) world.emit(SkillRefused, { reason: 'target' });
  else if (pay(world, 'magnet')) {
    world.get(entity, Aim).target = target;
    begin(world.get(entity, Hero), 'magnet');
  }
}

function pull(world: World, entity: Entity): void {
  const hero = world.get(entity, Hero);
  const { target } = world.get(entity, Aim);
  const ball = world.get(target, Ball);
  const from = world.get(target, Position);
  const to = world.get(entity, Position);
  const dx = to.x - from.x;
  const dy = to.y - BOLT_HEIGHT - from.y;
  const distance = hypot(dx, dy);
  const letGo = !world.input(Controls).held('skill') && hero.ticks >= SKILLS.shortestTicks;
  const ends = ball.ghost || letGo || distance <= AIM.reach * MAGNET_REST || distance > 1.5 * SKILLS.magnetRange;
  // It stops where the pull ends, so that a player can place it.
  const speed = ends ? 0 : SKILLS.magnetSpeed / distance;
  Object.assign(ball, { vx: dx * speed, vy: dy * speed });
  Object.assign(world.get(target, Formation), { banks: 0, relays: 0 });
  world.get(entity, Platformer).facing = dx > 0 ? -1 : 1;
  if (ends) begin(hero, 'free');
}

function useSkills(world: World): void {
  const entity = heroOf(world);
  const { action } = world.get(entity, Hero);
  const input = world.input(Controls);
  const granted = world.resource(CurrentLevel).skills;
  const skills = world.resource(Skills);
  const oneCast = granted.reduce((dearest, skill) => Math.max(dearest, SKILLS.cost[skill]), 0);
  if (skills.mana < oneCast && world.time % SKILLS.creepTicks === 0) skills.mana++;
  if (input.pressed('switch') && granted.length > 1) {
    skills.chosen = (skills.chosen + 1) % granted.length;
    world.emit(SkillSwitched, undefined);
  }
  if (action === 'magnet') pull(world, entity);
  const able = (action === 'free' || action === 'shoot') && world.get(entity, Status).stunned === 0;
  if (!able || !input.pressed('skill')) return;
  if (chosenSkill(world) === 'bolt') castBolt(world, entity);
  else if (chosenSkill(world) === 'magnet') castMagnet(world, entity);
}

function wantsRewind(world: World): boolean {
  const skills = world.resource(Skills);
  const input = world.input(Controls);
  const continues = world.rewinding && (input.held('skill') || skills.rewindTicks < SKILLS.shortestTicks);
  const asked = input.pressed('skill') && chosenSkill(world) === 'rewind' && world.resource(Run).phase === 'playing';
  const rewinds = continues || (asked && pay(world, 'rewind'));
  skills.rewindTicks = rewinds ? (continues ? skills.rewindTicks : 0) + 1 : 0;
  return rewinds;
}

export const skills: Feature = {
  rules: definePlugin('skills', [heroRules], (world) => {
    world.system('think', useSkills);
    if (!world.resource(CurrentLevel).skills.includes('rewind')) return;
    world.allowRewind({ ticks: SKILLS.rewindTicks, every: SKILLS.rewindSpeed, when: wantsRewind });
  }),
};
