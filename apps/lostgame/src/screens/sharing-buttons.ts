// The buttons of the first download that lead into the sharing of links, which comes later.
import { type ButtonOptions, button } from '@lostgame/ui';
import { loadWithRetry } from '../platform/offline/load-with-retry';
import type { Sharing } from './links/sharing';
import { showLoadFailure } from './parts/load-failure';
import type { Menus } from './shell/menus';
import type { Play, Win } from './shell/routes';

async function fetchSharing(menus: Menus): Promise<Sharing> {
  return await (await loadWithRetry('Sharing', () => import('./links/sharing'))).loadSharing(menus);
}

/** A button whose action `prepare` makes, once sharing has been downloaded: at its first press, or by `load`. */
function lazyButton(
  menus: Menus,
  options: Omit<ButtonOptions, 'onPress'>,
  prepare: (sharing: Sharing) => () => unknown,
): { made: HTMLElement; load(): Promise<void> } {
  const { ui, t } = menus;
  let act: (() => unknown) | undefined;

  async function load(): Promise<void> {
    const sharing = await fetchSharing(menus);
    act ??= prepare(sharing);
  }

  // Its screen may have been left, or another press have opened a dialog, during the download.
  const isShowing = (): boolean => made.isConnected && !made.closest('[inert]');
  const back = { label: (): string => t('button.back'), isBack: true };
  function onPress(): void {
    if (act) act();
    else {
      load().then(
        () => isShowing() && onPress(),
        (error) => isShowing() && showLoadFailure(menus, error, onPress, back),
      );
    }
  }

  const made = button(ui, { ...options, onPress });
  return { made, load };
}

export function codeButton(menus: Menus): HTMLElement {
  return lazyButton(menus, { label: () => menus.t('button.code') }, (sharing) => sharing.askForCode).made;
}

/** Abort `signal` when its screen is left. */
export function challengeButton(
  menus: Menus,
  play: Play,
  win: Win & { readonly replay: string },
  signal: AbortSignal,
): HTMLElement {
  const options = { label: (): string => menus.t('button.challenge'), blink: 'rapid' } as const;
  const { made, load } = lazyButton(menus, options, (sharing) => sharing.prepareChallenge(play, win, signal));
  // Browsers share and copy only just after a press, which leaves no time to download. The press reports a failure.
  load().catch(() => undefined);
  return made;
}
