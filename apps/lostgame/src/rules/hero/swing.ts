// The pickaxe as a weapon: three swings on the ground and three directions in the air.

import {
  applyImpulse,
  Body,
  defineComponent,
  defineEvent,
  type Entity,
  HitBox,
  hypot,
  massOf,
  Platformer,
  Position,
  RigidBody,
  Terrain,
  type World,
} from '@lostgame/engine';
import { Controls } from '../controls';
import { Flight, knock } from '../state/flight';
import { isOnSpikes } from '../state/hazards';
import { Health, harm } from '../state/health';
import { begin, Hero, heroOf } from '../state/hero';
import { gainMana } from '../state/mana';
import { Formation } from '../things/formation-state';
import { FORMATION, LAYER, PICKAXE } from '../tuning';

/** `from` is the tick at which the blow starts to land. The box is measured from her centre, facing right. */
const SWINGS = {
  'attack-1': { ticks: 16, from: 4, damage: 10, x: 15, y: -3, width: 34, height: 30 },
  'attack-2': { ticks: 16, from: 4, damage: 10, x: 15, y: -3, width: 34, height: 30 },
  'attack-3': { ticks: 24, from: 7, damage: 20, x: 16, y: -5, width: 38, height: 36 },
  'air-side': { ticks: 18, from: 3, damage: 15, x: 14, y: 0, width: 36, height: 34 },
  'air-up': { ticks: 18, from: 3, damage: 15, x: 0, y: -18, width: 38, height: 30 },
  'air-down': { ticks: 18, from: 3, damage: 15, x: 0, y: 17, width: 28, height: 26 },
};
const BLOW_TICKS = 7;
const COMBO: readonly SwingName[] = ['attack-1', 'attack-2', 'attack-3'];

export type SwingName = keyof typeof SWINGS;

interface SwingFields {
  name: SwingName;
  /** The side she faced when it began. */
  facing: number;
  /** World times: until when a waiting press counts, and until when the next swing continues the three. */
  pressedUntil: number;
  comboUntil: number;
}

export const Swing = defineComponent<SwingFields>('Swing', {
  name: 'attack-1',
  facing: 1,
  pressedUntil: -1,
  comboUntil: -1,
});

export const Swung = defineEvent<{ readonly name: SwingName; readonly x: number; readonly y: number }>('Swung');
export const BlowLanded = defineEvent<{ readonly x: number; readonly y: number; readonly on: 'enemy' | 'prop' }>(
  'BlowLanded',
);
export const Pogoed = defineEvent<{ readonly ball: Entity; readonly x: number; readonly y: number }>('Pogoed');
export const Bounced = defineEvent<{ readonly x: number; readonly y: number }>('Bounced');

function chooseSwing(world: World, entity: Entity, last: SwingFields): SwingName {
  const input = world.input(Controls);
  if (input.held('up')) return 'air-up';
  if (!world.get(entity, Body).grounded) return input.held('down') ? 'air-down' : 'air-side';
  const next = world.time <= last.comboUntil ? COMBO.indexOf(last.name) + 1 : 0;
  return COMBO[next % COMBO.length];
}

export function startSwing(world: World, entity: Entity): void {
  const swing = world.get(entity, Swing);
  const name = chooseSwing(world, entity, swing);
  const input = world.input(Controls);
  const control = world.get(entity, Platformer);
  const pointer = input.pointer();
  // A click swings toward the pointer, whichever way she runs.
  if (pointer) control.facing = pointer.x < world.get(entity, Position).x ? -1 : 1;
  const facing = (!pointer && input.axis('left', 'right')) || control.facing;
  const comboUntil = world.time + SWINGS[name].ticks + PICKAXE.comboTicks;
  Object.assign(swing, { name, facing, pressedUntil: -1, comboUntil });
  begin(world.get(entity, Hero), 'swing');
  const { x, y } = world.get(entity, Position);
  world.emit(Swung, { name, x, y });
}

function bounce(world: World, entity: Entity, speed = PICKAXE.bounceSpeed): void {
  const { x, y } = world.get(entity, Position);
  const body = world.get(entity, Body);
  if (body.vy <= -speed * 0.8) return;
  body.vy = -speed;
  world.get(entity, Platformer).dashReady = true;
  world.emit(Bounced, { x, y: y + SWINGS['air-down'].y });
}

export function continueSwing(world: World, entity: Entity): void {
  const hero = world.get(entity, Hero);
  const { name, facing } = world.get(entity, Swing);
  const { ticks, from, x, y, width, height } = SWINGS[name];
  const position = world.get(entity, Position);
  if (hero.ticks === from) {
    const mask = LAYER.enemy | LAYER.formation | LAYER.prop | (name === 'air-down' ? LAYER.pip : 0);
    const box = { owner: entity, width, height, offsetX: x * facing, offsetY: y, ticks: BLOW_TICKS, mask };
    world.spawn(Position({ x: position.x + box.offsetX, y: position.y + y }), HitBox(box));
  }
  if (name === 'air-down' && hero.ticks >= from && hero.ticks < from + BLOW_TICKS) {
    const terrain = world.resource(Terrain);
    if ([14, 20, 26].some((below) => isOnSpikes(terrain, position.x, position.y + below))) bounce(world, entity);
  }
  if (hero.ticks >= ticks) begin(hero, 'free');
}

export function landBlow(world: World, target: Entity): void {
  const entity = heroOf(world);
  const { name, facing } = world.get(entity, Swing);
  const from = world.get(entity, Position);
  const { x, y } = world.get(target, Position);
  const downward = name === 'air-down';
  if (downward && world.has(target, Flight)) {
    // The ball stays where it is, so that it can be a stepping stone.
    bounce(world, entity, PICKAXE.pogoSpeed);
    world.emit(Pogoed, { ball: target, x, y });
    return;
  }
  if (world.has(target, Formation)) {
    const distance = hypot(x - from.x, y - from.y) || 1;
    const speed = FORMATION.nudgeSpeed / distance;
    knock(world, target, (x - from.x) * speed, (y - from.y) * speed, 'nudge');
  } else if (world.has(target, RigidBody)) {
    const impulse = massOf(world, target) * PICKAXE.propSpeed;
    if (!downward) applyImpulse(world, target, facing * impulse, -0.35 * impulse, x, y - 4);
    world.hold(3);
    world.emit(BlowLanded, { x, y, on: 'prop' });
  } else {
    if (world.get(target, Health).points <= 0) return;
    const heavy = name === 'attack-3';
    const blow = {
      amount: SWINGS[name].damage,
      push: x < from.x ? -1 : 1,
      status: heavy ? 'stunned' : undefined,
    } as const;
    if (harm(world, target, { ...blow, cause: downward ? 'bounce' : 'pickaxe' })) {
      gainMana(world, PICKAXE.mana);
      world.emit(BlowLanded, { x, y, on: 'enemy' });
    }
    world.hold(heavy ? 6 : 3);
  }
  if (downward) bounce(world, entity);
}
