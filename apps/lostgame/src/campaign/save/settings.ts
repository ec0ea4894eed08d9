import type { Bindings } from '@lostgame/engine/input';
import { DEFAULT_BINDINGS, type GameAction } from '../../platform/controls/bindings';
import { type Assists, NO_ASSISTS } from '../../rules/run/outcome';

/** What the options screen sets. */
export interface Settings {
  /** A language tag, or `null` to follow the browser. */
  readonly language: string | null;
  /** Each from 0 to 1. */
  readonly volume: { readonly master: number; readonly music: number; readonly effects: number };
  readonly bindings: Bindings<GameAction>;
  readonly screenShake: boolean;
  /** `null` follows the system. */
  readonly reducedMotion: boolean | null;
  /** Whether the settings screen is shown at start-up. */
  readonly showAtStartup: boolean;
  readonly assists: Assists;
}

export const DEFAULT_SETTINGS: Settings = {
  language: null,
  volume: { master: 0.8, music: 0.8, effects: 1 },
  bindings: DEFAULT_BINDINGS,
  screenShake: true,
  reducedMotion: null,
  showAtStartup: true,
  assists: NO_ASSISTS,
};
