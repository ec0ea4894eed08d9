import { createInput, type Input, PAD } from '@lostgame/engine/input';
import { Controls } from '../rules/run';

/** The rules' actions, and one that the rules never see. */
export type Action = (typeof Controls.names)[number] | 'pause';

/** What hints call each control, on each device. */
const NAMES = {
  keyboard: { steer: 'the arrows or WASD', hook: 'Space', rewind: 'R' },
  pad: { steer: 'the stick', hook: 'A', rewind: 'X' },
  touch: { steer: 'the wheel', hook: 'Hook', rewind: 'Rewind' },
};

/** Listens to the keyboard and pads. */
export function createControls(): Input<Action> {
  const keyboard = {
    left: ['ArrowLeft', 'KeyA'],
    right: ['ArrowRight', 'KeyD'],
    up: ['ArrowUp', 'KeyW'],
    down: ['ArrowDown', 'KeyS'],
    hook: ['Space'],
    rewind: ['KeyR'],
    pause: ['Escape', 'KeyP'],
  };
  const pad = {
    left: [PAD.left, PAD.stickLeft],
    right: [PAD.right, PAD.stickRight],
    up: [PAD.up, PAD.stickUp],
    down: [PAD.down, PAD.stickDown],
    hook: [PAD.south],
    rewind: [PAD.west, PAD.leftBumper],
    pause: [PAD.start],
  };
  return createInput(Controls, { keyboard, pad }, { carryOver: ['left', 'right', 'up', 'down'] });
}

/** Fills in `{steer}`, `{hook}` and `{rewind}` for the device in use. */
export function withControls({ device }: Input<Action>, text: string): string {
  return Object.entries(NAMES[device]).reduce((filled, [slot, name]) => filled.replaceAll(`{${slot}}`, name), text);
}
