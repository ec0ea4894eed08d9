import { type DialogAction, element, openDialog } from '@lostgame/ui';
import { StickyLoadError } from '../../platform/offline/load-with-retry';
import { releaseOnServer } from '../../platform/offline/release';
import type { Menus } from '../shell/menus';

/** Failures that trying again in this page has already met. */
const retried = new Set<string>();

/**
 * Says what could not be loaded, and offers to try again or to take `otherWay`. Trying again reloads the page where
 * nothing else can help: a later release has replaced the files, or the browser will not ask for one again.
 */
export function showLoadFailure({ ui, t }: Menus, error: unknown, retry: () => void, otherWay: DialogAction): void {
  const cause = error instanceof Error ? error.message : String(error);

  async function tryAgain(): Promise<void> {
    const stuck = error instanceof StickyLoadError && retried.has(cause);
    retried.add(cause);
    const { screen } = document.documentElement.dataset;
    retry();
    const served = await releaseOnServer();
    const stillWaiting = document.documentElement.dataset.screen === screen && !ui.root.querySelector('[data-running]');
    if (stillWaiting && (served === 'other' || (served === 'same' && stuck))) location.reload();
  }

  openDialog(ui, {
    className: 'load-failure',
    title: () => t('load.failed'),
    body: [() => t('load.advice'), element('p', 'detail', cause)],
    actions: [otherWay, { label: () => t('button.retry'), isDefault: true, onPress: () => void tryAgain() }],
  });
}
