// Lays effects end to end in one recording, each trimmed and set to its level.

import { fromDecibels, SAMPLE_RATE, toSamples } from './curves';
import { amplify, gainTo, peakLoudness } from './loudness';
import { located } from './notation';
import { Sound } from './sound';

/** The loudness of an effect of level 0, well above the music. */
export const EFFECT_LOUDNESS = -10;

/** Room on each side of an effect, since MP3 decoders differ by some 25 ms on where a file starts. */
const MARGIN_SECONDS = 0.04;
/** A tail is cut where it has fallen this far under the effect's peak. */
const INAUDIBLE = fromDecibels(-44);

/** One effect. */
export interface EffectSource {
  /** Decibels below the loudest effects. */
  readonly level: number;
  /** Largest random change of pitch at each play, in semitones. Default 0.7; use 0 for tunes. */
  readonly vary?: number;
  /** Most copies that may sound together. Default 3. */
  readonly voices?: number;
  /** Makes it a loop of this many seconds. What the sound has beyond that is cross-faded into its start. */
  readonly loop?: number;
  readonly sound: () => Sound;
}

/** An effect's entry in the manifest. */
export interface SpriteEntry {
  readonly start: number;
  readonly seconds: number;
  readonly loop: boolean;
  readonly vary: number;
  readonly voices: number;
}

/** All effects in one mono recording. */
export interface Sprite {
  readonly samples: Float32Array;
  readonly effects: Readonly<Record<string, SpriteEntry>>;
}

/** Renders effects into a sprite. */
export function renderSprite(sources: Readonly<Record<string, EffectSource>>): Sprite {
  const effects: Record<string, SpriteEntry> = {};
  const placed: [number, Float32Array][] = [];
  const margin = toSamples(MARGIN_SECONDS);
  let end = 0;
  for (const [name, source] of Object.entries(sources)) {
    const { vary = 0.7, voices = 3 } = source;
    const loop = source.loop !== undefined;
    const samples = located(`effect ${name}`, () => renderEffect(source));
    const lap = loop ? margin : 0;
    const start = (end + margin + lap) / SAMPLE_RATE;
    effects[name] = { start, seconds: samples.length / SAMPLE_RATE, loop, vary, voices };
    placed.push([end + margin, withLaps(samples, lap)]);
    end += margin + samples.length + 2 * lap;
  }
  const samples = new Float32Array(end + margin);
  for (const [start, effect] of placed) samples.set(effect, start);
  return { samples, effects };
}

/** A loop with `lap` samples of its end before it and of its start after it, so a slightly late window is seamless. */
export function withLaps(samples: Float32Array, lap: number): Float32Array {
  const padded = new Float32Array(samples.length + 2 * lap);
  padded.set(samples.subarray(samples.length - lap));
  padded.set(samples, lap);
  padded.set(samples.subarray(0, lap), lap + samples.length);
  return padded;
}

function renderEffect({ level, loop, sound }: EffectSource): Float32Array {
  const whole = sound().highpass(35).samples;
  const samples = loop === undefined ? trimTail(whole) : closeLoop(whole, toSamples(loop));
  amplify(samples, gainTo(EFFECT_LOUDNESS + level, peakLoudness(samples)), loop !== undefined);
  return samples;
}

function trimTail(samples: Float32Array): Float32Array {
  const threshold = INAUDIBLE * samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  const kept = new Sound(samples.slice(0, samples.findLastIndex((sample) => Math.abs(sample) >= threshold) + 1));
  return kept.envelope({ attack: 0.0005, release: kept.seconds * 0.15 }).samples;
}

function closeLoop(samples: Float32Array, length: number): Float32Array {
  const overlap = Math.min(length, samples.length - length);
  if (overlap <= 0) throw new Error('a looping sound must be longer than its loop, to have something to cross-fade');
  const lap = samples.slice(0, length);
  for (let i = 0; i < overlap; i++) lap[i] += (samples[length + i] - lap[i]) * (1 - i / overlap);
  return lap;
}
