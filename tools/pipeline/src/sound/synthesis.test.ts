import { describe, expect, it } from 'vitest';
import { SAMPLE_RATE } from './curves';
import { amplify, loudness } from './loudness';
import { fm, noise, saw, sine, square, triangle } from './oscillators';
import type { Sound } from './sound';
import { bell, pluck } from './struck';

/** The amplitude at one frequency, through a Hann window. */
function strengthAt({ samples }: Sound, hertz: number) {
  let real = 0;
  let imaginary = 0;
  samples.forEach((sample, i) => {
    const weighted = sample * (1 - Math.cos((2 * Math.PI * i) / samples.length));
    real += weighted * Math.cos((2 * Math.PI * hertz * i) / SAMPLE_RATE);
    imaginary += weighted * Math.sin((2 * Math.PI * hertz * i) / SAMPLE_RATE);
  });
  return (2 * Math.hypot(real, imaginary)) / samples.length;
}

const peak = (samples: Float32Array) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

describe('sources', () => {
  it.each<[string, (hertz: number) => Sound]>([
    ['saw', (hertz) => saw(hertz, 0.5)],
    ['square', (hertz) => square(hertz, 0.5)],
    ['triangle', (hertz) => triangle(hertz, 0.5)],
    ['fm', (hertz) => fm(hertz, 0.5, 1, 0.8)],
    ['bell', (hertz) => bell(hertz, 0.5, [[1, 1, 1]])],
    ['pluck', (hertz) => pluck(hertz, 0.5, 4000)],
  ])('%s is in tune to within five cents', (_name, play) => {
    for (const hertz of [196, 587.33, 1174.66]) {
      const sound = play(hertz);
      const neighbours = [-10, 10].map((cents) => strengthAt(sound, hertz * 2 ** (cents / 1200)));
      expect(strengthAt(sound, hertz)).toBeGreaterThan(Math.max(...neighbours));
    }
  });

  it('keeps a high saw free of folded harmonics', () => {
    const sound = saw(3000, 0.2);
    expect(strengthAt(sound, 15_000)).toBeGreaterThan(0.1);
    // The sixth harmonic, 18 kHz, would fold back to 14 kHz.
    expect(strengthAt(sound, 14_000)).toBeLessThan(0.001);
  });

  it('makes the same noise every time', () => {
    expect(noise(0.01).samples).toEqual(noise(0.01).samples);
    expect(noise(0.01, 2).samples).not.toEqual(noise(0.01).samples);
  });
});

describe('shaping', () => {
  it.each([
    ['lowpass', 100, 8000],
    ['highpass', 8000, 100],
    ['bandpass', 1000, 10_000],
  ] as const)('%s at 1 kHz keeps %i Hz and removes %i Hz', (kind, kept, removed) => {
    expect(strengthAt(sine(kept, 0.2)[kind](1000), kept)).toBeCloseTo(1, 1);
    expect(strengthAt(sine(removed, 0.2)[kind](1000), removed)).toBeLessThan(0.05);
  });

  it('starts and ends an enveloped sound in silence', () => {
    for (const { samples } of [
      noise(0.2).strike(),
      noise(0.2).swell(),
      noise(0.2).envelope({ attack: 0.01, release: 0.05 }),
    ]) {
      expect(peak(samples)).toBeGreaterThan(0.5);
      expect(Math.abs(samples[0]) + Math.abs(samples[samples.length - 1])).toBeLessThan(0.001);
    }
  });

  it('repeats a click at the echo time and not before', () => {
    const { samples } = noise(0.005).echo(0.1, 0.5);
    expect(peak(samples.subarray(200, 3200))).toBeLessThan(1e-6);
    expect(peak(samples.subarray(3200, 3400))).toBeGreaterThan(0.1);
  });

  it('lets a room ring on and die away within its time', () => {
    const { samples } = noise(0.05).reverb(1, 1);
    const early = peak(samples.subarray(4000, 8000));
    expect(early).toBeGreaterThan(0.05);
    expect(peak(samples.subarray(-2000))).toBeLessThan(early / 100);
  });
});

describe('loudness', () => {
  it('reads a full-scale 1 kHz tone as the broadcast measure does, near -3', () => {
    expect(Math.abs(loudness(sine(1000, 1).samples) + 3)).toBeLessThan(0.5);
  });

  it('leaves pauses out', () => {
    expect(Math.abs(loudness(sine(1000, 3).at(6).samples) - loudness(sine(1000, 3).samples))).toBeLessThan(0.5);
  });

  it('holds a peak under full scale and leaves distant samples alone', () => {
    const { samples } = sine(500, 1).gain(0.1);
    samples[16_000] = 1;
    amplify(samples, 3, false);
    expect(peak(samples)).toBeLessThan(0.8);
    expect(peak(samples.subarray(0, 8000))).toBeCloseTo(0.3, 3);
  });
});
