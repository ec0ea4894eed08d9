// A late effect would be wrong, so one that cannot sound now is dropped, never queued.

import type { Recording, Voice, VoiceSettings } from './backend';
import type { EffectEntry } from './manifest';

/** Copies of one effect that start closer than this would only add up to one louder sound. */
const REPEAT_MILLISECONDS = 25;
/** Cutting a waveform dead clicks, so a stopped effect fades for this long. */
const STOP_SECONDS = 0.04;

/** How to play one effect. */
export interface EffectOptions {
  /** From 0 to 1. Default 1. */
  readonly volume?: number;
  /** Speed and pitch, from 0.25 to 4; 2 is an octave up. Default 1. */
  readonly rate?: number;
  /** From -1 (left) to 1 (right). Default 0. */
  readonly pan?: number;
}

/** Controls an effect that was asked for. Calls do nothing once it has ended, or if it was dropped. */
export interface EffectHandle {
  /** Changes the given options while the effect sounds. */
  set(options: EffectOptions): void;
  /** Ends the effect. A looping one sounds until this is called. */
  stop(): void;
}

interface ActiveEffect {
  readonly entry: EffectEntry;
  readonly voice: Voice;
  readonly startedAt: number;
  readonly detune: number;
  options: EffectOptions;
}

const DROPPED: EffectHandle = { set: () => undefined, stop: () => undefined };

/** Limits `value` to a range, and gives `fallback` for a missing value or NaN, on which Web Audio would throw. */
export function within(value: number | undefined, low: number, high: number, fallback: number): number {
  return value === undefined || Number.isNaN(value) ? fallback : Math.min(high, Math.max(low, value));
}

/** Plays effects from sprite recordings, under a cap on voices. */
export class EffectsChannel {
  readonly #maxVoices: number;
  readonly #onUnknown: (name: string) => void;
  #recordings: Recording[] = [];
  readonly #entries = new Map<string, { readonly entry: EffectEntry; readonly recording: Recording }>();
  /** Recordings on their way. While there are any, an unknown effect may be one of theirs. */
  loading = 0;
  /** Oldest first. */
  #sounding: ActiveEffect[] = [];
  #open = false;
  #gain = 1;

  constructor(maxVoices: number, onUnknown: (name: string) => void) {
    this.#maxVoices = maxVoices;
    this.#onUnknown = onUnknown;
  }

  get voices(): number {
    return this.#open ? this.#sounding.length : 0;
  }

  attach(recording: Recording, entries: Readonly<Record<string, EffectEntry>>): void {
    this.#recordings.push(recording);
    for (const [name, entry] of Object.entries(entries)) this.#entries.set(name, { entry, recording });
  }

  play(name: string, options: EffectOptions): EffectHandle {
    if (this.#recordings.length === 0) return DROPPED;
    const { entry, recording } = this.#entries.get(name) ?? {};
    if (!entry && this.loading === 0) this.#onUnknown(name);
    const startedAt = performance.now();
    if (!entry || !recording || !this.#open || !this.#makeRoom(entry, startedAt)) return DROPPED;

    const detune = 2 ** (((Math.random() * 2 - 1) * entry.vary) / 12);
    const voice = recording.play(name, this.#settings(options, detune), () => this.#forget(sound));
    const sound: ActiveEffect = { entry, voice, startedAt, detune, options };
    this.#sounding.push(sound);
    return {
      set: (changes: EffectOptions): void => {
        sound.options = { ...sound.options, ...changes };
        if (this.#sounding.includes(sound)) voice.set(this.#settings(sound.options, detune));
      },
      stop: () => this.#stop(sound),
    };
  }

  stopAll(): void {
    for (const sound of this.#sounding) this.#stop(sound);
  }

  setGain(gain: number): void {
    this.#gain = gain;
    for (const { voice, options, detune } of this.#sounding) voice.set(this.#settings(options, detune));
  }

  /** Closing the channel stops one-shot effects and pauses looping ones. */
  setOpen(open: boolean): void {
    if (open === this.#open) return;
    this.#open = open;
    for (const sound of this.#sounding) {
      if (open) sound.voice.resume();
      else if (sound.entry.loop) sound.voice.pause();
      else this.#stop(sound);
    }
  }

  dispose(): void {
    for (const { voice } of this.#sounding) voice.stop();
    this.#sounding = [];
    for (const recording of this.#recordings) recording.release();
    this.#recordings = [];
  }

  /** The oldest copy of the same effect gives way first, then the oldest effect that does not loop. */
  #makeRoom(entry: EffectEntry, now: number): boolean {
    const copies = this.#sounding.filter((sound) => sound.entry === entry);
    if (copies.some((sound) => now - sound.startedAt < REPEAT_MILLISECONDS)) return false;
    if (copies.length >= entry.voices) this.#stop(copies[0]);
    if (this.#sounding.length < this.#maxVoices) return true;
    const oldest = this.#sounding.find((sound) => !sound.entry.loop);
    if (oldest) this.#stop(oldest);
    return oldest !== undefined;
  }

  #settings({ volume, rate, pan }: EffectOptions, detune: number): VoiceSettings {
    return {
      gain: this.#gain * within(volume, 0, 1, 1),
      rate: detune * within(rate, 0.25, 4, 1),
      pan: within(pan, -1, 1, 0),
    };
  }

  #stop(sound: ActiveEffect): void {
    if (!this.#sounding.includes(sound)) return;
    this.#forget(sound);
    sound.voice.fade(0, STOP_SECONDS);
    setTimeout(() => sound.voice.stop(), STOP_SECONDS * 1000);
  }

  #forget(sound: ActiveEffect): void {
    this.#sounding = this.#sounding.filter((other) => other !== sound);
  }
}
