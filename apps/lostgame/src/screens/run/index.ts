// The way in to playing a level. The shell imports this lazily, so the renderer and simulation load behind the logo.

import { type ItemId, PLAIN_OUTFIT, type Slot } from '../../campaign/items';
import { levelName, nameOfOpened } from '../../campaign/names';
import { LEVELS, type LevelId } from '../../campaign/stages';
import { pipLight } from '../../campaign/story';
import { loadWithRetry } from '../../platform/offline/load-with-retry';
import type { Level } from '../../rules/level/level';
import { loadArt, loadLevelArt, loadOutfit } from '../../view/load-art';
import type { Setting } from '../../view/present';
import { dressingOf } from '../../view/scenery/dressing-of';
import type { LoadedLevel, Player, PlayServices } from './contract';
import { keepRenderer } from './keep-renderer';
import { compileShipped, fetchLevelSource } from './level-sources';
import { startRun } from './start-run';

export { loadArt, loadLevelArt, prefetchArt } from '../../view/load-art';
export { inspectReplay } from './inspect-replay';

type Prepared = Omit<Setting, 'services' | 'renderer'> & { readonly level: Level };

async function prepare(id: LevelId, { messages }: PlayServices): Promise<Prepared> {
  const { map, theme } = LEVELS[id];
  // The theme's art is asked for at once, though only the level can say whether it needs more.
  const [source] = await Promise.all([loadWithRetry(`Map ${map}`, () => fetchLevelSource(id)), loadArt(theme)]);
  const level = compileShipped(id, source);
  const words = { levelName: () => levelName(messages, id), perfectOpens: () => nameOfOpened(messages, id) };
  return { ...(await loadLevelArt(level)), level, words, dressing: dressingOf(level) };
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
      const worn = services.outfit();
      const bought = (slot: Slot): ItemId | undefined => (worn[slot] === PLAIN_OUTFIT[slot] ? undefined : worn[slot]);
      const [renderer, prepared, outfit] = await Promise.all([
        currentRenderer(),
        last?.level.id === id ? last : prepare(id, services),
        loadOutfit(bought('helmet'), bought('trail')),
      ]);
      last = prepared;
      const art = { ...prepared.art, ...outfit };
      const words = { ...prepared.words, pipLight: pipLight(id), remarkAt: services.remarksIn(id) };
      return { start: (options) => startRun(prepared.level, { ...prepared, art, words, services, renderer }, options) };
    },
  };
}
