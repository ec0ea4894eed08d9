// Fetches the menus' pictures ahead of their screens. A picture that fails or stalls is asked for again.
import { retry } from '@lostgame/engine';

const STALL_MS = 10_000;

/** Fetches pictures and holds on to them, so that the browser keeps them ready to draw. */
export interface Preloader {
  /** Rejects, naming the file, if one cannot be had. `onProgress` gets 0 to 1. */
  load(addresses: readonly string[], onProgress?: (fraction: number) => void): Promise<void>;
}

/** Pictures queue behind one another, so one has stalled only if no other has arrived while it waited. */
function fetchPicture(address: string, arrivals: { count: number }): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const picture = new Image();
    let seen = arrivals.count;
    const watch = setInterval((): void => {
      if (seen === arrivals.count) fail('took too long to load');
      seen = arrivals.count;
    }, STALL_MS);

    function fail(how: string): void {
      clearInterval(watch);
      picture.removeAttribute('src');
      reject(new Error(`${address} ${how}.`));
    }

    picture.onload = (): void => {
      clearInterval(watch);
      arrivals.count++;
      resolve(picture);
    };
    picture.onerror = (): void => fail('could not be loaded');
    picture.src = address;
  });
}

/** A letter from each of the fonts' subsets that the game's languages use: only those named are fetched. */
const FONT_SAMPLE = 'AŁЖ';

/** Never rejects: text in a stand-in font can still be read. */
export async function loadFonts(): Promise<void> {
  await Promise.allSettled(['8px Tiny5', '700 8px Handjet'].map((font) => document.fonts.load(font, FONT_SAMPLE)));
}

export function createPreloader(): Preloader {
  const pictures = new Map<string, Promise<HTMLImageElement>>();
  const arrivals = { count: 0 };

  function fetchWithRetry(address: string): Promise<HTMLImageElement> {
    return retry(() => fetchPicture(address, arrivals)).catch((error: unknown) => {
      pictures.delete(address);
      throw error;
    });
  }

  return {
    async load(addresses: readonly string[], onProgress?: (fraction: number) => void): Promise<void> {
      let loaded = 0;
      await Promise.all(
        addresses.map(async (address): Promise<void> => {
          if (!pictures.has(address)) pictures.set(address, fetchWithRetry(address));
          await pictures.get(address);
          onProgress?.(++loaded / addresses.length);
        }),
      );
    },
  };
}
