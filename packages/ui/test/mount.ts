import { onTestFinished } from 'vitest';
import { createManualClock, createUi } from '../src';

/** Menus on a manual clock, removed when the test ends. */
export function mountUi(reducedMotion = false) {
  const root = document.body.appendChild(document.createElement('div'));
  const clock = createManualClock();
  const cues: string[] = [];
  const ui = createUi({ root, clock, sound: (cue) => cues.push(cue), reducedMotion: () => reducedMotion });
  onTestFinished(() => {
    ui.dispose();
    root.remove();
  });
  function show<Shown extends HTMLElement>(control: Shown) {
    root.querySelector('.ui-screens')?.append(control);
    control.focus();
    return control;
  }
  function key(code: string, repeat = false) {
    const event = new KeyboardEvent('keydown', { code, repeat, bubbles: true, cancelable: true });
    (document.activeElement ?? document.body).dispatchEvent(event);
  }
  return { ui, root, clock, cues, show, key };
}
