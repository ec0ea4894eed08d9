import { element, type Label, textOf } from '../core/element';
import type { Ui } from '../core/ui';
import { type ButtonOptions, button } from '../widgets/button';
import type { Screen } from './screen-stack';

/** What a menu shows, from the top down. */
export interface MenuOptions {
  readonly heading: Label;
  /** Each becomes a paragraph. */
  readonly lines?: readonly Label[];
  /** Buttons, or any other controls. The first has the focus, unless another is marked `isDefault`. */
  readonly choices: readonly (ButtonOptions | HTMLElement)[];
}

/** A screen with a heading, some text and a column of controls: a title, a pause or an ending. */
export function menu(ui: Ui, { heading, lines = [], choices }: MenuOptions): Screen {
  const content = [
    element('h1', { 'data-fly': 'top' }, heading),
    ...lines.map((line) => element('p', {}, line)),
    ...choices.map((choice) => (choice instanceof HTMLElement ? choice : button(ui, choice))),
  ];
  return { name: textOf(heading), element: element('div', 'ui-menu', ...content) };
}
