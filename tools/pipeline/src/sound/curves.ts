// A curve is a value that may change while a sound lasts: its pitch, a filter's cutoff, a gain.

/** Samples a second. Nothing here needs more than 16 kHz, and a lower rate builds faster and smaller. */
export const SAMPLE_RATE = 32_000;

/** Curves are read once in this many samples (half a millisecond). */
export const CONTROL_SAMPLES = 16;

/** A constant, or a function of the seconds since the sound began. */
export type Curve = number | ((time: number) => number);

/** A curve's value at `time`. */
export function valueAt(curve: Curve, time: number): number {
  return typeof curve === 'number' ? curve : curve(time);
}

/** The whole number of samples nearest to `seconds`. */
export function toSamples(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

/** The gain for a level in decibels. */
export function fromDecibels(decibels: number): number {
  return 10 ** (decibels / 20);
}

/** Moves through positive `values` in equal ratios, taking `seconds` in all, and stays on the last. */
export function glide(seconds: number, ...values: [number, number, ...number[]]): Curve {
  return (time) => {
    const position = Math.min(1, time / seconds) * (values.length - 1);
    const index = Math.min(values.length - 2, Math.floor(position));
    return values[index] * (values[index + 1] / values[index]) ** (position - index);
  };
}

/** Falls from `from` toward `to`, most of the way in `seconds`, as a struck thing settles. */
export function settle(from: number, to: number, seconds: number): Curve {
  return (time) => to + (from - to) * Math.exp((-3 * time) / seconds);
}

/** Sways a curve by `semitones`, `rate` times a second, reaching full depth after `onset` seconds. */
export function vibrato(curve: Curve, rate: number, semitones: number, onset = 0): Curve {
  return (time) => {
    const depth = time < onset ? (time / onset) ** 2 : 1;
    return valueAt(curve, time) * Math.exp((Math.LN2 / 12) * semitones * depth * Math.sin(2 * Math.PI * rate * time));
  };
}

/** A gain that dips by `depth` (0 to 1), `rate` times a second. */
export function tremolo(rate: number, depth: number): Curve {
  return (time) => 1 - (depth * (1 - Math.cos(2 * Math.PI * rate * time))) / 2;
}
