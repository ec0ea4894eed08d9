import { loadFont, loadSheet } from '@lostgame/engine/render';
import { loadStageArt, type StageArt } from '../features/scenery/load-stage-art';
import type { Ordinal } from '../level/level-id';
import type { Art } from './theatre';

/** The atlases of enemies that a stage may use: its own and those met before. */
const CAST = ['actors', 'actors-2', 'actors-3'];

/** Loads each key once. A failure is forgotten, so that a retry asks again. */
function cached<Key, Value>(load: (key: Key) => Promise<Value>): (key: Key) => Promise<Value> {
  const loads = new Map<Key, Promise<Value>>();
  return (key) => {
    const loading = loads.get(key) ?? load(key);
    loads.set(key, loading);
    loading.catch(() => loads.delete(key));
    return loading;
  };
}

export function createArtLoader(): (stage: Ordinal) => Promise<{ art: Art; scenery: StageArt }> {
  const sheet = cached((name: string) => loadSheet(`assets/art/${name}.json`));
  const stageArt = cached((stage: Ordinal) => loadStageArt(stage));
  const typeface = cached((family: string) => loadFont(family));
  return async (stage) => {
    const [cast, hud, scenery, font] = await Promise.all([
      Promise.all(CAST.slice(0, stage).map(sheet)),
      sheet('hud'),
      stageArt(stage),
      typeface('Tiny5'),
    ]);
    return { art: { actors: cast[0], cast, hud, props: scenery.sheet, font }, scenery };
  };
}
