import { defineComponent } from '../core/component';

/** How an entity looks. It is only data, so it works headless and rewinds; `drawSprites` puts it on screen. */
export const Sprite = /* @__PURE__ */ defineComponent('Sprite', {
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
});
