// Plays an arrangement: each part is rendered alone, measured, and set to the level that the score asks for.

import { createRandom } from '../art/noise';
import { toSamples } from './curves';
import { filter } from './filter';
import { amplify, gainTo, loudness } from './loudness';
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

/** Renders a score to mono. A loop comes out exactly as long as its bars, with its tails wrapped to its start. */
export function renderScore(score: Score): Float32Array {
  const { seconds, notes } = arrange(score);
  const loop = score.ending === 'loop';
  const length = toSamples(seconds);
  const span = length + (loop ? toSamples(WRAP_SECONDS) : 0);
  const [output, room, echo, stem] = Array.from({ length: 4 }, () => new Float32Array(span));

  for (const [name, partNotes] of notes) {
    const part = score.parts[name];
    playPart(part, partNotes, stem.fill(0));
    const gain = located(name, () => gainTo(MUSIC_LOUDNESS + part.level, loudness(stem)));
    mixInto(output, stem, 0, gain);
    if (part.reverb) mixInto(room, stem, 0, gain * part.reverb);
    if (part.echo) mixInto(echo, stem, 0, gain * part.echo);
  }
  // Bass in a reverb only muddies it.
  filter(room, 'high', 220, 0.7);
  addReverb(room, output, score.room);
  addEcho(echo, output, (score.echoSteps ?? 3) * stepSeconds(score), 0.45);

  // Soft, filtered voices add up to a dull mix, so the range that gives presence is lifted by 3.5 dB.
  stem.set(output);
  filter(stem, 'band', 3600, 0.6);
  mixInto(output, stem, 0, 0.5);

  const mix = loop ? wrapTail(output, length) : fadeOut(output);
  amplify(mix, gainTo(MUSIC_LOUDNESS, loudness(mix)), loop);
  return mix;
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

function fadeOut(samples: Float32Array): Float32Array {
  return new Sound(samples).envelope({ attack: 0.001, release: CLOSING_FADE_SECONDS }).samples;
}
