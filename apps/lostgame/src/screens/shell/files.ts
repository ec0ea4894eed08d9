import { element } from '@lostgame/ui';

/** Long enough for any browser to have started the download. */
const KEEP_ADDRESS_MS = 10_000;

/** Hands the player a file to keep. */
export function offerFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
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
