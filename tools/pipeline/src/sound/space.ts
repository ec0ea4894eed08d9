// Echo and reverb. Both take a send and add what they make to an output of the same length.

import { SAMPLE_RATE, toSamples } from './curves';

/** The largest room's lines, in samples. They share no simple ratio, so their resonances do not pile up. */
const LINE_LENGTHS = [1777, 2579, 3329, 4051];
/** A room that rings for less than this is made smaller too, or its first reflections would be heard one by one. */
const MAX_ROOM_SECONDS = 3;
const DIFFUSER_LENGTHS = [113, 197, 337, 523];
const PRE_DELAY_SECONDS = 0.018;
/** Keeps a dying tail out of denormal numbers. */
const FLOOR = 1e-20;

/** Repeats `send` every `seconds`, each repeat duller and `feedback` times as loud. */
export function addEcho(send: Float32Array, output: Float32Array, seconds: number, feedback: number): void {
  const line = new Float32Array(toSamples(seconds));
  let dulled = 0;
  for (let i = 0, at = 0; i < send.length; i++, at = at + 1 === line.length ? 0 : at + 1) {
    output[i] += line[at];
    dulled += 0.5 * (send[i] + line[at] * feedback + FLOOR - dulled);
    line[at] = dulled;
  }
}

/**
 * A room whose tail falls by 60 dB in `seconds`: diffusers into four delay lines that feed one another.
 * `otherEar` hears the lines mixed another way, which makes it stereo.
 */
export function addReverb(send: Float32Array, output: Float32Array, seconds: number, otherEar?: Float32Array): void {
  const input = send.slice();
  for (const length of DIFFUSER_LENGTHS) diffuse(input, length);
  const size = Math.min(1, seconds / MAX_ROOM_SECONDS) ** 0.7;
  const lengths = LINE_LENGTHS.map((length) => Math.ceil(length * size));
  const [lengthA, lengthB, lengthC, lengthD] = lengths;
  const [gainA, gainB, gainC, gainD] = lengths.map((length) => 0.5 * 0.001 ** (length / SAMPLE_RATE / seconds));
  const mask = 4095;
  const [lineA, lineB, lineC, lineD] = LINE_LENGTHS.map(() => new Float32Array(mask + 1));
  const preDelay = toSamples(PRE_DELAY_SECONDS);
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  for (let i = preDelay; i < input.length; i++) {
    // Each lap loses a little treble, as air and walls take it.
    a += 0.68 * (lineA[(i - lengthA) & mask] * gainA - a);
    b += 0.68 * (lineB[(i - lengthB) & mask] * gainB - b);
    c += 0.68 * (lineC[(i - lengthC) & mask] * gainC - c);
    d += 0.68 * (lineD[(i - lengthD) & mask] * gainD - d);
    const dry = input[i - preDelay];
    lineA[i & mask] = a + b + c + d + dry;
    lineB[i & mask] = a - b + c - d - dry;
    lineC[i & mask] = a + b - c - d + dry;
    lineD[i & mask] = a - b - c + d + dry;
    output[i] += a + 0.8 * b + 0.7 * c + 0.6 * d + 0.3 * dry;
    if (otherEar) otherEar[i] += 0.6 * a - 0.7 * b + c - 0.8 * d + 0.3 * dry;
  }
}

/** An all-pass filter: it smears a click into a cluster and leaves the tone alone. */
function diffuse(samples: Float32Array, length: number): void {
  const line = new Float32Array(length);
  for (let i = 0, at = 0; i < samples.length; i++, at = at + 1 === length ? 0 : at + 1) {
    const delayed = line[at];
    const fed = samples[i] + 0.65 * delayed + FLOOR;
    line[at] = fed;
    samples[i] = delayed - 0.65 * fed;
  }
}
