import { element, type Label, live, textOf } from '../core/element';
import type { Ui } from '../core/ui';
import { button } from './button';

/** One rebindable slot. The widget knows no devices: the game listens, stores and finds conflicts. */
export interface KeyBindingOptions {
  /** What is being bound, for screen readers: "Jump, keyboard". */
  readonly name: Label;
  /** The key or button now bound. */
  readonly value: Label;
  /** Shown while waiting: "Press a key". */
  readonly prompt: Label;
  /** What this binding clashes with, if anything. */
  readonly conflict?: () => string | undefined;
  /** Starts listening for a key or button; binds it and calls `done`. Returns a function that stops listening. */
  readonly capture: (done: () => void) => () => void;
}

/** Without it, a player with only a pad could never leave a keyboard slot. */
const GIVE_UP_MS = 5000;

/**
 * A button that shows a binding and, once pressed, waits for a new one. Five idle seconds cancel, and so does a tap or
 * a click, except on an element marked `data-keeps-waiting`, such as a button that clears the slot.
 */
export function keyBinding(ui: Ui, options: KeyBindingOptions): HTMLButtonElement {
  let waiting = false;
  const shown = (): string => textOf(waiting ? options.prompt : options.value);
  const conflict = (): string | undefined => options.conflict?.();

  function listen(): void {
    const page = made.ownerDocument;
    const undo = [ui.suspend()];
    function finish(): void {
      waiting = false;
      page.removeEventListener('pointerdown', cancel, true);
      for (const step of undo.splice(0)) step();
      ui.refresh();
    }
    function cancel({ target }: Event): void {
      if (!(target instanceof Element && target.closest('[data-keeps-waiting]'))) finish();
    }
    waiting = true;
    page.addEventListener('pointerdown', cancel, true);
    undo.push(
      ui.clock.after(GIVE_UP_MS, finish),
      options.capture((): void => {
        ui.sound('change');
        // Later, so that the key just bound is not also taken as a command.
        undo.push(ui.clock.after(0, finish));
      }),
    );
    ui.refresh();
  }

  const made = button(ui, {
    label: element('span', {}, shown),
    name: (): string => [`${textOf(options.name)}: ${shown()}`, conflict()].filter(Boolean).join('. '),
    className: 'ui-binding',
    onPress(): void {
      if (!waiting) listen();
    },
  });
  live(made, (): void => {
    made.toggleAttribute('data-waiting', waiting);
    made.toggleAttribute('data-conflict', conflict() !== undefined);
  });
  return made;
}
