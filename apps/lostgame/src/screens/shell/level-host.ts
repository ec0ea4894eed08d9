// The shell's side of playing a level. The renderer and the simulation are fetched only when they are wanted.
import type { Loop, Scenes } from '@lostgame/engine/app';
import { element } from '@lostgame/ui';
import type { Outfit } from '../../campaign/items';
import { outfitOf } from '../../campaign/wardrobe';
import { loadWithRetry } from '../../platform/offline/load-with-retry';
import type { LevelRun, Player } from '../run/contract';
import type { Menus } from './menus';
import { createRemarks } from './remarks';

export interface LevelHost {
  /** Holds the canvas, which outlives each play screen. */
  readonly container: HTMLElement;
  readonly loop: Loop;
  readonly scenes: Scenes;
  /** The level on screen, paused or not. */
  run: LevelRun | undefined;
  /** Settles when the latest play screen has started its run, or has failed to. */
  started: Promise<void>;
  /** Fetches the page's one player. After a failure it may be asked again. */
  player(): Promise<Player>;
}

export function createLevelHost(menus: Menus, loop: Loop, scenes: Scenes): LevelHost {
  const { ui, save, input, audio, messages } = menus;
  const container = element('div', 'play-canvas');
  let player: Promise<Player> | undefined;

  async function makePlayer(): Promise<Player> {
    const { createPlayer } = await loadWithRetry('The game', () => import('../run'));
    const comfort = (): { screenShake: boolean; reducedMotion: boolean } => ({
      screenShake: save.settings.screenShake,
      reducedMotion: ui.reducedMotion(),
    });
    const setPace = (pace: number): void => {
      loop.timeScale = save.settings.assists.speed * pace;
    };
    const outfit = (): Outfit => outfitOf(save.progress);
    const remarksIn = createRemarks(menus);
    return await createPlayer({ outfit, remarksIn, setPace, container, scenes, input, audio, messages, comfort });
  }

  return {
    container,
    loop,
    scenes,
    run: undefined,
    started: Promise.resolve(),
    player(): Promise<Player> {
      player ??= makePlayer().catch((error): never => {
        player = undefined;
        throw error;
      });
      return player;
    },
  };
}
