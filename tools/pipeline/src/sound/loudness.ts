// Measuring and setting loudness. The figures follow the broadcast measure, LUFS, with a simpler weighting filter.

import { fromDecibels, SAMPLE_RATE, toSamples } from './curves';

/** Lossy encoding overshoots a little, so peaks stay this far under full scale. */
const CEILING = fromDecibels(-2);
const BLOCK_SAMPLES = toSamples(0.025);
const LIMITER_SAMPLES = 64;

/** Mean power of each 25 ms, weighted as the ear does: deep bass counts for less, treble for 4 dB more. */
function blockPowers(samples: Float32Array): Float64Array {
  const powers = new Float64Array(Math.ceil(samples.length / BLOCK_SAMPLES));
  const bassRate = 1 - Math.exp((-2 * Math.PI * 60) / SAMPLE_RATE);
  const trebleRate = 1 - Math.exp((-2 * Math.PI * 2200) / SAMPLE_RATE);
  let bass = 0;
  let body = 0;
  for (let block = 0; block < powers.length; block++) {
    const end = Math.min(samples.length, (block + 1) * BLOCK_SAMPLES);
    let sum = 0;
    for (let i = block * BLOCK_SAMPLES; i < end; i++) {
      const input = samples[i] + 1e-20;
      bass += bassRate * (input - bass);
      body += trebleRate * (input - body);
      const weighted = input - bass + 0.75 * (input - body);
      sum += weighted * weighted;
    }
    powers[block] = sum / BLOCK_SAMPLES;
  }
  return powers;
}

function windowPowers(samples: Float32Array, blocks: number): number[] {
  const powers = blockPowers(samples);
  return Array.from({ length: Math.max(1, powers.length - blocks + 1) }, (_, first) => {
    let sum = 0;
    for (let block = first; block < Math.min(powers.length, first + blocks); block++) sum += powers[block];
    return sum / blocks;
  });
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function toLoudness(power: number): number {
  return 10 * Math.log10(power) - 0.691;
}

/** Loudness over a whole piece, leaving out its pauses. Of several channels, it is that of their mean power. */
export function loudness(...channels: readonly Float32Array[]): number {
  const each = channels.map((samples) => windowPowers(samples, 16));
  const powers = each[0].map((_, at) => mean(each.map((channel) => channel[at]))).filter((power) => power > 1e-9);
  if (powers.length === 0) return Number.NEGATIVE_INFINITY;
  const gate = mean(powers) / 10;
  return toLoudness(mean(powers.filter((power) => power > gate)));
}

/** Loudness of the loudest tenth of a second, which is how a short effect is heard. */
export function peakLoudness(samples: Float32Array): number {
  return toLoudness(Math.max(...windowPowers(samples, 4)));
}

/** The gain that takes a measured loudness to a target. */
export function gainTo(target: number, measured: number): number {
  if (!Number.isFinite(measured)) throw new Error('the sound is silent or holds a value that is not a number');
  return fromDecibels(target - measured);
}

/** Applies `gain` in place, dipping smoothly round any peak that would pass the ceiling. A loop dips across its seam. */
export function amplify(samples: Float32Array, gain: number, loop: boolean): void {
  amplifyAll([samples], samples, gain, loop);
}

/** Amplifies recordings that sound together, all by the same dips. `samples` holds the peaks that they can reach. */
export function amplifyAll(
  recordings: readonly Float32Array[],
  samples: Float32Array,
  gain: number,
  loop: boolean,
): void {
  const count = Math.ceil(samples.length / LIMITER_SAMPLES);
  // One gain for each edge between blocks.
  const gains = new Float64Array(count + 1).fill(gain);
  for (let i = 0; i < samples.length; i++) {
    if (Math.abs(samples[i]) * gain <= CEILING) continue;
    const block = Math.floor(i / LIMITER_SAMPLES);
    for (const edge of [block, block + 1]) gains[edge] = Math.min(gains[edge], CEILING / Math.abs(samples[i]));
  }
  for (let lap = 0; lap < (loop ? 3 : 1); lap++) {
    if (loop) gains[0] = gains[count] = Math.min(gains[0], gains[count]);
    for (let edge = 1; edge <= count; edge++) gains[edge] = Math.min(gains[edge], gains[edge - 1] * 1.015);
    for (let edge = count - 1; edge >= 0; edge--) gains[edge] = Math.min(gains[edge], gains[edge + 1] * 1.15);
  }
  for (let block = 0; block < count; block++) {
    const start = block * LIMITER_SAMPLES;
    const length = Math.min(LIMITER_SAMPLES, samples.length - start);
    const step = (gains[block + 1] - gains[block]) / length;
    for (const recording of recordings) {
      for (let i = 0; i < length; i++) recording[start + i] *= gains[block] + step * i;
    }
  }
}
