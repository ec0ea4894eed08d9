// Menus are ordinary elements over the canvas.
import { button, element, type Screen, type Ui } from '@lostgame/ui';

export interface Choice {
  readonly label: string;
  readonly onPress: () => void;
  /** Esc presses it. */
  readonly isBack?: boolean;
}

/** A heading, some lines of text and a column of buttons. */
export function menu(ui: Ui, heading: string, lines: readonly string[], choices: readonly Choice[]): Screen {
  const content = [
    element('h1', { 'data-fly': 'top' }, heading),
    ...lines.map((line) => element('p', {}, line)),
    ...choices.map((choice, index) => button(ui, { ...choice, isDefault: index === 0 })),
  ];
  return { name: heading, element: element('div', 'menu', ...content) };
}
