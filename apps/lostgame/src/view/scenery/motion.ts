// Scenery keeps no state: where each moving thing is follows from the time alone, so the view and the painter agree.
import { BAND_WIDTH, type Backdrop, type BackdropSprite, VIEW } from './backdrops';
import { roll, wrap } from './chance';
import type { SceneryLight } from './decoration';
import type { MoteLook } from './theme-looks';

/** Backdrop sprites wrap round this many pixels outside the view, where the jump cannot be seen. */
const WRAP_MARGIN = 100;

/** A backdrop sprite's x on screen, for a camera whose left side is at `left`. */
export function spriteScreenX(backdrop: Backdrop, sprite: BackdropSprite, left: number, seconds: number): number {
  const x = backdrop.x + sprite.x + sprite.driftX * seconds - left * backdrop.parallaxX;
  return wrap(x + WRAP_MARGIN, BAND_WIDTH) - WRAP_MARGIN;
}

/** A backdrop sprite's y on screen, for a camera whose top is at `top`. */
export function spriteScreenY(backdrop: Backdrop, sprite: BackdropSprite, top: number, seconds: number): number {
  return backdrop.y + sprite.y + Math.sin(seconds * 0.4 + sprite.phase) * sprite.bob - top * backdrop.parallaxY;
}

/** A slow, slight waver about 1, by which a light's strength is multiplied. */
export function flicker(light: SceneryLight, seconds: number): number {
  return 1 + 0.05 * Math.sin(seconds * 2.3 + light.x) + 0.03 * Math.sin(seconds * 5.9 + light.y);
}

/** Draws a square mote at a point of the world. */
export type DrawMote = (x: number, y: number, size: number, colour: number, alpha: number) => void;

/** Makes a function that visits the motes in a view whose top left corner is at (left, top). */
export function moteField(look: MoteLook, draw: DrawMote): (left: number, top: number, seconds: number) => void {
  const motes = Array.from({ length: look.count }, (_, index) => ({
    index,
    nearness: 0.6 + roll(index, 0, 0) * 0.7,
    pace: 0.5 + roll(index, 1, 0),
    homeX: roll(index, 2, 0) * VIEW.width,
    homeY: roll(index, 3, 0) * VIEW.height,
    colour: look.colours[index % look.colours.length],
  }));
  return (left, top, seconds): void => {
    for (const { index, nearness, pace, homeX, homeY, colour } of motes) {
      const beat = seconds * pace + index;
      const x = homeX + (look.speedX * seconds - left) * nearness + Math.sin(beat * 0.7) * 9;
      const y = homeY + (look.speedY * seconds - top) * nearness + Math.cos(beat * 0.9) * 5;
      const alpha = 0.75 * (1 - look.blink * (0.5 + 0.5 * Math.sin(beat * 1.3)));
      draw(
        Math.round(left + wrap(x, VIEW.width)),
        Math.round(top + wrap(y, VIEW.height)),
        nearness > 1.2 ? 2 : 1,
        colour,
        alpha,
      );
    }
  };
}

/** The size of the `haze` sprite round a light. */
export function hazeScale(light: SceneryLight): number {
  return light.radius > 64 ? 1 : 0.5;
}
