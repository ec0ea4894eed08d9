import { fetchText } from '../assets/fetch-bytes';
import type { AudioPlayer } from './audio-player';
import { openHowler } from './howler-backend';
import { createCatalogue } from './manifest';
import { Mixer } from './mixer';

/** Where a game's sound is and how much of it may play. */
export interface AudioOptions {
  /** The folder that holds `effects.json` and one `<track>.json` for each piece of music. */
  readonly folder: string;
  /** Most effects that sound together. Default 16. */
  readonly maxVoices?: number;
  /** Told once of each file that fails and each unknown effect; the game plays on. Default: a console warning. */
  readonly onError?: (error: Error) => void;
}

/** The events on which browsers let sound start. A finger counts when it lifts. */
const GESTURES = ['keydown', 'pointerup', 'touchend', 'click'];

/** Makes the page's one audio player. It can be used at once; the sound library and the files load behind it. */
export function createAudio<Track extends string = string, Effect extends string = string>(
  options: AudioOptions,
): AudioPlayer<Track, Effect> {
  const disposal = new AbortController();
  const player = new Mixer<Track, Effect>({
    backend: openHowler(),
    catalogue: createCatalogue(options.folder, fetchJson),
    maxVoices: options.maxVoices ?? 16,
    onError: options.onError ?? ((error: Error): void => console.warn(`Audio: ${error.message}`)),
    onDispose: () => disposal.abort(),
  });
  if (typeof document !== 'undefined') followPage(player, disposal.signal);
  return player;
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
