// Writes a recording as Ogg Vorbis, which is sample-exact, and as an MP3 for browsers that cannot read Ogg.

import { createMp3Encoder, createOggEncoder } from 'wasm-media-encoders';
import type { AssetFiles } from '../build/source';
import { SAMPLE_RATE, toSamples } from './curves';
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

/** The two encodings of a recording, and a manifest of `details` that lists them. */
export async function encodeRecording(
  name: string,
  samples: Float32Array,
  loop: boolean,
  details: object,
): Promise<AssetFiles> {
  const [ogg, mp3] = await Promise.all([createOggEncoder(), createMp3Encoder()]);
  // A fixed serial number makes the same sound give the same bytes.
  ogg.configure({ sampleRate: SAMPLE_RATE, channels: 1, vbrQuality: 1.5, oggSerialNo: 1 });
  mp3.configure({ sampleRate: SAMPLE_RATE, channels: 1, bitrate: 48, outputSampleRate: SAMPLE_RATE });

  const lap = loop ? toSamples(MP3_LAP_SECONDS) : 0;
  const files = [
    { url: `${name}.ogg`, offset: 0 },
    { url: `${name}.mp3`, offset: (MP3_DELAY_SAMPLES + lap) / SAMPLE_RATE },
  ];
  return {
    [`${name}.ogg`]: encode(ogg, samples),
    [`${name}.mp3`]: encode(mp3, withLaps(samples, lap)),
    [`${name}.json`]: JSON.stringify({ files, ...details }),
  };
}

function encode(encoder: Encoder, samples: Float32Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  for (let start = 0; start < samples.length; start += CHUNK_SAMPLES) {
    // The encoder reuses the memory that it returns.
    chunks.push(encoder.encode([samples.subarray(start, start + CHUNK_SAMPLES)]).slice());
  }
  return Buffer.concat([...chunks, encoder.finalize()]);
}
