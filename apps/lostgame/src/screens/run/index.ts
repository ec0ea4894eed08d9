// The way in to playing a level. The shell imports this lazily, so the renderer and simulation load behind the logo.

import { loadWithRetry } from '../../platform/offline/load-with-retry';
import { compileLevel, type Level } from '../../rules/level/level';
import { type LevelId, mapNameOf, placeOf } from '../../rules/level/level-id';
import { loadArt } from '../../view/load-art';
import type { Setting } from '../../view/present';
import { dressingOf } from '../../view/scenery/dressing-of';
import type { LoadedLevel, Player, PlayServices } from './contract';
import { keepRenderer } from './keep-renderer';
import { fetchLevelSource } from './level-sources';
import { startRun } from './start-run';

export { loadArt, prefetchArt } from '../../view/load-art';
export { inspectReplay } from './inspect-replay';

type Prepared = Omit<Setting, 'services' | 'renderer'> & { readonly level: Level };

async function prepare(id: LevelId): Promise<Prepared> {
  const [source, art] = await Promise.all([
    loadWithRetry(`Map ${mapNameOf(id)}`, () => fetchLevelSource(id)),
    loadArt(placeOf(id).stage),
  ]);
  const level = compileLevel(id, source);
  return { ...art, level, dressing: dressingOf(level) };
}

export async function createPlayer(services: PlayServices): Promise<Player> {
  const currentRenderer = keepRenderer(services.container);
  // The last level is kept, so that a restart has nothing to wait for.
  let last: Prepared | undefined;
  import.meta.hot?.on('lostgame:saved', (): void => {
    last = undefined;
  });
  return {
    async load(id: LevelId): Promise<LoadedLevel> {
      const [renderer, prepared] = await Promise.all([currentRenderer(), last?.level.id === id ? last : prepare(id)]);
      last = prepared;
      return { start: (options) => startRun(prepared.level, { ...prepared, services, renderer }, options) };
    },
  };
}
