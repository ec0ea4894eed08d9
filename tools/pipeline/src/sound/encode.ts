// Writes a recording as Ogg Vorbis, which is sample-exact, and as an MP3 for browsers that cannot read Ogg.

import { createMp3Encoder, createOggEncoder } from 'wasm-media-encoders';
import type { AssetFiles } from '../build/source';
import { SAMPLE_RATE } from './curves';
import { withLaps } from './sprite';

/** The silence that LAME and a decoder put before an MP3's first sample. */
const MP3_DELAY_SAMPLES = 1105;
/** An MP3 loop carries this much of its neighbouring laps, so it is seamless wherever a decoder starts it. */
const MP3_LAP_SECONDS = 0.125;
const CHUNK_SAMPLES = 65_536;

interface Encoder {
  encode(channels: readonly Float32Array[]): Uint8Array;
  finalize(): Uint8Array;
}

/** How a kind of recording is stored. It keeps every `stride`th sample. */
interface Format {
  readonly stride: 1 | 2;
  readonly oggQuality: number;
  readonly mp3Kilobits: 16 | 48;
}

/** A layer is one part among many, and is stored in few bytes. */
export const FORMATS = {
  effects: { stride: 1, oggQuality: 1.5, mp3Kilobits: 48 },
  music: { stride: 1, oggQuality: 0, mp3Kilobits: 48 },
  layer: { stride: 2, oggQuality: -1, mp3Kilobits: 16 },
} as const satisfies Record<string, Format>;

/** A recording's two encodings, and the list of them for its manifest. */
export interface Encoded {
  readonly bytes: AssetFiles;
  readonly files: readonly { readonly url: string; readonly offset: number }[];
}

export async function encodeRecording(
  name: string,
  recording: readonly Float32Array[],
  loop: boolean,
  { stride, oggQuality, mp3Kilobits }: Format,
): Promise<Encoded> {
  const [ogg, mp3] = await Promise.all([createOggEncoder(), createMp3Encoder()]);
  const sampleRate = stride === 1 ? SAMPLE_RATE : 16_000;
  const channels = recording.length === 1 ? 1 : 2;
  // A fixed serial number makes the same sound give the same bytes.
  ogg.configure({ sampleRate, channels, vbrQuality: oggQuality, oggSerialNo: 1 });
  mp3.configure({ sampleRate, channels, bitrate: mp3Kilobits, outputSampleRate: sampleRate });

  const kept = stride === 1 ? recording : recording.map((samples) => samples.filter((_, at) => at % stride === 0));
  const lap = loop ? MP3_LAP_SECONDS * sampleRate : 0;
  return {
    bytes: {
      [`${name}.ogg`]: encode(ogg, kept),
      [`${name}.mp3`]: encode(
        mp3,
        kept.map((samples) => withLaps(samples, lap)),
      ),
    },
    files: [
      { url: `${name}.ogg`, offset: 0 },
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
