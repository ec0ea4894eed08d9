import { createInput, type Input, PAD } from '@lostgame/engine/input';
import type { Crew } from '../rules/harbour';
import { Controls } from '../rules/run';

/** The actions that work a tug. */
export type Helm = (typeof Controls.names)[number];
/** A tug's actions, and pause, which the rules never see. */
export type Action = Helm | 'pause';

/** What hints call each control, on each device. */
const NAMES = {
  keyboard: { steer: 'the arrows or WASD', hook: 'Space', rewind: 'R' },
  pad: { steer: 'the stick', hook: 'A', rewind: 'X' },
  touch: { steer: 'the wheel', hook: 'Hook', rewind: 'Rewind' },
};
const NAMES_FOR_TWO = { steer: 'WASD or the arrows', hook: 'Space or Enter', rewind: 'R' };

const PAD_CONTROLS = {
  left: [PAD.left, PAD.stickLeft],
  right: [PAD.right, PAD.stickRight],
  up: [PAD.up, PAD.stickUp],
  down: [PAD.down, PAD.stickDown],
  hook: [PAD.south],
  rewind: [PAD.west, PAD.leftBumper],
};
const STEERING = ['left', 'right', 'up', 'down'] as const;

/** Listens to the whole keyboard and every pad: for one player, and for the menus. */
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
  const pad = { ...PAD_CONTROLS, pause: [PAD.start] };
  return createInput(Controls, { keyboard, pad }, { carryOver: STEERING });
}

/** The inputs of two players. Each has a pad, and one side of the keyboard. */
export function createPairControls(): Input<Helm>[] {
  const sides = [
    { left: ['KeyA'], right: ['KeyD'], up: ['KeyW'], down: ['KeyS'], hook: ['Space'], rewind: ['KeyR'] },
    {
      left: ['ArrowLeft'],
      right: ['ArrowRight'],
      up: ['ArrowUp'],
      down: ['ArrowDown'],
      hook: ['Enter'],
      rewind: ['Backspace'],
    },
  ];
  return sides.map((keyboard, pad) =>
    createInput(Controls, { keyboard, pad: PAD_CONTROLS }, { pad, carryOver: STEERING }),
  );
}

/** Fills in `{steer}`, `{hook}` and `{rewind}` for the device in use. */
export function withControls({ device }: Input<Action>, crew: Crew, text: string): string {
  const names = device === 'keyboard' && crew === 2 ? NAMES_FOR_TWO : NAMES[device];
  return Object.entries(names).reduce((filled, [slot, name]) => filled.replaceAll(`{${slot}}`, name), text);
}
