// Plays an arrangement: each part is rendered alone, measured, and set to the level that the score asks for.

import { createRandom } from '../art/noise';
import { toSamples } from './curves';
import { filter } from './filter';
import { amplifyAll, gainTo, loudness } from './loudness';
import { located } from './notation';
import { hertzOf } from './pitch';
import { arrange, type Part, type Score, stepSeconds, type TimedNote } from './score';
import { mixInto, Sound } from './sound';
import { addEcho, addReverb } from './space';

/** Every piece is brought to this loudness, which leaves room for the effects above it. */
export const MUSIC_LOUDNESS = -21;

/** How much of what rings past a loop's end is laid over its start. */
const WRAP_SECONDS = 5;
const CLOSING_FADE_SECONDS = 0.8;
/** Hertz. A layer is stored at half the sample rate, so it must hold nothing much above this. */
const LAYER_CUTOFF = 6000;

/** One part in mono, which the player pans. */
export interface MixLayer {
  readonly name: string;
  readonly samples: Float32Array;
  readonly pan: number;
  /** How many times it plays the same thing in one lap of the piece. Only the first is stored. */
  readonly repeats: number;
}

/** A rendered piece: its left and right channels, and the layers that are left out of them. */
export interface Mix {
  readonly channels: readonly Float32Array[];
  readonly layers: readonly MixLayer[];
}

/** The left and right gains of Web Audio's panner for a mono sound. */
function panGains(pan: number): [number, number] {
  const angle = ((pan + 1) * Math.PI) / 4;
  return [Math.cos(angle), Math.sin(angle)];
}

/** The two channels as they are heard with the first `count` layers. */
export function mixDown({ channels, layers }: Mix, count = layers.length): Float32Array[] {
  return channels.map((channel, side) => {
    const sum = channel.slice();
    for (const { samples, pan } of layers.slice(0, count)) mixInto(sum, samples, 0, panGains(pan)[side]);
    return sum;
  });
}

/** Renders a score. A loop comes out exactly as long as its bars, with its tails wrapped to its start. */
export function renderScore(score: Score): Mix {
  const { seconds, notes } = arrange(score);
  const loop = score.ending === 'loop';
  const layered = score.layers ?? [];
  const bars = Math.round(seconds / stepSeconds(score) / (score.barSteps ?? 16));
  const repeats = layered.map((name) => (loop ? countRepeats(notes.get(name) ?? [], seconds, bars) : 1));
  // Each stored part must be a whole number of samples at a quarter of the sample rate, or it would drift.
  const unit = 4 * (repeats.some((count) => count > 1) ? bars : 1);
  const length = unit * toSamples(seconds / unit);
  const inBase = [...notes].filter(([name]) => !layered.includes(name));
  const record = (parts: typeof inBase, samples: number, stereo: boolean): Float32Array[] =>
    playParts(score, parts, samples + (loop ? toSamples(WRAP_SECONDS) : 0), stereo).map((channel) => {
      if (!stereo) for (let pass = 0; pass < 3; pass++) filter(channel, 'low', LAYER_CUTOFF, 0.8);
      return loop ? wrapTail(channel, samples) : fadeOut(channel);
    });
  const mix: Mix = {
    channels: record(inBase, length, true),
    layers: layered.map((name, index) => {
      const line = notes.get(name) ?? [];
      const [once] = record([[name, line.slice(0, line.length / repeats[index])]], length / repeats[index], false);
      const closed = closeEnds(once);
      const samples = new Float32Array(length);
      for (let start = 0; start < length; start += once.length) samples.set(closed, start);
      return { name, samples, pan: score.parts[name].pan ?? 0, repeats: repeats[index] };
    }),
  };
  const recordings = [...mix.channels, ...mix.layers.map(({ samples }) => samples)];
  amplifyAll(recordings, peaksOf(mix), gainTo(MUSIC_LOUDNESS, loudness(...mixDown(mix))), loop);
  return mix;
}

