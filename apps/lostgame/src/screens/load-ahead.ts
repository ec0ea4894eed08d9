// The order of downloads behind the menus. What Start needs comes first; the rest waits until it cannot be in the way.

import { startTarget } from '../campaign';
import { LEVEL_IDS, LEVELS } from '../campaign/stages';
import { laterPictures } from '.';
import { backdropImages } from './backdrops';
import { firstMenuPictures } from './logo';
import { addressRoute } from './shell/address';
import type { Shell } from './start-shell';
import { loadContents } from './story/lazy-screen';

const ON_THE_WAY_TO_A_LEVEL = ['logo', 'settings', 'studio', 'title', 'story', 'play'];

/** Resolves when a level is running, or the player has turned to other menus. */
function underWay(shell: Shell): Promise<void> {
  return new Promise((resolve) => {
    const stop = shell.loop.onFrame((): void => {
      if (!shell.run && ON_THE_WAY_TO_A_LEVEL.includes(document.documentElement.dataset.screen ?? 'logo')) return;
      stop();
      resolve();
    });
  });
}

/** Never rejects: whatever needs a file asks for it again, and reports it. `onPlayable` follows the first level's art. */
export async function loadAhead(shell: Shell, onPlayable: () => void): Promise<void> {
  const { pictures, save } = shell;
  const { theme } = LEVELS[startTarget(save.progress) ?? LEVEL_IDS[0]];
  await Promise.allSettled([pictures.load(firstMenuPictures())]);
  if (addressRoute()) await Promise.allSettled([import('./links'), pictures.load(backdropImages('levels-1'))]);
  const play = import('./run');
  await Promise.allSettled([
    play.then(({ loadArt }) => loadArt(theme)),
    pictures.load(backdropImages('stages')),
    loadContents(shell),
  ]);
  onPlayable();
  await underWay(shell);
  await Promise.allSettled([pictures.load(laterPictures())]);
  await Promise.allSettled([play.then(({ prefetchArt }) => prefetchArt(theme))]);
}
