// Fetches the menus' pictures ahead of their screens. A picture that fails or stalls is asked for again.

const ATTEMPTS = 3;
const STALL_MS = 10_000;

/** Fetches pictures and holds on to them, so that the browser keeps them ready to draw. */
export interface Preloader {
  /** Rejects, naming the file, if one cannot be had. `onProgress` gets 0 to 1. */
  load(addresses: readonly string[], onProgress?: (fraction: number) => void): Promise<void>;
}

function fetchPicture(address: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const picture = new Image();
    const stall = setTimeout((): void => {
      picture.removeAttribute('src');
      reject(new Error(`${address} took too long to load.`));
    }, STALL_MS);
    picture.onload = (): void => {
      clearTimeout(stall);
      resolve(picture);
    };
    picture.onerror = (): void => {
      clearTimeout(stall);
      reject(new Error(`${address} could not be loaded.`));
    };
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

  async function fetchPatiently(address: string, attempt = 1): Promise<HTMLImageElement> {
    try {
      return await fetchPicture(address);
    } catch (error) {
      if (attempt < ATTEMPTS) return fetchPatiently(address, attempt + 1);
      pictures.delete(address);
      throw error;
    }
  }

  return {
    async load(addresses: readonly string[], onProgress?: (fraction: number) => void): Promise<void> {
      let loaded = 0;
      await Promise.all(
        addresses.map(async (address): Promise<void> => {
          if (!pictures.has(address)) pictures.set(address, fetchPatiently(address));
          await pictures.get(address);
          onProgress?.(++loaded / addresses.length);
        }),
      );
    },
  };
}
