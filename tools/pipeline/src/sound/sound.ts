import { CONTROL_SAMPLES, type Curve, SAMPLE_RATE, toSamples, valueAt } from './curves';
import { filter } from './filter';
import { addEcho, addReverb } from './space';

/** The loudness of a held note over time. Times are in seconds. */
export interface Envelope {
  readonly attack: number;
  /** How long the fall from the peak to `sustain` takes. */
  readonly decay?: number;
  /** The level while the note is held, from 0 to 1. */
  readonly sustain?: number;
  /** The fade at the sound's end. */
  readonly release: number;
}

/** A mono sound under construction. Shaping methods change it and return it, so they chain. */
export class Sound {
  samples: Float32Array;

  constructor(samples: Float32Array) {
    this.samples = samples;
  }

  get seconds(): number {
    return this.samples.length / SAMPLE_RATE;
  }

  /** Multiplies by a constant or a curve. */
  gain(curve: Curve): this {
    const { samples } = this;
    let gain = valueAt(curve, 0);
    for (let start = 0; start < samples.length; start += CONTROL_SAMPLES) {
      const end = Math.min(samples.length, start + CONTROL_SAMPLES);
      const step = (valueAt(curve, end / SAMPLE_RATE) - gain) / (end - start);
      for (let i = start; i < end; i++) {
        samples[i] *= gain;
        gain += step;
      }
    }
    return this;
  }

  /** Shapes a held note; the release takes up the sound's last part. */
  envelope({ attack, decay = 1, sustain = 1, release }: Envelope): this {
    const { seconds } = this;
    return this.gain((time) => {
      const held = time < attack ? time / attack : sustain + (1 - sustain) * Math.exp((-3 * (time - attack)) / decay);
      return held * Math.min(1, (seconds - time) / release) ** 2;
    });
  }

  /** Shapes something struck: a sharp start that dies away over the sound's length. */
  strike(attack = 0.001): this {
    const { seconds } = this;
    return this.gain((time) => Math.min(1, time / attack) * Math.exp((-3 * time) / seconds) * (1 - time / seconds));
  }

  /** Shapes something that passes: it rises until `peak` (a share of its length) and falls again. */
  swell(peak = 0.5): this {
    const { seconds } = this;
    return this.gain((time) => Math.min(time / seconds / peak, (1 - time / seconds) / (1 - peak)) ** 2);
  }

  /** Keeps what lies below `cutoff` hertz. */
  lowpass(cutoff: Curve, resonance = 0.7): this {
    filter(this.samples, 'low', cutoff, resonance);
    return this;
  }

  /** Keeps what lies above `cutoff` hertz. */
  highpass(cutoff: Curve, resonance = 0.7): this {
    filter(this.samples, 'high', cutoff, resonance);
    return this;
  }

  /** Keeps what lies around `centre` hertz; a higher resonance keeps less. */
  bandpass(centre: Curve, resonance = 1.5): this {
    filter(this.samples, 'band', centre, resonance);
    return this;
  }

  /** Rounds off the peaks, which adds grit. */
  drive(amount: number): this {
    const { samples } = this;
    for (let i = 0; i < samples.length; i++) samples[i] = Math.tanh(samples[i] * amount);
    return this;
  }

  /** Plays backwards. */
  reverse(): this {
    this.samples.reverse();
    return this;
  }

  /** Starts `seconds` later. */
  at(seconds: number): this {
    const later = new Float32Array(toSamples(seconds) + this.samples.length);
    later.set(this.samples, toSamples(seconds));
    this.samples = later;
    return this;
  }

  /** Adds repeats, `seconds` apart, the first `wet` times as loud. */
  echo(seconds: number, wet: number): this {
    const send = this.#extend(seconds * 4, wet);
    addEcho(send, this.samples, seconds, 0.5);
    return this;
  }

  /** Adds a room that rings for `seconds`. */
  reverb(seconds: number, wet: number): this {
    const send = this.#extend(seconds, wet);
    addReverb(send, this.samples, seconds);
    return this;
  }

  /** Makes room for a tail, and gives a copy to send to an effect. */
  #extend(seconds: number, wet: number): Float32Array {
    const longer = new Float32Array(this.samples.length + toSamples(seconds));
    longer.set(this.samples);
    this.samples = longer;
    return new Sound(longer.slice()).gain(wet).samples;
  }
}

/** Adds `source`, scaled by `gain`, into `target` from sample `start`, as far as it fits. */
export function mixInto(target: Float32Array, source: Float32Array, start: number, gain: number): void {
  const count = Math.min(source.length, target.length - start);
  for (let i = 0; i < count; i++) target[start + i] += source[i] * gain;
}

/** Sounds played together. */
export function layer(...sounds: Sound[]): Sound {
  const samples = new Float32Array(Math.max(...sounds.map((sound) => sound.samples.length)));
  for (const sound of sounds) mixInto(samples, sound.samples, 0, 1);
  return new Sound(samples);
}
