// What a screen is, and what it is given to work with.
import type { ControlEvent } from '@lostgame/engine/input';
import type { Effect, Label, Screen, Ui } from '@lostgame/ui';
import type { Store } from '../../campaign';
import type { Save } from '../../campaign/save';
import type { LevelId } from '../../campaign/stages';
import type { GameAudio, Track } from '../../platform/audio/sounds';
import type { GameAction, GameInput } from '../../platform/controls';
import type { GameMessages } from '../../platform/language/languages';
import type { Story } from '../../platform/language/story-text';
import type { Persistence } from '../../platform/persistent-storage';
import type { Preloader } from './preload';
import type { Play, ReplayUse, Route, Visit } from './routes';

export interface GameScreen extends Screen {
  /** Starts when it shows. Without any, what is playing goes on. */
  readonly music?: Track;
  /** Hears each key and pad button while it is the top screen. True keeps a pad's press from the menus. */
  onControl?(event: ControlEvent<GameAction>): boolean;
  /** The player has looked away: another window, another tab, or the device turned upright. */
  onInterrupt?(): void;
  /** Takes the browser's Back, which otherwise does what Esc does. */
  onBack?(): void;
  /** The player came to it from outside, so the browser's Back leaves the page though the screen has a way back. */
  readonly backLeavesPage?: boolean;
}

/** How the old screen leaves. The new one brings its own entrance. */
export type Exit = 'cut' | 'fade' | 'shatter' | 'iris';

/** The ways from one screen to another. */
export interface Flow {
  go(route: Route, exit?: Exit): Promise<void>;
  /** Flies into `circle` on the present screen. */
  flyInto(circle: Element, route: Route): void;
  /** Flies out to the control that has the focus on the new screen. */
  flyBack(route: Route): void;
  /** Lays a screen over the present one. */
  cover(route: Route): Promise<void>;
  uncover(exit?: Effect): void;
  /** Plays a level of the campaign. */
  play(level: LevelId, exit: Exit, replay?: ReplayUse): void;
  /** Plays any level outside the campaign. */
  visit(visit: Visit, exit: Exit): void;
  /** Starts the level on screen again: a gallery through `exit`, and a chamber or a boss at once. */
  retry(play: Play, exit: Exit): void;
}

export interface Menus {
  readonly ui: Ui;
  readonly flow: Flow;
  readonly messages: GameMessages;
  readonly t: GameMessages['t'];
  readonly save: Save;
  readonly persistence: Persistence;
  readonly audio: GameAudio;
  readonly input: GameInput;
  readonly pictures: Preloader;
  /** The coin store, then the platform's if it has one. */
  readonly stores: readonly Store[];
  /** Fetches the story's text in the language in use. */
  loadStory(): Promise<Story>;
  notify(text: Label): void;
}
