import {
  type AnyComponent,
  defineComponent,
  type Entity,
  hypot,
  NO_ENTITY,
  Position,
  type WorldReader,
} from '@lostgame/engine';

/**
 * What the hero is busy with. In `free` she runs and jumps; `ready` is a press that may yet be a tap or an aim.
 * As a `ball` she flies with Pip.
 */
export type HeroAction =
  | 'start'
  | 'free'
  | 'swing'
  | 'ready'
  | 'aim'
  | 'shoot'
  | 'cast'
  | 'magnet'
  | 'ball'
  | 'hurt'
  | 'fallen'
  | 'dying'
  | 'cheer';

export interface HeroFields {
  action: HeroAction;
  /** Ticks since the action began. */
  ticks: number;
  /** Where she returns after a fall. */
  safeX: number;
  safeY: number;
  /** World times of her last take-off, landing and find, which her pose follows. */
  jumpedAt: number;
  landedAt: number;
  collectedAt: number;
}

const LONG_AGO = -1000;

export const Hero = defineComponent<HeroFields>('Hero', {
  action: 'start',
  ticks: 0,
  safeX: 0,
  safeY: 0,
  jumpedAt: LONG_AGO,
  landedAt: LONG_AGO,
  collectedAt: LONG_AGO,
});

/** Every run has exactly one. */
export function heroOf(world: WorldReader): Entity {
  return world.first(Hero);
}

export function begin(hero: HeroFields, action: HeroAction): void {
  hero.action = action;
  hero.ticks = 0;
}

/** Whether she is in the level and can be noticed, hurt or rewarded. */
export function isPresent({ action }: Readonly<HeroFields>): boolean {
  return action !== 'fallen' && action !== 'dying' && action !== 'cheer';
}

/** The nearest entity with the component within `range` pixels of the hero, or NO_ENTITY. */
export function nearHero(world: WorldReader, component: AnyComponent, range: number): Entity {
  const from = world.get(heroOf(world), Position);
  const { x, y } = world.columns(Position);
  let nearest = NO_ENTITY;
  let least = range;
  for (const row of world.rows(component)) {
    const distance = hypot(x[row] - from.x, y[row] - from.y);
    if (distance >= least) continue;
    least = distance;
    nearest = world.entityAt(row);
  }
  return nearest;
}
