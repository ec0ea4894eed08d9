// Keys, pad and touch, for play and for the menus.
import { createInput, type Input, PAD } from '@lostgame/engine/input';
import { type Command, element, type Ui } from '@lostgame/ui';
import { Controls } from './rules';

export type GameInput = Input<(typeof Controls.names)[number] | 'pause'>;

const MENU_PAD: Record<string, Command | undefined> = {
  [PAD.up]: 'up',
  [PAD.stickUp]: 'up',
  [PAD.down]: 'down',
  [PAD.stickDown]: 'down',
  [PAD.south]: 'confirm',
  [PAD.east]: 'back',
};

export function createControls(ui: Ui): GameInput {
  const input = createInput(Controls, {
    keyboard: {
      left: ['ArrowLeft', 'KeyA'],
      right: ['ArrowRight', 'KeyD'],
      down: ['ArrowDown', 'KeyS'],
      jump: ['Space', 'ArrowUp', 'KeyW'],
      pause: ['Escape'],
    },
    pad: {
      left: [PAD.left, PAD.stickLeft],
      right: [PAD.right, PAD.stickRight],
      down: [PAD.down, PAD.stickDown],
      jump: [PAD.south],
      pause: [PAD.start],
    },
  });
  input.onControl(({ control, down }) => {
    const command = MENU_PAD[control];
    if (command && down && !input.enabled) ui.command(command);
  });
  return input;
}

/** On-screen buttons. The style sheet shows them only on a touch screen. */
export function touchControls(input: GameInput): HTMLElement {
  const pad = element('div', 'touch-pad', '< >');
  const jump = element('div', 'touch-jump', 'Jump');
  const pause = element('div', 'touch-pause', 'II');
  input.bindDirections(pad, { left: 'left', right: 'right' });
  input.bindButton(jump, 'jump');
  input.bindButton(pause, 'pause');
  return element('div', 'touch', pad, jump, pause);
}
