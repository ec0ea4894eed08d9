// Keys and pad, for play and for the menus.
import { createInput, type Input, PAD } from '@lostgame/engine/input';
import { createMenuPad, type Ui } from '@lostgame/ui';
import { Controls } from './rules';

export type GameInput = Input<(typeof Controls.names)[number] | 'pause'>;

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
  const menuPad = createMenuPad(ui);
  input.onControl((event) => (!input.enabled || !event.down) && menuPad(event));
  return input;
}
