import {
  defineComponent,
  defineEvent,
  definePlugin,
  type Entity,
  Position,
  Sensor,
  sensors,
  Touched,
  type World,
} from '@lostgame/engine';
import type { Level } from '../level/level';
import { heal } from '../state/health';
import { Hero, heroOf, isPresent } from '../state/hero';
import { gainMana } from '../state/mana';
import { Run, Score } from '../state/run';
import { LAYER, PICKUPS, SCORE } from '../tuning';
import { defineThing, type Thing } from './thing';

export const RELICS = 3;

export function relicsIn({ things }: Level): number {
  return things.filter(({ kind }) => kind === 'relic').length;
}

export interface PickupFields {
  kind: 'coin' | 'health' | 'mana' | 'relic';
  /** Which of the level's relics it is, from 0. */
  index: number;
}

export const Pickup = defineComponent<PickupFields>('Pickup', { kind: 'coin', index: 0 });
export const PickupTaken = defineEvent<Readonly<PickupFields> & { readonly x: number; readonly y: number }>(
  'PickupTaken',
);

/** False when she has no use for it, which leaves it there for later. */
function apply(world: World, hero: Entity, { kind, index }: PickupFields): boolean {
  if (kind === 'health') return heal(world, hero, PICKUPS.health);
  if (kind === 'mana') return gainMana(world, PICKUPS.mana);
  if (kind === 'coin') world.resource(Run).coins++;
  else world.resource(Run).relics |= 1 << index;
  world.resource(Score).treasure += SCORE[kind];
  return true;
}

const rules = definePlugin('pickups', [sensors], (world) => {
  world.on(Touched, ({ sensor, other }) => {
    if (!world.has(sensor, Pickup) || !isPresent(world.get(heroOf(world), Hero))) return;
    const { kind, index } = world.get(sensor, Pickup);
    if (!apply(world, other, { kind, index })) return;
    const { x, y } = world.get(sensor, Position);
    if (world.has(other, Hero)) world.get(other, Hero).collectedAt = world.time;
    world.despawn(sensor);
    world.emit(PickupTaken, { kind, index, x, y });
  });
});

function definePickup<Kind extends PickupFields['kind']>(
  kind: Kind,
  facts: Pick<Thing, 'mark' | 'icon' | 'keepClear'>,
): Thing<Kind> {
  return defineThing({
    kind,
    ...facts,
    rules,
    spawn(world, { x, y }) {
      const kinds = world.columns(Pickup).kind;
      const index = kind === 'relic' ? world.rows(Pickup).filter((row) => kinds[row] === 'relic').length : 0;
      if (index >= RELICS) throw new Error(`a level has at most ${RELICS} relics`);
      world.spawn(
        Position({ x, y }),
        Sensor({ width: 18, height: 18, mask: kind === 'coin' ? LAYER.hero | LAYER.pip : LAYER.hero }),
        Pickup({ kind, index }),
      );
    },
  });
}

export const coin = definePickup('coin', { mark: 'o', icon: 'pickup/coin', keepClear: 'lamps' });
export const healthPickup = definePickup('health', { mark: 'h', icon: 'pickup/health' });
export const manaPickup = definePickup('mana', { mark: 'm', icon: 'pickup/mana' });
export const relic = definePickup('relic', { icon: 'pickup/relic-1', keepClear: 'all' });
