// Screens whose code is downloaded when they are first opened.
import { element } from '@lostgame/ui';
import type { GameScreen, Menus } from '../shell/menus';
import type { Route } from '../shell/routes';
import { showLoadFailure } from './load-failure';
import { backButton, footer } from './page';

export interface LazyRoute<To extends Route> {
  /** Downloads the screen. A failure is forgotten, so that the next call asks again. */
  load(): Promise<void>;
  /** The screen itself once it has loaded, and until then a page that waits for it. */
  make(route: To): GameScreen;
}

/** `back` is the way out while it loads, and `name` the screen's name. */
export function lazyRoute<To extends Route>(
  menus: Menus,
  name: string,
  back: Route,
  download: () => Promise<(route: To) => GameScreen>,
): LazyRoute<To> {
  const { flow, t } = menus;
  const leave = (): void => void flow.go(back);
  let makeLoaded: ((route: To) => GameScreen) | undefined;
  let downloading: Promise<typeof makeLoaded> | undefined;

  async function load(): Promise<void> {
    try {
      downloading ??= download();
      makeLoaded = await downloading;
    } catch (error) {
      downloading = undefined;
      throw error;
    }
  }

  function waitingScreen(route: To): GameScreen {
    let onTop = false;
    function wait(): void {
      load().then(
        () => onTop && void flow.go(route, 'cut'),
        (error) =>
          onTop && showLoadFailure(menus, error, wait, { label: () => t('button.back'), isBack: true, onPress: leave }),
      );
    }
    return {
      name,
      element: element(
        'div',
        'lazy-screen',
        element('p', 'lazy-wait', () => t('load.progress')),
        element('div', 'page', footer(backButton(menus, leave))),
      ),
      onShow(): void {
        onTop = true;
        wait();
      },
      onHide(): void {
        onTop = false;
      },
    };
  }

  return { load, make: (route) => (makeLoaded ?? waitingScreen)(route) };
}
