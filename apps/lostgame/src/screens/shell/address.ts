// The link in the page's address. It stays there while it is played, so that a reload comes back to it, and is taken
// out at the title.
import { openDialog, type ScreenStack } from '@lostgame/ui';
import { isLink } from '../../links/find-code';
import type { LevelHost } from './level-host';
import type { GameScreen, Menus } from './menus';
import type { Route } from './routes';

/** Where the address leads, if it holds a link. */
export function addressRoute(): (Route & { screen: 'link' }) | undefined {
  return isLink(location.hash) ? { screen: 'link', text: location.hash, isAddress: true } : undefined;
}

/** Opens links that come to a page already open. Returns the function to tell of each route that is shown. */
export function followAddress(menus: Menus, host: LevelHost, screens: ScreenStack<GameScreen>): (route: Route) => void {
  const { ui, flow, t } = menus;
  let shown: Route | undefined;
  /** The fragment whose launch page has been shown. */
  let opened: string | undefined;
  let closeQuestion: (() => void) | undefined;

  function open(): void {
    const route = addressRoute();
    if (route) void flow.go(route);
  }

  /** Takes the link out of the address. It waits for the page's own history entry, reached just after the title. */
  function forgetOpened(): void {
    if (shown?.screen !== 'title' || location.hash !== opened || history.state?.menuDepth) return;
    history.replaceState(history.state, '', location.href.split('#')[0]);
    opened = undefined;
  }

  function ask(): void {
    if (!ui.root.querySelector('.ui-modal')) screens.top?.onInterrupt?.();
    closeQuestion = openDialog(ui, {
      title: () => t('link.question'),
      body: [() => t('link.waits')],
      actions: [
        { label: () => t('button.later'), isBack: true, isDefault: true },
        { label: () => t('button.open'), onPress: open },
      ],
    });
  }

  addEventListener('popstate', forgetOpened);
  addEventListener('hashchange', (): void => {
    // The logo reads the address as it leaves.
    if (shown?.screen === 'logo' && screens.top) return;
    closeQuestion?.();
    opened = undefined;
    if (!isLink(location.hash)) {
      if (shown?.screen === 'link' && shown.isAddress) void flow.go({ screen: 'title' });
    } else if (host.run) ask();
    else open();
  });

  return (route: Route): void => {
    shown = route;
    if (route.screen === 'link' && route.isAddress) opened = route.text;
    if (route.screen !== 'title') return;
    // Opens a link that was put off, once the title has been made.
    if (location.hash !== opened) queueMicrotask(open);
    else forgetOpened();
  };
}
