import { type DialogAction, element, openDialog } from '@lostgame/ui';
import type { Menus } from '../../shell/menus';

/** Says what could not be loaded, and offers to try again or to take `otherWay`. */
export function showLoadFailure({ ui, t }: Menus, error: unknown, retry: () => void, otherWay: DialogAction): void {
  openDialog(ui, {
    title: () => t('load.failed'),
    body: [() => t('load.advice'), element('p', 'detail', error instanceof Error ? error.message : String(error))],
    actions: [otherWay, { label: () => t('button.retry'), isDefault: true, onPress: retry }],
  });
}
