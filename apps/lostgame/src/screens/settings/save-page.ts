import { button, type Child, element, openDialog } from '@lostgame/ui';
import { SAVE_FILE_NAME } from '../../campaign/save';
import { filePicker, offerFile } from '../shell/files';
import type { Menus } from '../shell/menus';

export function savePage({ ui, save, audio, t, notify }: Menus): Child[] {
  function exportSave(): void {
    offerFile(SAVE_FILE_NAME, save.exportText());
    notify(() => t('save.exported'));
  }

  async function importSave(file: File): Promise<void> {
    const result = await save.importFile(file);
    if (result.ok) {
      notify(() => t('save.imported'));
      return;
    }
    audio.play('ui-denied');
    openDialog(ui, {
      title: () => t('save.notImported'),
      body: [() => t(`import.${result.cause}`, { file: file.name }), () => t('save.untouched')],
      actions: [{ label: () => t('button.ok'), isBack: true }],
    });
  }

  function erase(): void {
    save.erase();
    notify(() => t('save.erased'));
  }

  function askToErase(): void {
    openDialog(ui, {
      title: () => t('save.erase'),
      body: [() => t('save.eraseQuestion')],
      actions: [
        { label: () => t('button.cancel'), isBack: true, isDefault: true },
        { label: () => t('save.erase'), onPress: erase },
      ],
    });
  }

  function askToImport(): void {
    const { levels, coins } = save.progress;
    if (Object.keys(levels).length === 0 && coins === 0) {
      picker.click();
      return;
    }
    openDialog(ui, {
      title: () => t('save.import'),
      body: [() => t('save.importWarning', { file: SAVE_FILE_NAME })],
      actions: [
        { label: () => t('button.cancel'), isBack: true, isDefault: true },
        { label: () => t('save.import'), onPress: () => picker.click() },
      ],
    });
  }

  const picker = filePicker((file) => void importSave(file));
  return [
    element('p', { class: () => (save.problem ? 'note conflict' : 'note') }, () =>
      t(save.problem ? `problem.${save.problem}` : 'save.note'),
    ),
    element(
      'div',
      'button-column',
      button(ui, { label: () => t('save.export'), onPress: exportSave }),
      button(ui, { label: () => t('save.import'), onPress: askToImport }),
      button(ui, { label: () => t('save.erase'), onPress: askToErase }),
    ),
    picker,
  ];
}
