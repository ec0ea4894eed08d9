import { defineComponent } from '../core/component';
import type { Entity } from '../core/entity';
import { TICK_SECONDS } from '../core/schedule';
import type { World } from '../core/world';
import type { WorldReader } from '../core/world-reader';
import { findAnimation } from './find-animation';
import type { Sheet } from './sheet';

/** How an entity looks. It is only data, so it works headless and rewinds; `drawSprites` puts it on screen. */
export const Sprite = /* @__PURE__ */ defineComponent(
  'Sprite',
  {
    /** A sheet's animation; nothing is drawn while it is empty. */
    animation: '',
    /** The sheet to take it from, such as `hero` for `art/hero.json`. Needed only if several sheets have the animation. */
    sheet: '',
    /** The `world.time` at which the animation began. */
    startTick: 0,
    flipX: false,
    /** Radians, clockwise about the pivot. */
    rotation: 0,
    scale: 1,
    /** 0xRRGGBB, multiplied in. */
    tint: 0xffffff,
    alpha: 1,
    /** An index into the layers given to `drawSprites`. */
    layer: 0,
  },
  { times: ['startTick'] },
);

/** Plays an animation from its start, unless it is playing already. So it can be called in every tick. */
export function playAnimation(world: World, entity: Entity, animation: string): void {
  const sprite = world.get(entity, Sprite);
  if (sprite.animation === animation) return;
  sprite.animation = animation;
  sprite.startTick = world.time;
}

/**
 * Whether an entity's animation has played through since its `startTick`: to its end, or once round if it loops. It
 * stays true until another starts, and is false for a sprite with no animation. `sheets` are as for `drawSprites`.
 */
export function hasAnimationEnded(world: WorldReader, entity: Entity, sheets: Sheet | readonly Sheet[]): boolean {
  const { animation, sheet, startTick } = world.get(entity, Sprite);
  if (animation === '') return false;
  return findAnimation([...new Set([sheets].flat())], sheet, animation).hasEnded(
    (world.time - startTick) * TICK_SECONDS,
  );
}
