// Sources that are set going once and die away by themselves.

import { createRandom } from '../art/noise';
import { SAMPLE_RATE, toSamples } from './curves';
import { noise } from './oscillators';
import { layer, Sound } from './sound';

/** One way in which a body rings: its pitch as a ratio, its strength, and the share of the sound that it lasts. */
export type Mode = readonly [ratio: number, gain: number, life: number];

/** A bell, bar or block: a few modes, each fading by 50 dB over its life. */
export function bell(hertz: number, seconds: number, modes: readonly Mode[]): Sound {
  const samples = new Float32Array(toSamples(seconds));
  for (const [ratio, gain, life] of modes) {
    const angle = (2 * Math.PI * hertz * ratio) / SAMPLE_RATE;
    if (angle >= Math.PI * 0.9) continue;
    const count = Math.min(samples.length, toSamples(seconds * life * 1.4));
    const loss = 0.003 ** (1 / toSamples(seconds * life));
    const pull = 2 * loss * Math.cos(angle);
    let last = 0;
    let next = gain * Math.sin(angle);
    for (let i = 1; i < count; i++) {
      samples[i] += next;
      const following = pull * next - loss * loss * last;
      last = next;
      next = following;
    }
  }
  return new Sound(samples).envelope({ attack: 0.001, release: seconds * 0.1 });
}

/** A plucked string: a burst running round a delay line, losing treble at each lap. `brightness` is in hertz. */
export function pluck(hertz: number, seconds: number, brightness: number): Sound {
  const period = SAMPLE_RATE / hertz;
  // The averaging below delays by half a sample, and an all-pass filter makes up the rest of the period.
  const delay = Math.floor(period - 0.6);
  const fraction = period - 0.5 - delay;
  const tuning = (1 - fraction) / (1 + fraction);
  const loss = 0.02 ** (1 / (hertz * seconds));
  const samples = new Float32Array(toSamples(seconds));
  const scrape = noise(delay / SAMPLE_RATE).samples;
  let tunedIn = 0;
  let tunedOut = 0;
  for (let i = 0; i < samples.length; i++) {
    if (i <= delay) {
      // The string starts bent at a fifth of its length, which gives every pitch the same body.
      const along = i / delay;
      samples[i] = 2 * Math.min(along / 0.2, (1 - along) / 0.8) - 1 + 0.45 * (scrape[i] ?? 0);
      continue;
    }
    const averaged = (loss * (samples[i - delay] + samples[i - delay - 1])) / 2;
    tunedOut = tuning * (averaged - tunedOut) + tunedIn;
    tunedIn = averaged;
    samples[i] = tunedOut;
  }
  return new Sound(samples)
    .highpass(hertz * 0.6)
    .lowpass(brightness)
    .envelope({ attack: 0.002, release: seconds * 0.25 });
}

/** `count` grains strewn over `seconds`, thinning and fading. Each is made from a random number between 0 and 1. */
export function scatter(count: number, seconds: number, grain: (chance: number) => Sound): Sound {
  const random = createRandom(count * 31 + toSamples(seconds));
  const grains = Array.from({ length: count }, (_, index) => {
    const progress = (index + random.next() * 0.9) / count;
    return grain(random.next())
      .gain((1 - 0.75 * progress) * random.range(0.55, 1))
      .at(seconds * progress ** 1.4);
  });
  return layer(...grains);
}
