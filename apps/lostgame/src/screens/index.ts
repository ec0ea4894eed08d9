import { loadWithRetry } from '../platform/offline/load-with-retry';
import { type BackdropName, backdropImages } from './backdrops';
import { creditsScreen } from './credits';
import { gameOverScreen } from './gameover';
import { logoScreen } from './logo';
import { launchScreen } from './map/launch';
import { levelsScreen } from './map/levels';
import { stagesScreen } from './map/stages';
import { lazyRoute } from './parts/lazy-route';
import { pauseScreen } from './pause';
import { playScreen } from './play';
import { settingsScreen } from './settings/settings';
import type { Router } from './shell/flow';
import type { LevelHost } from './shell/level-host';
import type { GameScreen, Menus } from './shell/menus';
import type { Route } from './shell/routes';
import { cabinScreen, endingScreen, storyScreen } from './story/screens';
import { studioScreen } from './studio';
import { titleScreen } from './title';
import { victoryScreen } from './victory';

const LATER_BACKDROPS: readonly BackdropName[] = [
  'stages',
  'levels-1',
  'gameover',
  'victory',
  'credits',
  'levels-2',
  'levels-3',
];

/** The pictures of the screens beyond the title, which nothing waits for. */
export function laterPictures(): string[] {
  return LATER_BACKDROPS.flatMap(backdropImages);
}

function makeScreen(
  menus: Menus,
  host: LevelHost,
  route: Exclude<Route, { screen: 'editor' | 'daily' | 'link' }>,
): GameScreen {
  switch (route.screen) {
    case 'logo':
      return logoScreen(menus);
    case 'settings':
      return settingsScreen(menus, route.from);
    case 'studio':
      return studioScreen(menus);
    case 'title':
      return titleScreen(menus, route.focus);
    case 'credits':
      return creditsScreen(menus);
    case 'stages':
      return stagesScreen(menus, route.focus);
    case 'levels':
      return levelsScreen(menus, route.stage, route.focus);
    case 'launch':
      return launchScreen(menus, route.level);
    case 'play':
      return playScreen(menus, host, route);
    case 'pause':
      return pauseScreen(menus, route.play);
    case 'gameover':
      return gameOverScreen(menus, route);
    case 'victory':
      return victoryScreen(menus, route);
    case 'ending':
      return endingScreen(menus, route);
    case 'story':
      return storyScreen(menus, route);
    case 'log':
    case 'shop':
      return cabinScreen(menus, route);
  }
}

/** `onMake` hears of each route as its screen is made. */
export function createRouter(menus: Menus, host: LevelHost, onMake: (route: Route) => void): Router {
  const editor = lazyRoute(menus, 'editor', { screen: 'title', focus: 'workshop' }, async () =>
    (await loadWithRetry('The workshop', () => import('./editor'))).loadEditor(menus, host),
  );
  const importDaily = (): Promise<typeof import('./daily')> => loadWithRetry('The daily', () => import('./daily'));
  const daily = lazyRoute(menus, 'daily', { screen: 'title', focus: 'daily' }, async () =>
    (await importDaily()).loadDaily(menus, host),
  );
  const link = lazyRoute(menus, 'launch', { screen: 'title' }, async () =>
    (await loadWithRetry('The link', () => import('./links'))).loadLinks(menus, host, async (date, signal) =>
      (await importDaily()).dailyVisit(menus, date, signal),
    ),
  );
  const loads: Partial<Record<Route['screen'], () => Promise<void>>> = {
    editor: editor.load,
    daily: daily.load,
    link: link.load,
  };
  return {
    make(route: Route): GameScreen {
      onMake(route);
      if (route.screen === 'editor') return editor.make(route);
      if (route.screen === 'daily') return daily.make(route);
      if (route.screen === 'link') return link.make(route);
      return makeScreen(menus, host, route);
    },
    // The screen itself reports a failure.
    load: async ({ screen }) => await loads[screen]?.().catch(() => undefined),
  };
}
