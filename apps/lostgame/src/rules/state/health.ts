// Health, damage and the three status effects, shared by the hero and enemies.
import { defineComponent, defineEvent, definePlugin, type Entity, Position, type World } from '@lostgame/engine';
import { STATUS } from '../tuning';

export const Health = defineComponent('Health', {
  points: 1,
  max: 1,
  /** Ticks of invincibility left, and how many each hurt grants. */
  invincibleTicks: 0,
  graceTicks: 0,
  /** Nothing hurts it, ever. */
  immune: false,
  /** -1 or 1: the side on which a shield stops blows and bolts. 0 for no shield. */
  shield: 0,
});

/** Ticks left of each effect. */
export const Status = defineComponent('Status', { burning: 0, chilled: 0, stunned: 0 });
export type StatusName = keyof typeof Status.defaults;

export interface Harm {
  readonly amount: number;
  readonly cause:
    | 'pickaxe'
    | 'bounce'
    | 'bolt'
    | 'pip'
    | 'formation'
    | 'prop'
    | 'enemy'
    | 'spikes'
    | 'star'
    | 'edge'
    | 'burn';
  /** Which way it throws the victim: -1, 0 or 1. */
  readonly push: number;
  readonly status?: StatusName;
}

interface Happening {
  readonly entity: Entity;
  readonly x: number;
  readonly y: number;
}

/** `amount` is the health really lost. */
export const Damaged = defineEvent<Happening & Harm & { readonly fatal: boolean }>('Damaged');
export const Healed = defineEvent<Happening & { readonly amount: number }>('Healed');
export const Blocked = defineEvent<Happening & Pick<Harm, 'cause'>>('Blocked');
export const Afflicted = defineEvent<Happening & { readonly status: StatusName }>('Afflicted');

function happeningTo(world: World, entity: Entity): Happening {
  const { x, y } = world.get(entity, Position);
  return { entity, x, y };
}

export function afflict(world: World, entity: Entity, name: StatusName, ticks = STATUS.ticks[name]): void {
  const status = world.get(entity, Status);
  status[name] = Math.max(status[name], ticks);
  if (name === 'chilled') status.burning = 0;
  if (name === 'burning') status.chilled = 0;
  world.emit(Afflicted, { ...happeningTo(world, entity), status: name });
}

/** Hurts the target unless it is dead, invincible or shielded. The edge of space ignores passing invincibility. */
export function harm(world: World, target: Entity, blow: Harm): boolean {
  if (!world.has(target, Health)) return false;
  const health = world.get(target, Health);
  if (health.points <= 0 || health.immune || (health.invincibleTicks > 0 && blow.cause !== 'edge')) return false;
  if (health.shield !== 0 && blow.push === -health.shield && ['pickaxe', 'bolt', 'pip'].includes(blow.cause)) {
    world.emit(Blocked, { ...happeningTo(world, target), cause: blow.cause });
    return false;
  }
  const amount = Math.min(blow.amount, health.points);
  health.points -= amount;
  health.invincibleTicks = health.graceTicks;
  const fatal = health.points === 0;
  if (fatal) world.add(target, Status());
  else if (blow.status) afflict(world, target, blow.status);
  world.emit(Damaged, { ...happeningTo(world, target), ...blow, amount, fatal });
  return true;
}

/** Restores health and puts out fire. False if there was nothing to restore. */
export function heal(world: World, target: Entity, points: number): boolean {
  const health = world.get(target, Health);
  const amount = Math.min(points, health.max - health.points);
  if (amount <= 0 || health.points <= 0) return false;
  health.points += amount;
  world.get(target, Status).burning = 0;
  world.emit(Healed, { ...happeningTo(world, target), amount });
  return true;
}

function wearOff(world: World): void {
  const { invincibleTicks } = world.columns(Health);
  const { burning, chilled, stunned } = world.columns(Status);
  const burnt: Entity[] = [];
  for (const row of world.rows(Health, Status)) {
    if (invincibleTicks[row] > 0) invincibleTicks[row]--;
    if (chilled[row] > 0) chilled[row]--;
    if (stunned[row] > 0) stunned[row]--;
    if (burning[row] > 0 && --burning[row] % STATUS.burnEvery === 0) burnt.push(world.entityAt(row));
  }
  for (const entity of burnt) harm(world, entity, { amount: STATUS.burnDamage, cause: 'burn', push: 0 });
}

export const healthRules = definePlugin('health', [], (world) => world.system('begin', wearOff));
