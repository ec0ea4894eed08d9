// What a level is drawn with, and on.
import type { Animation, Sheet } from '@lostgame/engine';
import type { Font, Frame, Layer } from '@lostgame/engine/render';

export interface Art {
  /** The hero, pickups, effects and the first theme's enemies. */
  readonly actors: Sheet<Frame>;
  /** The atlases that may hold an enemy or its shot: `actors`, then those that the level needs. */
  readonly cast: readonly Sheet<Frame>[];
  readonly hud: Sheet<Frame>;
  /** The theme's own crates, lift, platforms and the like. */
  readonly props: Sheet<Frame>;
  /** The hero's animations and portraits in a helmet from the shop. */
  readonly helmet?: Sheet<Frame>;
  /** Pip's trail from the shop. */
  readonly trail?: Animation<Frame>;
  readonly font: Font;
  /** For key caps: alone, the other font's X, C and V pass for H, O and Y. */
  readonly keyFont: Font;
}

/** Back to front. False walls are drawn over `actors`, and so hide treasure; only `props` is lit. */
export interface Layers {
  readonly glow: Layer;
  readonly props: Layer;
  readonly pickups: Layer;
  readonly actors: Layer;
  readonly effects: Layer;
  /** Words and marks in the world. */
  readonly labels: Layer;
  /** Washes over the whole world. */
  readonly veil: Layer;
  /** The HUD's panels, which fade as one. */
  readonly panels: Layer;
  /** All else that is fixed to the screen. */
  readonly hud: Layer;
}

/** A frame from whichever atlas of the cast has the animation. */
export function castFrame({ cast, actors }: Art, animation: string, seconds: number): Frame {
  return (cast.find((sheet) => sheet.has(animation)) ?? actors).frame(animation, seconds);
}
