// Joins the music and effects channels to an output that arrives later, or never. Both channels are open only while
// the output runs and nothing holds the sound.

import type { AudioPlayer, AudioStatus, Bus } from './audio-player';
import type { Backend } from './backend';
import { type EffectHandle, type EffectOptions, EffectsChannel, within } from './effects';
import { loadMusic, type MusicRecording } from './layered-music';
import type { Catalogue } from './manifest';
import { MusicChannel } from './music';

/** What a mixer is made from. */
export interface MixerParts {
  readonly backend: Promise<Backend | null>;
  readonly catalogue: Catalogue;
  readonly maxVoices: number;
  readonly onError: (error: Error) => void;
  readonly onDispose: () => void;
}

/** The player, over any backend. Its functions are fields, so they can be passed around on their own. */
export class Mixer<Track extends string, Effect extends string> implements AudioPlayer<Track, Effect> {
  readonly ready: Promise<void>;
  readonly #parts: MixerParts;
  readonly #opened: Promise<void>;
  readonly #music: MusicChannel<Track>;
  readonly #effects: EffectsChannel;
  readonly #gains: Record<Bus, number> = { master: 1, music: 1, effects: 1 };
  readonly #ducks = new Set<{ level: number }>();
  readonly #holds = new Set<symbol>();
  readonly #listeners = new Set<(blocked: boolean) => void>();
  readonly #reported = new Set<string>();
  readonly #sprites = new Map<string, Promise<void>>();
  #backend: Backend | null = null;
  #muffle = 0;
  #blocked = false;
  #disposed = false;

  constructor(parts: MixerParts) {
    this.#parts = parts;
    this.#music = new MusicChannel((track) => this.#loadMusic(track).catch((cause) => this.#report(cause)));
    this.#effects = new EffectsChannel(parts.maxVoices, (name) => {
      // A loose file that failed has been reported already.
      if (!parts.catalogue.initial.includes(name)) this.#report(`No effect is named "${name}"`);
    });
    this.#opened = parts.backend.catch((cause) => this.#report(cause)).then((backend) => this.#connect(backend));
    this.ready = Promise.all([this.#opened, ...parts.catalogue.initial.map(this.loadEffects)]).then(() => undefined);
  }

  get blocked(): boolean {
    return this.#blocked;
  }

  readonly onBlockedChange = (listener: (blocked: boolean) => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly unlock = (): void => {
    this.#backend?.wake();
  };

  readonly playMusic = (track: Track, { fade = 0.6 }: { fade?: number } = {}): void => {
    this.#music.play(track, fade);
  };

  readonly stopMusic = ({ fade = 0.4 }: { fade?: number } = {}): void => {
    this.#music.stop(fade);
  };

  readonly preloadMusic = (track: Track): Promise<void> => {
    return this.#music.preload(track);
  };

  readonly duck = (level: number, seconds?: number): (() => void) => {
    const duck = { level: within(level, 0, 1, 1) };
    const release = (): void => {
      this.#ducks.delete(duck);
      this.#applyGains();
    };
    this.#ducks.add(duck);
    this.#applyGains();
    if (seconds !== undefined) setTimeout(release, seconds * 1000);
    return release;
  };

  readonly setMusicLayers = (count: number, { fade = 1 }: { fade?: number } = {}): void => {
    this.#music.setLayers(within(count, 0, Infinity, Infinity), fade);
  };

  readonly muffleMusic = (amount: number): void => {
    const muffle = within(amount, 0, 1, 0);
    if (muffle !== this.#muffle) this.#backend?.setMuffle(muffle);
    this.#muffle = muffle;
  };

  readonly loadEffects = (name: string): Promise<void> => {
    const loading =
      this.#sprites.get(name) ??
      this.#loadSprite(name).catch((cause) => {
        this.#sprites.delete(name);
        this.#report(cause);
      });
    this.#sprites.set(name, loading);
    return loading;
  };

  readonly play = (effect: Effect, options: EffectOptions = {}): EffectHandle => {
    return this.#effects.play(effect, options);
  };

  readonly stopEffects = (): void => {
    this.#effects.stopAll();
  };

  readonly setVolume = (bus: Bus, volume: number): void => {
    this.#gains[bus] = within(volume, 0, 1, 1) ** 2;
    this.#applyGains();
  };

  readonly suspend = (): (() => void) => {
    const hold = Symbol('hold');
    this.#holds.add(hold);
    this.#follow();
    return () => {
      this.#holds.delete(hold);
      this.unlock();
      this.#follow();
    };
  };

  readonly status = (): AudioStatus<Track> => {
    return {
      music: this.#music.sounding,
      musicVoices: this.#music.voices,
      effectVoices: this.#effects.voices,
      level: this.#backend?.level() ?? 0,
      decoded: this.#music.decoded,
    };
  };

  readonly dispose = (): void => {
    this.#disposed = true;
    this.#listeners.clear();
    this.#music.dispose();
    this.#effects.dispose();
    this.#backend?.close();
    this.#backend = null;
    this.#follow();
    this.#parts.onDispose();
  };

  #connect(backend: Backend | null): void {
    if (this.#disposed) backend?.close();
    else this.#backend = backend;
    this.#backend?.setMuffle(this.#muffle);
    this.#backend?.onRunningChange(() => this.#follow());
    // Most browsers remember a gesture made while the output was opening, so try to resume at once.
    this.unlock();
    this.#applyGains();
    this.#follow();
  }

  #follow(): void {
    const running = this.#backend?.running ?? false;
    const open = running && this.#holds.size === 0;
    this.#music.setOpen(open);
    this.#effects.setOpen(open);
    const blocked = this.#backend !== null && !running;
    if (blocked === this.#blocked) return;
    this.#blocked = blocked;
    for (const listener of [...this.#listeners]) listener(blocked);
  }

  #applyGains(): void {
    const ducked = Math.min(1, ...[...this.#ducks].map((duck) => duck.level));
    this.#backend?.setMasterGain(this.#gains.master);
    this.#music.setGain(this.#gains.music * ducked);
    this.#effects.setGain(this.#gains.effects);
  }

  async #loadMusic(track: Track): Promise<MusicRecording | null> {
    await this.#opened;
    if (!this.#backend) return null;
    const manifest = await this.#parts.catalogue.music(track);
    return this.#backend && loadMusic(this.#backend, manifest);
  }

  async #loadSprite(name: string): Promise<void> {
    await this.#opened;
    const backend = this.#backend;
    if (!backend) return;
    this.#effects.loading++;
    try {
      const { files, effects } = await this.#parts.catalogue.effects(name);
      const recording = await backend.load(files, effects, 'effects');
      if (this.#disposed) recording.release();
      else this.#effects.attach(recording, effects);
    } finally {
      this.#effects.loading--;
    }
  }

  /** Each problem is told once, since a game may ask for the same sound every frame. */
  #report(cause: unknown): null {
    const error = cause instanceof Error ? cause : new Error(String(cause));
    if (!this.#reported.has(error.message)) this.#parts.onError(error);
    this.#reported.add(error.message);
    return null;
  }
}
