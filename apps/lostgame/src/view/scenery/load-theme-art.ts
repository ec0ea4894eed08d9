import type { Sheet } from '@lostgame/engine';
import { type Frame, loadImage, loadSheet } from '@lostgame/engine/render';
import type { ThemeNumber } from '../../rules/level/level';
import { atlasFile, imageFiles } from './theme-files';

/** Everything that is drawn of one theme, other than its enemies. */
export interface ThemeArt {
  /** Decorations and props. */
  readonly sheet: Sheet<Frame>;
  /** Tilesets and backdrops, by file name. */
  readonly images: ReadonlyMap<string, Frame>;
}

/** Fetches a theme's art. Rejects with an `AssetError` that names the file. */
export async function loadThemeArt(theme: ThemeNumber, folder = 'assets/art/'): Promise<ThemeArt> {
  const [sheet, images] = await Promise.all([
    loadSheet(folder + atlasFile(theme)),
    Promise.all(imageFiles(theme).map(async (file) => [file, await loadImage(folder + file)] as const)),
  ]);
  return { sheet, images: new Map(images) };
}
