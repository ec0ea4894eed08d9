// Writes a recording as Ogg Vorbis, which is sample-exact, and as an MP3 for browsers that cannot read Ogg.

import { createMp3Encoder, createOggEncoder } from 'wasm-media-encoders';
import type { AssetFiles } from '../build/source';
import { SAMPLE_RATE } from './curves';
import { downsample, fitsStride, type Stride } from './sample-rate';
import { withLaps } from './sprite';

/** The silence that LAME and a decoder put before an MP3's first sample. */
const MP3_DELAY_SAMPLES = 1105;
/** An MP3 loop carries this much of its neighbouring laps, so it is seamless wherever a decoder starts it. */
const MP3_LAP_SECONDS = 0.125;
/** So does an Ogg loop at a low rate: a browser's resampling would blur its ends into silence, and may drop a sample. */
const OGG_LAP_SECONDS = 0.02;
const CHUNK_SAMPLES = 65_536;

interface Encoder {
  encode(channels: readonly Float32Array[]): Uint8Array;
  finalize(): Uint8Array;
}

/** How a recording is stored. */
interface Format {
  readonly stride: Stride;
  readonly oggQuality: number;
  readonly mp3Kilobits: 8 | 16 | 32 | 40;
}

/** A kind of recording is stored `full`, or `narrow` if the treble which that loses is `margin` decibels down. */
interface Kind {
  readonly full: Format;
  readonly narrow?: Format & { readonly margin: number };
}

/** A layer is one part among many, which hide its flaws. docs/sound.md has the measurements behind these rates. */
export const FORMATS = {
  effects: { full: { stride: 1, oggQuality: 0.5, mp3Kilobits: 40 } },
  music: {
    full: { stride: 1, oggQuality: -1, mp3Kilobits: 40 },
    narrow: { stride: 2, oggQuality: -0.5, mp3Kilobits: 32, margin: 30 },
  },
  layer: {
    full: { stride: 2, oggQuality: -1, mp3Kilobits: 16 },
    narrow: { stride: 4, oggQuality: -1, mp3Kilobits: 8, margin: 21 },
  },
} as const satisfies Record<string, Kind>;

/** A recording's two encodings, and the list of them for its manifest. */
export interface Encoded {
  readonly bytes: AssetFiles;
  readonly files: readonly { readonly url: string; readonly offset: number }[];
}

export async function encodeRecording(
  name: string,
  recording: readonly Float32Array[],
  loop: boolean,
  { full, narrow }: Kind,
): Promise<Encoded> {
  const fits = narrow && recording.every((samples) => fitsStride(samples, narrow.stride, narrow.margin));
  const { stride, oggQuality, mp3Kilobits } = fits ? narrow : full;
  const [ogg, mp3] = await Promise.all([createOggEncoder(), createMp3Encoder()]);
  const sampleRate = ({ 1: SAMPLE_RATE, 2: 16_000, 4: 8000 } as const)[stride];
  const channels = recording.length === 1 ? 1 : 2;
  // A fixed serial number makes the same sound give the same bytes.
  ogg.configure({ sampleRate, channels, vbrQuality: oggQuality, oggSerialNo: 1 });
  mp3.configure({ sampleRate, channels, bitrate: mp3Kilobits, outputSampleRate: sampleRate });

  const kept = recording.map((samples) => downsample(samples, stride, loop));
  const lap = loop ? MP3_LAP_SECONDS * sampleRate : 0;
  const oggLap = loop && stride > 1 ? OGG_LAP_SECONDS * sampleRate : 0;
  return {
    bytes: {
      [`${name}.ogg`]: encode(
        ogg,
        kept.map((samples) => withLaps(samples, oggLap)),
      ),
      [`${name}.mp3`]: encode(
        mp3,
        kept.map((samples) => withLaps(samples, lap)),
      ),
    },
    files: [
      { url: `${name}.ogg`, offset: oggLap / sampleRate },
      { url: `${name}.mp3`, offset: (MP3_DELAY_SAMPLES + lap) / sampleRate },
    ],
  };
}

function encode(encoder: Encoder, channels: readonly Float32Array[]): Uint8Array {
  const chunks: Uint8Array[] = [];
  for (let start = 0; start < channels[0].length; start += CHUNK_SAMPLES) {
    // The encoder reuses the memory that it returns.
    chunks.push(encoder.encode(channels.map((samples) => samples.subarray(start, start + CHUNK_SAMPLES))).slice());
  }
  return Buffer.concat([...chunks, encoder.finalize()]);
}
