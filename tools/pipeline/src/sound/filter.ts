import { CONTROL_SAMPLES, type Curve, SAMPLE_RATE, valueAt } from './curves';

/** Which side of the cutoff a filter keeps. */
export type FilterKind = 'low' | 'band' | 'high';

/** A two-pole state-variable filter, in place. Its trapezoidal form stays stable however fast the cutoff moves. */
export function filter(samples: Float32Array, kind: FilterKind, cutoff: Curve, resonance: number): void {
  const damping = 1 / resonance;
  const inputShare = kind === 'high' ? 1 : 0;
  const bandShare = { low: 0, band: damping, high: -damping }[kind];
  const lowShare = { low: 1, band: 0, high: -1 }[kind];
  const stride = typeof cutoff === 'number' ? samples.length : CONTROL_SAMPLES;
  let bandState = 0;
  let lowState = 0;
  for (let start = 0; start < samples.length; start += stride) {
    const hertz = Math.min(valueAt(cutoff, start / SAMPLE_RATE), SAMPLE_RATE * 0.47);
    const warped = Math.tan((Math.PI * hertz) / SAMPLE_RATE);
    const scale = 1 / (1 + warped * (warped + damping));
    const end = Math.min(samples.length, start + stride);
    for (let i = start; i < end; i++) {
      // The tiny offset keeps a silent filter out of denormal numbers, which are many times slower.
      const input = samples[i] + 1e-20;
      const band = scale * (bandState + warped * (input - lowState));
      const low = lowState + warped * band;
      bandState = 2 * band - bandState;
      lowState = 2 * low - lowState;
      samples[i] = inputShare * input + bandShare * band + lowShare * low;
    }
  }
}
