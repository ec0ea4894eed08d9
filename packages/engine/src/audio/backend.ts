// The little that the player needs from a sound library. The rules (what may start, what fades, what is freed)
// are written against this interface, so they are tested without a browser.

/** One encoding of a recording. */
export interface SoundFile {
  readonly url: string;
  /** Seconds of padding that this encoding has before the recording's start. */
  readonly offset: number;
}

/** A stretch of a recording, in seconds. */
export interface Region {
  readonly start: number;
  /** Infinity for the rest of the recording. */
  readonly seconds: number;
  readonly loop: boolean;
}

/** How a voice sounds. A voice without a pan keeps the recording's own channels. */
export interface VoiceSettings {
  readonly gain: number;
  readonly rate?: number;
  readonly pan?: number;
}

/** One sounding copy of a region. */
export interface Voice {
  set(settings: VoiceSettings): void;
  fade(gain: number, seconds: number): void;
  pause(): void;
  /** Seconds into the region. */
  position(): number;
  /** Goes on from `position`, or else from where it was paused. */
  resume(position?: number): void;
  stop(): void;
}

/** A decoded recording. */
export interface Recording {
  /** `onEnd` is called when a region that does not loop has played out, and not after `stop`. */
  play(region: string, settings: VoiceSettings, onEnd: () => void): Voice;
  release(): void;
}

/** A sound output. */
export interface Backend {
  /** False while the browser or the system withholds sound. Nothing may be started then. */
  readonly running: boolean;
  onRunningChange(listener: () => void): void;
  /** Asks the browser to let sound through. */
  wake(): void;
  setMasterGain(gain: number): void;
  /** From 0, clear, to 1. */
  setMuffle(amount: number): void;
  /** The output's clock, in seconds. It moves in steps, and voices started within one step begin on the same sample. */
  time(): number;
  /** Root mean square of the latest output. */
  level(): number;
  /** Decodes the first of `files` that works. */
  load(
    files: readonly SoundFile[],
    regions: Readonly<Record<string, Region>>,
    bus: 'music' | 'effects',
  ): Promise<Recording>;
  close(): void;
}
