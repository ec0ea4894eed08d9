import { element, type Label, type Ui } from '@lostgame/ui';

const MIN_MS = 2000;
const MS_PER_LETTER = 80;

/** Returns a function that shows a line at the foot of the window for long enough to read, over any screen, and takes no input. */
export function createNotices(ui: Ui): (text: Label) => void {
  const region = element('div', { class: 'notices', role: 'status' });
  let cancel: (() => void) | undefined;
  ui.root.append(region);
  return (text: Label): void => {
    cancel?.();
    region.replaceChildren(element('p', 'panel notice', text));
    cancel = ui.clock.after(MIN_MS + MS_PER_LETTER * (region.textContent?.length ?? 0), () => region.replaceChildren());
  };
}
