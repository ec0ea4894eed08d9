// The backend on howler. Its automatic unlocking and suspending are turned off: they queue sounds while the page is
// blocked, and throw away every loaded file on hardware that does not run at 44.1 kHz.

import type { Howl } from 'howler';
import { AssetError } from '../assets/asset-error';
import { fetchBytes } from '../assets/fetch-bytes';
import type { Backend, Recording, Region, SoundFile, Voice } from './backend';
import { startHowlVoice } from './howler-voice';

type HowlerModule = typeof import('howler');

/** A context that is allowed to run still starts suspended; this long tells it from a blocked one. */
const START_MILLISECONDS = 200;
/** The music's low-pass: its cutoff in hertz when clear and when fully muffled, and the seconds by which it lags. */
const MUFFLE = { clear: 20_000, dull: 600, lag: 0.06 };

/** Loads howler and opens the output. Gives null where there is no Web Audio. */
export async function openHowler(): Promise<Backend | null> {
  if (typeof AudioContext === 'undefined') return null;
  // Importing howler creates its globals, so that waits until sound is wanted.
  const howler = await import('howler');
  const { Howler } = howler;
  Howler.autoUnlock = false;
  Howler.autoSuspend = false;
  Howler.volume(1); // The first call creates the context.
  if (!Howler.usingWebAudio) return null;
  // Howler defers a sound while its own copy of the state says "suspended". The player does that gating instead.
  Object.assign(Howler, { state: 'running' });

  const context = Howler.ctx;
  const limiter = new DynamicsCompressorNode(context, { threshold: -4, knee: 0, ratio: 20, attack: 0.002 });
  const analyser = new AnalyserNode(context, { fftSize: 2048 });
  const samples = new Float32Array(analyser.fftSize);
  Howler.masterGain.disconnect();
  Howler.masterGain.connect(limiter).connect(analyser).connect(context.destination);

  const clear = Math.min(MUFFLE.clear, context.sampleRate / 2);
  // Q is in decibels here, and -3 gives no resonance.
  const muffler = new BiquadFilterNode(context, { frequency: clear, Q: -3, channelCountMode: 'explicit' });
  muffler.connect(Howler.masterGain);

  const closing = new AbortController();
  const backend: Backend = {
    get running(): boolean {
      return context.state === 'running';
    },
    onRunningChange: (listener) => context.addEventListener('statechange', listener, { signal: closing.signal }),
    wake(): void {
      // A refusal only means that the next gesture has to try again.
      if (!backend.running) context.resume().catch(() => undefined);
    },
    setMasterGain: (gain) => Howler.volume(gain),
    setMuffle(amount: number): void {
      muffler.detune.setTargetAtTime(1200 * Math.log2(MUFFLE.dull / clear) * amount, context.currentTime, MUFFLE.lag);
    },
    time: () => context.currentTime,
    level(): number {
      if (!backend.running) return 0;
      analyser.getFloatTimeDomainData(samples);
      return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
    },
    load: (files, regions, bus) => loadFirst(howler, files, regions, bus === 'music' ? muffler : Howler.masterGain),
    close(): void {
      closing.abort();
      analyser.disconnect();
      muffler.disconnect();
    },
  };
  await new Promise<void>((resolve) => {
    if (backend.running) return resolve();
    context.addEventListener('statechange', () => resolve(), { once: true });
    setTimeout(resolve, START_MILLISECONDS);
    backend.wake();
  });
  return backend;
}

/**
 * Tries each encoding in turn, because some browsers claim a format and then fail to decode it. The error is an
 * `AssetError` if a file could not be fetched, and a plain one if the browser only cannot play them.
 */
async function loadFirst(
  howler: HowlerModule,
  files: readonly SoundFile[],
  regions: Readonly<Record<string, Region>>,
  output: AudioNode,
): Promise<Recording> {
  const failures: AssetError[] = [];
  let isMissing = false;
  for (const file of files) {
    try {
      const howl = await loadHowl(howler, file, regions);
      return {
        play(name, settings, onEnd): Voice {
          const region = placeRegion(regions[name], file, howl.duration());
          return startHowlVoice(howl, output, name, region, settings, onEnd);
        },
        release: () => howl.unload(),
      };
    } catch (cause) {
      isMissing ||= cause instanceof AssetError;
      failures.push(cause instanceof AssetError ? cause : new AssetError(file.url, Object(cause).message ?? cause));
    }
  }
  const reasons = failures
    .map(({ message, reason }, index) => (isMissing && index === 0 ? reason : message))
    .join('; ');
  throw isMissing ? new AssetError(files[0].url, reasons) : new Error(reasons || 'A sound has no files');
}

/** Where a region lies in one encoding, which lasts for `duration` seconds. */
function placeRegion({ start, seconds, loop }: Region, { offset }: SoundFile, duration: number): Region {
  return { start: start + offset, seconds: seconds === Infinity ? duration - start - offset : seconds, loop };
}

/** Bundlers turn small files into data addresses. Web Audio decodes by content, so with no sign any format will do. */
function formatOf(url: string): string {
  return (/^data:audio\/([\w-]+)/.exec(url) ?? /\.(\w+)(?:[?#]|$)/.exec(url))?.[1].toLowerCase() ?? 'wav';
}

/**
 * Howler's own request never tries again, waits for ever on a stall, and answers a network error by changing to an
 * audio element, whose loops have gaps. A data address it decodes by itself, so no security policy has a say.
 */
async function fetchAsDataAddress(url: string, format: string): Promise<string> {
  const bytes = new Blob([await fetchBytes(url, {})], { type: `audio/${format}` });
  return await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(String(reader.result));
    reader.onerror = (): void => reject(reader.error);
    reader.readAsDataURL(bytes);
  });
}

async function loadHowl(
  howler: HowlerModule,
  file: SoundFile,
  regions: Readonly<Record<string, Region>>,
): Promise<Howl> {
  const format = formatOf(file.url);
  if (!howler.Howler.codecs(format)) throw new Error('this browser cannot play the format');
  const address = await fetchAsDataAddress(file.url, format);
  // Howler keeps this object unless it is empty, so it is filled in again once the recording's length is known.
  const sprite: Record<string, [number, number, boolean]> = {};
  const fillSprite = (duration: number): void => {
    for (const [name, region] of Object.entries(regions)) {
      const { start, seconds, loop } = placeRegion(region, file, duration);
      sprite[name] = [start * 1000, seconds * 1000, loop];
    }
  };
  fillSprite(0);
  return await new Promise((resolve, reject) => {
    const howl = new howler.Howl({
      src: [address],
      sprite,
      // Voices start silent and are raised once their rate and pan are set.
      volume: 0,
      pool: 32,
      onload: (): void => {
        fillSprite(howl.duration());
        resolve(howl);
      },
      onloaderror: (_id: number, cause: unknown): void => {
        howl.unload();
        reject(cause);
      },
    });
  });
}
