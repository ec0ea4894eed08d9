import { type Child, element, type Label, live } from '../core/element';
import type { Ui } from '../core/ui';
import { button } from './button';

/** One page of a set of tabs. */
export interface Tab {
  readonly label: Label;
  readonly content: readonly Child[];
}

function markWhenCutOff(panel: HTMLElement): void {
  const mark = (): void =>
    void panel.toggleAttribute('data-more', panel.scrollTop + panel.clientHeight < panel.scrollHeight - 4);
  panel.addEventListener('scroll', mark);
  // It also fires when the page is shown, and needs no disconnecting: it goes with its element.
  new ResizeObserver(mark).observe(panel);
}

/** Buttons that each show one scrolling page. The first starts open. A page with more below has `data-more`. */
export function tabs(ui: Ui, pages: readonly Tab[]): HTMLElement {
  let open = 0;
  const handles = pages.map(({ label }, index) => {
    const handle = button(ui, {
      label,
      className: 'ui-tab',
      onPress(): void {
        open = index;
        ui.refresh();
      },
    });
    handle.setAttribute('role', 'tab');
    live(handle, (): void => handle.setAttribute('aria-selected', String(open === index)));
    return handle;
  });
  const panels = pages.map(({ label, content }, index) =>
    element(
      'div',
      { class: 'ui-tab-page ui-scroll', role: 'tabpanel', 'aria-label': label, hidden: (): boolean => open !== index },
      ...content,
    ),
  );
  for (const panel of panels) markWhenCutOff(panel);
  return element('div', 'ui-tabs', element('div', { class: 'ui-tab-list', role: 'tablist' }, ...handles), ...panels);
}
