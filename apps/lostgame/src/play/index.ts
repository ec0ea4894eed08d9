// The way in to playing a level. The shell imports this lazily, so the renderer and simulation load behind the logo.
import { dressingOf } from '../features/scenery/dressing-of';
import { fetchLevelSource } from '../level/catalogue';
import { compileLevel, type Level } from '../level/level';
import { type LevelId, mapNameOf, placeOf } from '../level/level-id';
import { patiently } from '../offline/patiently';
import type { LoadedLevel, Player, PlayServices } from './contract';
import { keepRenderer } from './keep-renderer';
import { loadArt } from './load-art';
import type { Setting } from './present';
import { startRun } from './start-run';

export { inspectReplay } from './inspect-replay';
export { loadArt, prefetchArt } from './load-art';

type Prepared = Omit<Setting, 'services' | 'renderer'> & { readonly level: Level };

async function prepare(id: LevelId): Promise<Prepared> {
  const [source, art] = await Promise.all([
    patiently(`Map ${mapNameOf(id)}`, () => fetchLevelSource(id)),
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