/** The most equal stretches of whole bars that a line can be cut into. */
function countRepeats(line: readonly TimedNote[], seconds: number, bars: number): number {
  const same = (a: number, b: number): boolean => Math.abs(a - b) < 1e-6;
  for (let count = bars; count > 1; count--) {
    if (bars % count !== 0 || line.length % count !== 0) continue;
    const repeated = line.slice(line.length / count).every((note, at) => {
      const { start, seconds: held, pitch, force } = line[at];
      const isInPlace = same(note.start, start + seconds / count) && same(note.seconds, held);
      return isInPlace && note.pitch === pitch && same(note.force, force);
    });
    if (repeated) return count;
  }
  return 1;
}

/** For each sample, the most that either channel reaches with any number of layers. */
function peaksOf(mix: Mix): Float32Array {
  const peaks = new Float32Array(mix.channels[0].length);
  for (let count = 0; count <= mix.layers.length; count++) {
    for (const channel of mixDown(mix, count)) {
      for (let i = 0; i < peaks.length; i++) peaks[i] = Math.max(peaks[i], Math.abs(channel[i]));
    }
  }
  return peaks;
}

/** Plays parts together with their room and echo, on two channels or one. */
function playParts(
  score: Score,
  parts: readonly [string, readonly TimedNote[]][],
  span: number,
  stereo: boolean,
): Float32Array[] {
  const [room, echo, stem] = Array.from({ length: 3 }, () => new Float32Array(span));
  const outputs = Array.from({ length: stereo ? 2 : 1 }, () => new Float32Array(span));
  for (const [name, notes] of parts) {
    const part = score.parts[name];
    playPart(part, notes, stem.fill(0));
    const gain = located(name, () => gainTo(MUSIC_LOUDNESS + part.level, loudness(stem)));
    const shares = stereo ? panGains(part.pan ?? 0) : [1];
    for (const [side, output] of outputs.entries()) mixInto(output, stem, 0, gain * shares[side]);
    const sent = stereo ? gain * Math.SQRT1_2 : gain;
    if (part.reverb) mixInto(room, stem, 0, sent * part.reverb);
    if (part.echo) mixInto(echo, stem, 0, sent * part.echo);
  }
  // Bass in a reverb only muddies it.
  filter(room, 'high', 220, 0.7);
  addReverb(room, outputs[0], score.room, outputs[1]);
  for (const output of outputs) {
    addEcho(echo, output, (score.echoSteps ?? 3) * stepSeconds(score), 0.45);
    // Soft, filtered voices add up to a dull mix, so the range that gives presence is lifted by 3.5 dB.
    stem.set(output);
    filter(stem, 'band', 3600, 0.6);
    mixInto(output, stem, 0, 0.5);
  }
  return outputs;
}

function playPart(part: Part, notes: readonly TimedNote[], stem: Float32Array): void {
  // Music repeats itself, so most notes have been made before.
  const made = new Map<string, Sound>();
  const random = createRandom(notes.length);
  for (const { start, seconds, pitch, force } of notes) {
    const key = 'drum' in part ? '' : `${pitch} ${seconds.toFixed(3)}`;
    const sound = made.get(key) ?? ('drum' in part ? part.drum() : part.instrument(hertzOf(pitch), seconds));
    made.set(key, sound);
    // No player strikes twice with the same force.
    mixInto(stem, sound.samples, toSamples(start), force * random.range(0.92, 1.08));
  }
}

function wrapTail(samples: Float32Array, length: number): Float32Array {
  const lap = samples.subarray(0, length);
  for (let start = length; start < samples.length; start += length) mixInto(lap, samples.subarray(start), 0, 1);
  return lap;
}

/** A browser resamples a file as if silence lay beyond it, which would click where a layer loops unless it is at zero. */
function closeEnds(samples: Float32Array): Float32Array {
  return new Sound(samples).envelope({ attack: 0.02, release: 0.008 }).samples;
}

function fadeOut(samples: Float32Array): Float32Array {
  return new Sound(samples).envelope({ attack: 0.001, release: CLOSING_FADE_SECONDS }).samples;
}
