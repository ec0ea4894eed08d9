// Sustained sources. Waves are read from tables that hold only the harmonics which fit below half the sample rate,
// so a high note never folds back as a wrong one.

import { createRandom } from '../art/noise';
import { CONTROL_SAMPLES, type Curve, SAMPLE_RATE, toSamples, valueAt } from './curves';
import { Sound } from './sound';

const TABLE_SIZE = 2048;
const MAX_HARMONICS = 160;

/** Plays a wave at a pitch in hertz, for some seconds. */
export type Oscillator = (hertz: Curve, seconds: number) => Sound;

/** An oscillator with the given strength for each harmonic, counted from 1. */
export function wave(strength: (harmonic: number) => number): Oscillator {
  const tables = new Map<number, Float32Array>();
  function tableFor(hertz: number): Float32Array {
    const fitting = Math.min(MAX_HARMONICS, Math.floor(SAMPLE_RATE / 2 / hertz));
    // Coarser steps among the high counts keep a long glide from building a table for each.
    const count = fitting > 16 ? fitting - (fitting % 8) : fitting;
    const table = tables.get(count) ?? buildTable(strength, count);
    tables.set(count, table);
    return table;
  }
  return (hertz, seconds) => {
    const samples = new Float32Array(toSamples(seconds));
    let phase = 0;
    let table = tableFor(valueAt(hertz, 0));
    for (let start = 0; start < samples.length; start += CONTROL_SAMPLES) {
      const pitch = valueAt(hertz, start / SAMPLE_RATE);
      if (start % (8 * CONTROL_SAMPLES) === 0) table = tableFor(pitch);
      const step = (pitch * TABLE_SIZE) / SAMPLE_RATE;
      const end = Math.min(samples.length, start + CONTROL_SAMPLES);
      for (let i = start; i < end; i++) {
        const index = phase | 0;
        samples[i] = table[index] + (table[index + 1] - table[index]) * (phase - index);
        phase += step;
        while (phase >= TABLE_SIZE) phase -= TABLE_SIZE;
      }
    }
    return new Sound(samples);
  };
}

function buildTable(strength: (harmonic: number) => number, count: number): Float32Array {
  const cycle = new Float32Array(TABLE_SIZE);
  for (let i = 0; i < TABLE_SIZE; i++) cycle[i] = Math.sin((2 * Math.PI * i) / TABLE_SIZE);
  const table = new Float32Array(TABLE_SIZE + 1);
  for (let harmonic = 1; harmonic <= count; harmonic++) {
    const amplitude = strength(harmonic);
    if (amplitude === 0) continue;
    for (let i = 0; i <= TABLE_SIZE; i++) table[i] += amplitude * cycle[(harmonic * i) % TABLE_SIZE];
  }
  return table;
}

/** A pure tone. */
export const sine: Oscillator = wave((harmonic) => (harmonic === 1 ? 1 : 0));
/** Soft and hollow. */
export const triangle: Oscillator = wave((harmonic) => [0, 0.81, 0, -0.81][harmonic % 4] / harmonic ** 2);
/** Bright and hollow. */
export const square: Oscillator = wave((harmonic) => (harmonic % 2) / harmonic);
/** Bright and full. */
export const saw: Oscillator = wave((harmonic) => 0.55 / harmonic);

/** A sine bent by another at `ratio` times its pitch. Whole ratios sound like tines and reeds, others like metal. */
export function fm(hertz: Curve, seconds: number, ratio: number, depth: Curve): Sound {
  const bend = sine((time) => valueAt(hertz, time) * ratio, seconds).gain(depth);
  const { samples } = bend;
  let phase = 0;
  let step = 0;
  for (let i = 0; i < samples.length; i++) {
    if (i % CONTROL_SAMPLES === 0) step = (2 * Math.PI * valueAt(hertz, i / SAMPLE_RATE)) / SAMPLE_RATE;
    samples[i] = Math.sin(phase + samples[i]);
    phase += step;
  }
  return bend;
}

/** White noise. The same length and seed always give the same noise, so builds repeat. */
export function noise(seconds: number, seed = 1): Sound {
  const samples = new Float32Array(toSamples(seconds));
  const random = createRandom(seed * 7919 + samples.length);
  for (let i = 0; i < samples.length; i++) samples[i] = random.next() * 2 - 1;
  return new Sound(samples);
}
