import { element, type Label, openDialog } from '@lostgame/ui';
import type { Menus } from './menus';

/** Long enough for any browser to have started the download. */
const KEEP_ADDRESS_MS = 10_000;

/** Asks the browser to download a file. It does not say whether it did. */
export function offerFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
}

/** A frame may not use `navigator.clipboard` unless the page round it allows that, but it may use the old command. */
export function copyText(text: string): boolean {
  const field = element('textarea', { readonly: true, style: 'position: fixed; opacity: 0' });
  const { activeElement } = document;
  field.value = text;
  document.body.appendChild(field).select();
  const isCopied = document.execCommand('copy');
  field.remove();
  if (activeElement instanceof HTMLElement) activeElement.focus();
  return isCopied;
}

/** Downloads a file and shows `done`. A sandbox drops downloads in silence, so in a frame the text is offered instead. */
export function exportFile({ ui, notify, t }: Menus, file: string, text: string, done?: Label): void {
  offerFile(file, text);
  if (window.parent === window && origin !== 'null') {
    if (done) notify(done);
    return;
  }
  function copy(): void {
    const isCopied = copyText(text);
    notify(() => t(isCopied ? 'export.copied' : 'export.notCopied'));
  }
  openDialog(ui, {
    title: () => t('replay.export'),
    body: [() => t('export.framed', { file })],
    actions: [
      { label: () => t('button.back'), isBack: true, isDefault: true },
      { label: () => t('export.copy'), onPress: copy },
    ],
  });
}

/** A hidden file input, to be put on the page and clicked. The same file can be chosen twice running. */
export function filePicker(onFile: (file: File) => void): HTMLInputElement {
  const picker = element('input', { type: 'file', hidden: true });
  picker.addEventListener('change', (): void => {
    const file = picker.files?.[0];
    picker.value = '';
    if (file) onFile(file);
  });
  return picker;
}
