import { loadFont, loadSheet } from '@lostgame/engine/render';
import { loadWithRetry } from '../platform/offline/load-with-retry';
import type { Ordinal } from '../rules/level/level-id';
import type { Art } from './context/view-context';
import { loadStageArt, type StageArt } from './scenery/load-stage-art';
import { atlasFile, imageFiles } from './scenery/stage-files';

const FOLDER = 'assets/art/';
/** The atlases of enemies that a stage may use: its own and those met before. */
const CAST = ['actors', 'actors-2', 'actors-3'];
/** The size in CSS pixels at which each font is drawn. */
const FONT_SIZES = { Tiny5: 8, Handjet: 17 };
const STAGES: readonly Ordinal[] = [1, 2, 3];

/** Loads each key once. A failure is forgotten, so that a retry asks again. */
function cached<Key, Value>(load: (key: Key) => Promise<Value>): (key: Key) => Promise<Value> {
  const loads = new Map<Key, Promise<Value>>();
  import.meta.hot?.on('lostgame:saved', () => loads.clear());
  return (key) => {
    const loading = loads.get(key) ?? load(key);
    loads.set(key, loading);
    loading.catch(() => loads.delete(key));
    return loading;
  };
}

const sheet = cached((name: string) => loadSheet(`${FOLDER}${name}.json`));
const stageArt = cached((stage: Ordinal) => loadStageArt(stage));
const typeface = cached((family: keyof typeof FONT_SIZES) =>
  loadWithRetry('The font', () => loadFont(family, { size: FONT_SIZES[family] })),
);

/** Everything that a level of the stage draws. It is kept for the life of the page. */
export async function loadArt(stage: Ordinal): Promise<{ art: Art; scenery: StageArt }> {
  const [cast, hud, scenery, font, keyFont] = await Promise.all([
    Promise.all(CAST.slice(0, stage).map(sheet)),
    sheet('hud'),
    stageArt(stage),
    typeface('Tiny5'),
    typeface('Handjet'),
  ]);
  return { art: { actors: cast[0], cast, hud, props: scenery.sheet, font, keyFont }, scenery };
}

/** Brings the art of the stages after this one into the browser's cache. Decoding it now would cost a level frames. */
export async function prefetchArt(after: Ordinal): Promise<void> {
  for (const stage of STAGES.slice(after)) {
    const atlases = [`${CAST[stage - 1]}.json`, atlasFile(stage)];
    for (const file of [...atlases, ...atlases.map((atlas) => atlas.replace('.json', '.png')), ...imageFiles(stage)]) {
      await (await fetch(FOLDER + file, { priority: 'low' })).blob();
    }
  }
}
