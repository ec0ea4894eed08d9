// Everything that a view may use. It can read the world and never write it.
import type { View, WorldReader } from '@lostgame/engine';
import type { Stage } from '@lostgame/engine/render';
import type { GameAudio } from '../../platform/audio/sounds';
import type { GameInput } from '../../platform/controls';
import type { GameMessages } from '../../platform/language/languages';
import type { Level } from '../../rules/level/level';
import type { Art, Layers } from '../effects/art';
import type { Effects } from '../effects/effects';
import type { AimedPath } from './aimed-path';
import type { Finale } from './finale';

/** What the page lends to a level's views. */
export interface ViewServices {
  readonly input: GameInput;
  readonly audio: GameAudio;
  readonly messages: GameMessages;
  /** Runs time at this share of its usual speed. */
  readonly setPace: (pace: number) => void;
  /** Read every frame, so a change made while paused applies at once. */
  readonly comfort: () => { readonly screenShake: boolean; readonly reducedMotion: boolean };
}

/** A line of the story, spoken in play. */
export interface Remark {
  readonly speaker: 'wren' | 'pip';
  /** Undefined until the text has been fetched. */
  words(): string | undefined;
  onSaid(): void;
}

/** What the campaign has to say of a level, in the player's language. */
export interface LevelWords {
  readonly levelName: () => string;
  /** The name of what a perfect run helps to open, if anything. */
  readonly perfectOpens: () => string | undefined;
  /** What is said as the level starts, or as a star is lit. */
  readonly remarkAt?: (moment: 'start' | 'star') => Remark | undefined;
  /** How much of his light Pip has left, from 0 to 1. All of it by default. */
  readonly pipLight?: number;
}

/** Why a run is on screen. A quick `retry` has no title, and an `excerpt` of a replay has no hints either. */
export type Occasion = 'play' | 'retry' | 'excerpt';

export interface ViewContext extends ViewServices, LevelWords {
  readonly occasion: Occasion;
  readonly view: View;
  readonly world: WorldReader;
  readonly level: Level;
  readonly stage: Stage;
  readonly art: Art;
  readonly layers: Layers;
  readonly effects: Effects;
  /** This frame's aim line, or undefined while she is not aiming. */
  readonly aimed: () => AimedPath | undefined;
  /** The shot that is about to pass or perfect the level, if any. */
  readonly finale: () => Finale | undefined;
}

/** A part of the presentation. It adds its handlers and systems to the context's view. */
export type ViewPlugin = (context: ViewContext) => void;
