// Everything that a feature's view may use. It can read the world and never write it.
import type { Sheet, View, WorldReader } from '@lostgame/engine';
import type { Font, Frame, Layer, Stage } from '@lostgame/engine/render';
import type { Level } from '../../rules/level/level';
import type { ShotTrace } from '../../rules/things/destination';
import type { PlayServices } from '../../screens/run/contract';
import type { Effects } from '../effects/effects';

export interface Art {
  /** The hero, pickups, effects and stage 1's enemies. */
  readonly actors: Sheet<Frame>;
  /** The atlases that may hold an enemy or its shot: `actors`, then those of the stages so far. */
  readonly cast: readonly Sheet<Frame>[];
  readonly hud: Sheet<Frame>;
  /** The stage's own crates, lift, platforms and the like. */
  readonly props: Sheet<Frame>;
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

export interface ViewContext extends Pick<PlayServices, 'audio' | 'messages' | 'input' | 'comfort'> {
  readonly view: View;
  readonly world: WorldReader;
  readonly level: Level;
  readonly stage: Stage;
  readonly art: Art;
  readonly layers: Layers;
  readonly effects: Effects;
  /** This frame's aim line, or undefined while she is not aiming. */
  readonly aimed: () => ShotTrace | undefined;
}

/** A feature's presentation: it adds its handlers and systems to the context's view. */
export type ViewPlugin = (context: ViewContext) => void;

/** A frame from whichever atlas of the cast has the animation. */
export function castFrame({ cast, actors }: Art, animation: string, seconds: number): Frame {
  return (cast.find((sheet) => sheet.has(animation)) ?? actors).frame(animation, seconds);
}
