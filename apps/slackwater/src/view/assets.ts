import type { Sheet } from '@lostgame/engine';
import { type Frame, loadMapImages, loadSheet, type MapImages } from '@lostgame/engine/render';
import { type Harbour, loadHarbour } from '../rules/harbour';
import type { LevelId } from '../rules/levels';

/** Everything needed to play and draw one harbour. */
export interface Assets {
  readonly harbour: Harbour;
  readonly images: MapImages;
  readonly sheet: Sheet<Frame>;
}

/** Fetches a harbour and its pictures. */
export async function loadAssets(id: LevelId): Promise<Assets> {
  const [harbour, sheet] = await Promise.all([loadHarbour('maps', id), loadSheet('assets/art/sprites.json')]);
  return { harbour, sheet, images: await loadMapImages(harbour.map) };
}
