// The mouse, fingers and keys. A finger on the picture counts as the left button.
import { createInput, MOUSE } from '@lostgame/engine/input';
import { element } from '@lostgame/ui';
import { Controls } from './rules/state';

export const input = createInput(Controls, {
  keyboard: {
    grab: [MOUSE.left],
    turn: ['Space', MOUSE.right],
    undo: ['KeyZ', 'Backspace'],
    restart: ['KeyR'],
    pause: ['Escape'],
  },
});

export const toolbar = element('div', 'toolbar');
for (const [action, label] of [
  ['turn', 'Turn'],
  ['undo', 'Undo'],
  ['restart', 'Restart'],
  ['pause', 'Menu'],
] as const) {
  input.bindButton(toolbar.appendChild(element('div', { class: action, role: 'button' }, label)), action);
}
