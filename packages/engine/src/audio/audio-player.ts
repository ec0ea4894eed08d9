import type { EffectHandle, EffectOptions } from './effects';

/** A volume control. `master` scales the other two. */
export type Bus = 'master' | 'music' | 'effects';

/** What the player is doing, for tests and debug overlays. */
export interface AudioStatus<Track extends string = string> {
  /** The piece that is sounding, leaving aside one that is fading out. */
  readonly music: Track | null;
  /** 2 during a cross-fade, and never more. */
  readonly musicVoices: number;
  /** Effects that are sounding. */
  readonly effectVoices: number;
  /** Root mean square of the last 40 ms or so of output, from 0 to 1. */
  readonly level: number;
  /** The pieces that are held decoded in memory. */
  readonly decoded: readonly Track[];
}

/** A game's sound. Every method is safe to call at any time: before loading, while blocked, or with no device. */
export interface AudioPlayer<Track extends string = string, Effect extends string = string> {
  /** Settles when the effects are decoded or have failed. It never rejects. */
  readonly ready: Promise<void>;
  /** True while the browser waits for a gesture, or the system has taken the output away. */
  readonly blocked: boolean;
  /** Calls `listener` whenever `blocked` changes, until the returned function is called. */
  onBlockedChange(listener: (blocked: boolean) => void): () => void;
  /** Asks the browser for sound. Call it in a click handler; any key, click or tap on the page does the same. */
  unlock(): void;
  /** Cross-fades to a piece over `fade` seconds (default 0.6), loading it if need be. The current piece plays on. */
  playMusic(track: Track, options?: { readonly fade?: number }): void;
  /** Fades the music out over `fade` seconds (default 0.4). A piece that has not started never will. */
  stopMusic(options?: { readonly fade?: number }): void;
  /** Decodes a piece ahead of need. The last two such pieces are kept until they are played. It never rejects. */
  preloadMusic(track: Track): Promise<void>;
  /** Lowers the music to `level` (0 to 1) for `seconds`, or until the returned function is called. The lowest wins. */
  duck(level: number, seconds?: number): () => void;
  /** Lets the first `count` of a piece's layers be heard, over `fade` seconds (default 1). It holds for later pieces too. */
  setMusicLayers(count: number, options?: { readonly fade?: number }): void;
  /** Dulls the music, from 0, clear, to 1, as if through a wall. Effects stay clear. */
  muffleMusic(amount: number): void;
  /** Adds the effects of `<name>.json` to those of `effects.json`, once, and keeps them. It never rejects. */
  loadEffects(name: string): Promise<void>;
  /** Plays an effect now, or drops it if it cannot sound now. */
  play(effect: Effect, options?: EffectOptions): EffectHandle;
  /** Ends every effect, looping ones too. */
  stopEffects(): void;
  /** Sets a bus from a slider position, 0 to 1. The gain is its square, which the ear hears as even steps. */
  setVolume(bus: Bus, volume: number): void;
  /** Pauses all sound until the returned function is called. After several calls, each must be undone. */
  suspend(): () => void;
  /** Reads what is sounding. */
  status(): AudioStatus<Track>;
  /** Stops everything, frees the decoded files and removes the page listeners. */
  dispose(): void;
}
