import { element } from '../core/element';
import { makeControl, type Ui } from '../core/ui';
import type { ValueOptions } from './value';

/** A labelled on/off switch. */
export function toggle(ui: Ui, { label, get, set }: ValueOptions<boolean>): HTMLElement {
  const row = element(
    'button',
    { type: 'button', class: 'ui-row ui-switch', role: 'switch', 'aria-checked': (): string => String(get()) },
    element('span', 'ui-row-label', label),
    element('span', 'ui-lever'),
  );
  makeControl(ui, row);
  row.addEventListener('click', (): void => {
    row.focus({ preventScroll: true });
    set(!get());
    ui.refresh();
    ui.sound('hit');
  });
  return row;
}
