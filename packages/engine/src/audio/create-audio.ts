import { AssetError } from '../assets/asset-error';
import { fetchText } from '../assets/fetch-bytes';
import type { AudioPlayer } from './audio-player';
import { openHowler } from './howler-backend';
import { type LooseFiles, withLooseFiles } from './loose-files';
import { createCatalogue } from './manifest';
import { Mixer } from './mixer';
import { PRELOADS_KEPT } from './music';

/** Where a game's sound is and how much of it may play. */
export interface AudioOptions<Track extends string = string, Effect extends string = string>
  extends LooseFiles<Track, Effect> {
  /** Most effects that sound together. Default 16. */
  readonly maxVoices?: number;
  /** Told once of each file that fails and each unknown effect; the game plays on. Default: a console warning. */
  readonly onError?: (error: Error) => void;
}

/** The events on which browsers let sound start. A finger counts when it lifts. */
const GESTURES = ['keydown', 'pointerup', 'touchend', 'click'];

/** Makes the page's one audio player. It can be used at once; the sound library and the files load behind it. */
export function createAudio<Track extends string = string, Effect extends string = string>(
  options: AudioOptions<Track, Effect>,
): AudioPlayer<Track, Effect> {
  const disposal = new AbortController();
  const player = new Mixer<Track, Effect>({
    backend: openHowler(),
    catalogue: withLooseFiles(createCatalogue(options.folder ?? '', fetchJson), options),
    maxVoices: options.maxVoices ?? 16,
    onError: options.onError ?? warn,
    onDispose: () => disposal.abort(),
  });
  if (typeof document !== 'undefined') followPage(player, disposal.signal);
  return player;
}

/**
 * `createAudio` for a loading screen: it waits for the effects and the first two pieces of `music`, and rejects with an
 * `AssetError` if one cannot be fetched. A file that the browser cannot play goes to `onError`, and stays silent.
 */
export async function loadAudio<Track extends string = string, Effect extends string = string>(
  options: AudioOptions<Track, Effect>,
): Promise<AudioPlayer<Track, Effect>> {
  const missing: AssetError[] = [];
  let isLoading = true;
  const audio = createAudio({
    ...options,
    onError(error) {
      if (isLoading && error instanceof AssetError) missing.push(error);
      else (options.onError ?? warn)(error);
    },
  });
  const tracks = Object.keys(options.music ?? {}).slice(0, PRELOADS_KEPT) as Track[];
  await Promise.all([audio.ready, ...tracks.map(audio.preloadMusic)]);
  isLoading = false;
  if (missing.length === 0) return audio;
  audio.dispose();
  const [{ file, reason }, ...others] = missing;
  throw new AssetError(file, [reason, ...others.map(({ message }) => message)].join('\n'));
}

function warn(error: Error): void {
  console.warn(`Audio: ${error.message}`);
}

/** The listeners stay for good, because a phone call can take the output away again at any time. */
function followPage(player: Pick<AudioPlayer, 'unlock' | 'suspend'>, signal: AbortSignal): void {
  for (const type of [...GESTURES, 'focus', 'pageshow']) {
    window.addEventListener(type, () => player.unlock(), { capture: true, passive: true, signal });
  }
  let resume: (() => void) | undefined;
  const followVisibility = (): void => {
    if (document.hidden) {
      resume ??= player.suspend();
    } else {
      player.unlock();
      resume?.();
      resume = undefined;
    }
  };
  document.addEventListener('visibilitychange', followVisibility, { signal });
  followVisibility();
}

async function fetchJson(url: string): Promise<unknown> {
  return JSON.parse(await fetchText(url));
}
