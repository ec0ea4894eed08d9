// The music follows the run: it gains a part with each star, and is muffled while she aims.
import type { WorldReader } from '@lostgame/engine';
import { MUSIC_LAYERS } from '../platform/audio/sounds';
import { Hero, heroOf } from '../rules/state/hero';
import { CurrentLevel, Run } from '../rules/state/run';
import { counts } from '../rules/things/destination';
import { countLit, Star } from '../rules/things/star-state';
import type { ViewContext } from './context/view-context';

/** One for each lit star, or more where there are few. Where stars are not the goal, formations stand in for them. */
export function layersEarned(world: WorldReader): number {
  const stars = counts(world, 'star') ? world.rows(Star).length : 0;
  const done = stars > 0 ? countLit(world) : world.resource(Run).counted;
  const all = stars > 0 ? stars : world.resource(CurrentLevel).total;
  return Math.min(MUSIC_LAYERS, Math.max(done, Math.floor((MUSIC_LAYERS * done) / all)));
}

export function musicView({ view, world, audio }: ViewContext): void {
  audio.setMusicLayers(layersEarned(world));
  view.system('present', function conductMusic(): void {
    audio.setMusicLayers(layersEarned(world));
    audio.muffleMusic(world.get(heroOf(world), Hero).action === 'aim' ? 1 : 0);
  });
  view.onDispose(() => audio.muffleMusic(0));
}
