// A piece of music is a base and any number of layers. All of them play all the time, heard or not, so that a layer
// always comes in on the beat.

import type { Backend, Recording, Voice } from './backend';
import type { MusicManifest } from './manifest';

const REGION = 'music';
/** A machine too slow to start every part within one step of the clock keeps its last try. */
const START_TRIES = 8;

/** A sounding piece. */
export interface MusicVoice extends Pick<Voice, 'fade' | 'pause' | 'stop'> {
  resume(): void;
  setLayers(count: number, seconds: number): void;
}

/** A decoded piece. */
export interface MusicRecording {
  play(gain: number, layers: number, onEnd: () => void): MusicVoice;
  release(): void;
}

/** Decodes a piece's base and layers. If one fails, the others are freed. */
export async function loadMusic(backend: Backend, manifest: MusicManifest): Promise<MusicRecording> {
  const { files, seconds, loop } = manifest;
  const parts: MusicManifest['layers'] = [{ files }, ...manifest.layers];
  const lengths = parts.map((part) => part.seconds ?? seconds);
  const results = await Promise.allSettled(
    parts.map((part, index) =>
      backend.load(part.files, { [REGION]: { start: 0, seconds: lengths[index], loop } }, 'music'),
    ),
  );
  const recordings = results.flatMap((result): Recording[] => (result.status === 'fulfilled' ? [result.value] : []));
  const release = (): void => {
    for (const recording of recordings) recording.release();
  };
  const failure = results.find((result) => result.status === 'rejected');
  if (failure) {
    release();
    throw failure.reason;
  }
  return {
    release,
    play(gain, layers, onEnd) {
      const voices = recordings.map((recording, index) =>
        recording.play(REGION, { gain: 0, pan: parts[index].pan }, index === 0 ? onEnd : () => undefined),
      );
      const resumeAt = (position: number): void => resumeInStep(backend, voices, lengths, position);
      if (voices.length > 1) resumeAt(0);
      const voice = joinVoices(voices, layers, resumeAt);
      voice.fade(gain, 0);
      return voice;
    },
  };
}

/** Howler starts each sound "now". If the clock moved while they were started they are apart, so it is done again. */
function resumeInStep(backend: Backend, voices: readonly Voice[], lengths: readonly number[], position: number): void {
  for (let tries = 0; tries < START_TRIES; tries++) {
    for (const voice of voices) voice.pause();
    const time = backend.time();
    for (const [index, voice] of voices.entries()) voice.resume(index === 0 ? position : position % lengths[index]);
    if (voices.length === 1 || backend.time() === time) return;
  }
}

/** The base is voice 0, so layer n is heard while n is at most the count. */
function joinVoices(voices: readonly Voice[], layers: number, resumeAt: (position: number) => void): MusicVoice {
  const mix = { gain: 0, layers };
  return {
    fade(gain, seconds) {
      mix.gain = gain;
      for (const [index, voice] of voices.entries()) voice.fade(index <= mix.layers ? gain : 0, seconds);
    },
    setLayers(count, seconds) {
      for (const [index, voice] of voices.entries()) {
        const isHeard = index <= count;
        if (isHeard !== index <= mix.layers) voice.fade(isHeard ? mix.gain : 0, seconds);
      }
      mix.layers = count;
    },
    pause() {
      for (const voice of voices) voice.pause();
    },
    resume: () => resumeAt(voices[0].position()),
    stop() {
      for (const voice of voices) voice.stop();
    },
  };
}
