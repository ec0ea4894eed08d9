import { isSeen, type SceneId, withSeen } from '../../campaign/story';
import type { Track } from '../../platform/audio/sounds';
import type { GameScreen, Menus } from '../shell/menus';
import type { Route } from '../shell/routes';
import { lazyScreen } from './lazy-screen';

function skipTo(menus: Menus, next: Route, seen: readonly SceneId[]): { label: () => string; onPress: () => void } {
  return {
    label: () => menus.t('button.skip'),
    onPress(): void {
      menus.save.changeProgress((progress) => withSeen(progress, seen));
      void menus.flow.go(next);
    },
  };
}

/** A ticking pulse before a boss, and a music box after. */
function musicOf(scene: SceneId): Track {
  if (scene === 'opening') return 'title';
  if (scene === 'ending') return 'ending';
  return scene.endsWith('-before') ? 'chamber-3' : 'chamber-2';
}

export function storyScreen(menus: Menus, { scenes, next }: Route & { screen: 'story' }): GameScreen {
  const exit = skipTo(menus, next, scenes);
  return lazyScreen(menus, {
    name: 'story',
    music: musicOf(scenes[0]),
    exit,
    fill: ({ reader, pagesOf }, story) => {
      const pages = scenes.flatMap((scene) => pagesOf(scene, story, () => menus.t('ending.serene')));
      return reader(menus, story, pages, exit.onPress);
    },
  });
}

/** The whole ending is told once. After that a path has only the last page, which has a line of its own. */
export function endingScreen(menus: Menus, { path }: Route & { screen: 'ending' }): GameScreen {
  const exit = skipTo(menus, { screen: 'credits' }, ['ending']);
  const first = isSeen(menus.save.progress, 'ending') ? -1 : 0;
  return lazyScreen(menus, {
    name: 'ending',
    music: 'ending',
    exit,
    fill: ({ reader, pagesOf }, story) =>
      reader(menus, story, pagesOf('ending', story, () => menus.t(`ending.${path}`)).slice(first), exit.onPress),
  });
}

export function cabinScreen(menus: Menus, route: Route & { screen: 'log' | 'shop' }): GameScreen {
  return lazyScreen(menus, {
    name: route.screen,
    music: 'title',
    exit: {
      label: () => menus.t('button.back'),
      onPress: () => void menus.flow.go({ screen: 'title', focus: route.screen }),
    },
    fill: ({ log, shop }, story) => (route.screen === 'log' ? log(menus, story, route.scene) : shop(menus, story)),
  });
}
