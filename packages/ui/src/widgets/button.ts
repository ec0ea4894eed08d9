import type { Blink, ButtonLook } from '../core/button-state';
import { type Child, element, type Label } from '../core/element';
import { makeControl, type Ui } from '../core/ui';
import { isReachable } from '../focus/focus';

/** How a button reads and what it does. */
export interface ButtonOptions {
  /** Its text, or any content. */
  readonly label: Child | readonly Child[];
  /** Runs after the blink. */
  readonly onPress: () => void;
  readonly blink?: Blink;
  /** The accessible name, where the content does not give it. */
  readonly name?: Label;
  readonly className?: string;
  /** Takes the focus when its screen or dialog opens. */
  readonly isDefault?: boolean;
  /** Esc and the pad's east button press it. */
  readonly isBack?: boolean;
}

/** A button. Its look is in the attribute `data-look`: `neutral`, `hover` or `hit`. */
export function button(ui: Ui, options: ButtonOptions): HTMLButtonElement {
  const made = element(
    'button',
    {
      type: 'button',
      class: `ui-button ${options.className ?? ''}`.trim(),
      'aria-label': options.name,
      'data-look': 'neutral',
      'data-back': options.isBack,
    },
    element('span', 'ui-button-label', ...[options.label].flat()),
  );
  const state = ui.buttons.add({
    blink: options.blink,
    onLook: (look: ButtonLook): void => made.setAttribute('data-look', look),
    onAction(): void {
      // Its screen may have been left or covered during the blink.
      if (isReachable(made)) options.onPress();
    },
  });
  makeControl(ui, made, options.isDefault);
  made.addEventListener('focus', (): void => state.setHighlighted(true));
  made.addEventListener('blur', (): void => state.setHighlighted(false));
  made.addEventListener('click', (): void => {
    if (!isReachable(made) || !state.press()) return;
    made.focus({ preventScroll: true });
    ui.sound(options.isBack ? 'back' : 'hit');
  });
  return made;
}
