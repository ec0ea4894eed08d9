// At most one piece of music is wanted at a time, and it sounds whenever it is decoded and the output is open. Loading
// and unlocking never start anything themselves, they only check what is wanted, so a piece that was stopped in the
// meantime cannot start late.

import type { MusicRecording, MusicVoice } from './layered-music';

/** Seconds over which a change of volume or ducking is smoothed. */
const GAIN_SECONDS = 0.2;
/** A minute of decoded stereo takes about 23 MB, so few pieces are kept ahead of need. */
export const PRELOADS_KEPT = 2;

interface Slot {
  readonly loading: Promise<void>;
  recording?: MusicRecording;
}

interface Piece<Track> {
  readonly track: Track;
  readonly voice: MusicVoice;
}

/** Plays one piece at a time, plus at most one that is fading out. */
export class MusicChannel<Track extends string> {
  readonly #load: (track: Track) => Promise<MusicRecording | null>;
  readonly #slots = new Map<Track, Slot>();
  #preloaded: Track[] = [];
  #wanted: { track: Track; fadeIn: number } | null = null;
  #current: Piece<Track> | null = null;
  #leaving: Piece<Track> | null = null;
  #leavingTimer: ReturnType<typeof setTimeout> | undefined;
  #open = false;
  #gain = 1;
  #layers = Infinity;

  /** `load` gives null for a piece that cannot be had. */
  constructor(load: (track: Track) => Promise<MusicRecording | null>) {
    this.#load = load;
  }

  get sounding(): Track | null {
    return this.#open ? (this.#current?.track ?? null) : null;
  }

  get voices(): number {
    return Number(this.sounding !== null) + Number(this.#leaving !== null);
  }

  get decoded(): Track[] {
    return [...this.#slots].filter(([, slot]) => slot.recording).map(([track]) => track);
  }

  play(track: Track, fade: number): void {
    if (this.#wanted?.track === track) return;
    // Out of silence a piece starts at full level, so that its first beat is heard.
    this.#wanted = { track, fadeIn: this.sounding === null ? 0 : fade };
    this.#retire(fade);
    this.#request(track);
    this.#startWanted();
  }

  stop(fade: number): void {
    this.#wanted = null;
    this.#retire(fade);
    if (fade <= 0) this.#dropLeaving();
  }

  preload(track: Track): Promise<void> {
    this.#preloaded = [...this.#preloaded.filter((other) => other !== track), track].slice(-PRELOADS_KEPT);
    this.#releaseUnused();
    return this.#request(track).loading;
  }

  setGain(gain: number): void {
    if (gain === this.#gain) return;
    this.#gain = gain;
    this.#current?.voice.fade(gain, this.#open ? GAIN_SECONDS : 0);
  }

  setLayers(count: number, fade: number): void {
    this.#layers = count;
    this.#current?.voice.setLayers(count, this.#open ? fade : 0);
  }

  /** A closed channel holds its place in the piece. */
  setOpen(open: boolean): void {
    if (open === this.#open) return;
    this.#open = open;
    if (open) {
      this.#current?.voice.resume();
      this.#startWanted();
    } else {
      this.#current?.voice.pause();
      this.#dropLeaving();
    }
  }

  dispose(): void {
    this.#preloaded = [];
    this.stop(0);
  }

  #request(track: Track): Slot {
    const known = this.#slots.get(track);
    if (known) return known;
    const slot: Slot = { loading: this.#load(track).then((recording) => this.#arrive(track, slot, recording)) };
    this.#slots.set(track, slot);
    return slot;
  }

  #arrive(track: Track, slot: Slot, recording: MusicRecording | null): void {
    if (recording) {
      slot.recording = recording;
      this.#startWanted();
      this.#releaseUnused();
    } else {
      // Forgetting the failure lets the next request try again.
      this.#slots.delete(track);
      if (this.#wanted?.track === track) this.#wanted = null;
    }
  }

  #startWanted(): void {
    if (!this.#open || !this.#wanted || this.#current) return;
    const { track, fadeIn } = this.#wanted;
    const recording = this.#slots.get(track)?.recording;
    if (!recording) return;
    const voice = recording.play(fadeIn > 0 ? 0 : this.#gain, this.#layers, () => {
      if (this.#current?.voice === voice) this.stop(0);
    });
    if (fadeIn > 0) voice.fade(this.#gain, fadeIn);
    this.#current = { track, voice };
    this.#preloaded = this.#preloaded.filter((other) => other !== track);
  }

  #retire(fade: number): void {
    if (this.#current) {
      this.#dropLeaving();
      this.#leaving = this.#current;
      this.#current = null;
      if (fade > 0 && this.#open) {
        this.#leaving.voice.fade(0, fade);
        this.#leavingTimer = setTimeout(() => this.#dropLeaving(), fade * 1000);
      } else {
        this.#dropLeaving();
      }
    }
    this.#releaseUnused();
  }

  #dropLeaving(): void {
    clearTimeout(this.#leavingTimer);
    this.#leaving?.voice.stop();
    this.#leaving = null;
    this.#releaseUnused();
  }

  #releaseUnused(): void {
    const used = [this.#wanted?.track, this.#current?.track, this.#leaving?.track, ...this.#preloaded];
    for (const [track, { recording }] of this.#slots) {
      if (!recording || used.includes(track)) continue;
      recording.release();
      this.#slots.delete(track);
    }
  }
}
