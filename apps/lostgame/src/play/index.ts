// The way in to playing a level. The shell imports this lazily, so the renderer and simulation load behind the logo.
import { createRenderer } from '@lostgame/engine/render';
import { SCREEN } from '../features/camera/framing';
import { dressingOf } from '../features/scenery/dressing-of';
import { fetchLevelSource } from '../level/catalogue';
import { compileLevel } from '../level/level';
import type { LevelId } from '../level/level-id';
import { placeOf } from '../level/level-id';
import type { LoadedLevel, Player, PlayServices } from './contract';
import { createArtLoader } from './load-art';
import { startRun } from './start-run';

export { inspectReplay } from './inspect-replay';

export async function createPlayer(services: PlayServices): Promise<Player> {
  // ?renderer=canvas helps where WebGL is broken, or drawn in software.
  const backend = new URLSearchParams(location.search).get('renderer') === 'canvas' ? 'canvas' : 'auto';
  const renderer = await createRenderer(services.container, { ...SCREEN, backend });
  const loadArt = createArtLoader();
  // The last level is kept, so that a restart has nothing to wait for.
  let last: { readonly id: LevelId; readonly loaded: LoadedLevel } | undefined;
  return {
    async load(id: LevelId): Promise<LoadedLevel> {
      if (last?.id === id) return last.loaded;
      const [source, { art, scenery }] = await Promise.all([fetchLevelSource(id), loadArt(placeOf(id).stage)]);
      const level = compileLevel(id, source);
      const setting = { services, renderer, art, scenery, dressing: dressingOf(level) };
      last = { id, loaded: { start: (options) => startRun(level, setting, options) } };
      return last.loaded;
    },
  };
}
