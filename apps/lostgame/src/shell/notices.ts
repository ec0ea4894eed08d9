import { element, type Label, type Ui } from '@lostgame/ui';

const NOTICE_MS = 6000;

/** Returns a function that shows a line at the top of the window for a while, over any screen, and takes no input. */
export function createNotices(ui: Ui): (text: Label) => void {
  const region = element('div', { class: 'notices', role: 'status' });
  let cancel: (() => void) | undefined;
  ui.root.append(region);
  return (text: Label): void => {
    cancel?.();
    region.replaceChildren(element('p', 'panel notice', text));
    cancel = ui.clock.after(NOTICE_MS, () => region.replaceChildren());
  };
}
