import type { Sheet } from '@lostgame/engine';
import { type Frame, loadImage, loadSheet } from '@lostgame/engine/render';
import type { Ordinal } from '../../rules/level/level-id';
import { atlasFile, imageFiles } from './stage-files';

/** Everything that is drawn of one stage, other than its enemies. */
export interface StageArt {
  /** Decorations and props. */
  readonly sheet: Sheet<Frame>;
  /** Tilesets and backdrops, by file name. */
  readonly images: ReadonlyMap<string, Frame>;
}

/** Fetches a stage's art. Rejects with an `AssetError` that names the file. */
export async function loadStageArt(stage: Ordinal, folder = 'assets/art/'): Promise<StageArt> {
  const [sheet, images] = await Promise.all([
    loadSheet(folder + atlasFile(stage)),
    Promise.all(imageFiles(stage).map(async (file) => [file, await loadImage(folder + file)] as const)),
  ]);
  return { sheet, images: new Map(images) };
}
