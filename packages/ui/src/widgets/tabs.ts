import { button } from '../buttons/button';
import { type Child, element, type Label, live } from '../element';
import type { Ui } from '../ui';

/** One page of a set of tabs. */
export interface Tab {
  readonly label: Label;
  readonly content: readonly Child[];
}

/** Buttons that each show one scrolling page. The first starts open. */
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
  return element('div', 'ui-tabs', element('div', { class: 'ui-tab-list', role: 'tablist' }, ...handles), ...panels);
}
