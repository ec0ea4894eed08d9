// The buttons of the first download that lead into the sharing of links, which comes later.
import { button } from '@lostgame/ui';
import { loadWithRetry } from '../platform/offline/load-with-retry';
import type { Sharing } from './links/sharing';
import { showLoadFailure } from './parts/load-failure';
import type { Menus } from './shell/menus';

let loaded: Sharing | undefined;

export async function fetchSharing(menus: Menus): Promise<Sharing> {
  loaded ??= await (await loadWithRetry('Sharing', () => import('./links/sharing'))).loadSharing(menus);
  return loaded;
}

export function sharingButton(
  menus: Menus,
  name: 'code' | 'challenge',
  use: (sharing: Sharing) => unknown,
): HTMLElement {
  const { ui, t } = menus;
  // Its screen may have been left, or another press have opened a dialog, during the download.
  const isShowing = (): boolean => made.isConnected && !made.closest('[inert]');
  function onPress(): void {
    // With no wait in between, the browser still counts this as the press.
    if (loaded) use(loaded);
    else
      fetchSharing(menus).then(
        (sharing) => isShowing() && use(sharing),
        (error) =>
          isShowing() && showLoadFailure(menus, error, onPress, { label: () => t('button.back'), isBack: true }),
      );
  }
  const made = button(ui, {
    label: () => t(`button.${name}`),
    blink: name === 'challenge' ? 'rapid' : 'once',
    onPress,
  });
  return made;
}
