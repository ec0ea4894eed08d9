// A recording with no treble is stored at a lower sample rate, where the encoders need far fewer bytes.

import { fromDecibels, SAMPLE_RATE } from './curves';
import { filter } from './filter';

/** A stored recording has one sample for this many of the mixer's. */
export type Stride = 1 | 2 | 4;

/** The highest pitch kept, as a share of the stored rate. */
const PASSBAND = 0.46;
/** Half the length of the resampling filter, in stored samples. */
const HALF_TAPS = 20;

const energy = (samples: Float32Array): number => samples.reduce((sum, sample) => sum + sample * sample, 0);

/** Whether what `stride` would cut off is at least `decibels` quieter than the whole. */
export function fitsStride(samples: Float32Array, stride: Stride, decibels: number): boolean {
  const treble = samples.slice();
  for (let pass = 0; pass < 3; pass++) filter(treble, 'high', (PASSBAND * SAMPLE_RATE) / stride, 1);
  return Math.sqrt(energy(treble) / energy(samples)) < fromDecibels(-decibels);
}

/** Keeps every `stride`th sample, after a low-pass that delays nothing. A loop's ends are each other's neighbours. */
export function downsample(samples: Float32Array, stride: Stride, loop: boolean): Float32Array {
  if (stride === 1) return samples;
  const half = HALF_TAPS * stride;
  // A sinc under a Hann window.
  const taps = Float32Array.from({ length: half }, (_, at) =>
    at === 0
      ? (2 * PASSBAND) / stride
      : (Math.sin((2 * Math.PI * PASSBAND * at) / stride) / (Math.PI * at)) *
        Math.cos((Math.PI * at) / (2 * half)) ** 2,
  );
  const padded = new Float32Array(samples.length + 2 * half);
  padded.set(samples, half);
  if (loop) {
    padded.set(samples.subarray(-half));
    padded.set(samples.subarray(0, half), half + samples.length);
  }
  const kept = new Float32Array(samples.length / stride);
  for (let i = 0; i < kept.length; i++) {
    const centre = half + i * stride;
    let sum = taps[0] * padded[centre];
    for (let at = 1; at < half; at++) sum += taps[at] * (padded[centre - at] + padded[centre + at]);
    kept[i] = sum;
  }
  return kept;
}
