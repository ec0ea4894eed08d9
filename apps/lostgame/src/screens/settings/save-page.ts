import { button, type Child, type DialogAction, element, openDialog } from '@lostgame/ui';
import type { PendingImport } from '../../campaign/save';
import { filePicker } from '../shell/files';
import type { Menus } from '../shell/menus';
import { exportSave, notifyOfChange } from '../shell/save-notices';

export function savePage(menus: Menus): Child[] {
  const { ui, save, audio, persistence, t } = menus;
  const cancel: DialogAction = { label: () => t('button.cancel'), isBack: true, isDefault: true };

  const levelsNote = (): Child => save.drafts.list().length > 0 && (() => t('save.keepsLevels'));

  function apply(pending: PendingImport, settings: boolean): void {
    notifyOfChange(menus, pending.apply({ settings }), () => t('save.imported'));
    persistence.request();
  }

  function askToImport(pending: PendingImport, file: string): void {
    const { changesSettings } = pending;
    const actions = [cancel, { label: () => t('save.import'), onPress: () => apply(pending, changesSettings) }];
    if (changesSettings) actions.push({ label: () => t('save.keepSettings'), onPress: () => apply(pending, false) });
    openDialog(ui, {
      title: () => t('save.import'),
      body: [
        () => t('save.importWarning', { file }),
        changesSettings && (() => t('save.importSettings')),
        levelsNote(),
      ],
      actions,
    });
  }

  async function importSave(file: File): Promise<void> {
    const found = await save.readFile(file);
    if (found.ok) {
      if (found.losesProgress || found.losesSettings) askToImport(found, file.name);
      else apply(found, true);
      return;
    }
    audio.play('ui-denied');
    openDialog(ui, {
      title: () => t('save.notImported'),
      body: [() => t(`import.${found.cause}`, { file: file.name }), () => t('save.untouched')],
      actions: [{ label: () => t('button.ok'), isBack: true }],
    });
  }

  function askToErase(): void {
    const erase = (): void => notifyOfChange(menus, save.erase(), () => t('save.erased'));
    openDialog(ui, {
      title: () => t('save.erase'),
      body: [() => t('save.eraseQuestion'), levelsNote()],
      actions: [cancel, { label: () => t('save.erase'), onPress: erase }],
    });
  }

  function note(): string {
    if (save.problem) return t(`problem.${save.problem}`);
    if (save.unstoredReplays.size > 0) return t('problem.replays');
    return t(persistence.isAssured ? 'save.note' : 'save.atRisk');
  }

  const picker = filePicker((file) => void importSave(file));
  return [
    element('p', { class: () => (save.problem || save.unstoredReplays.size > 0 ? 'note conflict' : 'note') }, note),
    element(
      'div',
      'button-column',
      button(ui, { label: () => t('save.export'), onPress: () => exportSave(menus) }),
      button(ui, { label: () => t('save.import'), onPress: () => picker.click() }),
      button(ui, { label: () => t('save.erase'), onPress: askToErase }),
    ),
    picker,
  ];
}
