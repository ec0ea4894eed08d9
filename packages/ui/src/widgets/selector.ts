import { element, type Label, textOf } from '../core/element';
import { makeControl, steer, type Ui } from '../core/ui';
import type { ValueOptions } from './value';

/** A selector's choices, in order. */
export interface SelectorOptions<Value> extends ValueOptions<Value> {
  readonly choices: readonly { readonly value: Value; readonly label: Label }[];
}

/** One choice among several, between two arrows. It wraps round, and confirming takes the next. */
export function selector<Value>(ui: Ui, { label, choices, get, set }: SelectorOptions<Value>): HTMLElement {
  if (choices.length === 0) throw new Error(`The selector "${textOf(label)}" has no choices.`);
  const index = (): number =>
    Math.max(
      0,
      choices.findIndex((choice) => choice.value === get()),
    );
  const shown = (): string => textOf(choices[index()].label);
  const previous = element('span', 'ui-arrow ui-arrow-previous');
  const row = element(
    'div',
    {
      class: 'ui-row ui-selector',
      role: 'spinbutton',
      'aria-label': label,
      'aria-valuemin': 1,
      'aria-valuemax': choices.length,
      'aria-valuenow': (): number => index() + 1,
      'aria-valuetext': shown,
    },
    element('span', 'ui-row-label', label),
    previous,
    element('span', 'ui-row-value', shown),
    element('span', 'ui-arrow ui-arrow-next'),
  );

  function turn(by: number): void {
    set(choices[(index() + by + choices.length) % choices.length].value);
    ui.refresh();
    ui.sound('change');
  }

  makeControl(ui, row);
  steer(row, (direction): boolean => {
    if (direction === 'up' || direction === 'down') return false;
    turn(direction === 'left' ? -1 : 1);
    return true;
  });
  row.addEventListener('click', (event): void => {
    row.focus({ preventScroll: true });
    turn(event.target === previous ? -1 : 1);
  });
  return row;
}
