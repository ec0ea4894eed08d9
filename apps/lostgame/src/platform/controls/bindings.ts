import { type Bindings, PAD } from '@lostgame/engine/input';
import { CONTROL_NAMES } from '../../rules/controls';

/** Every action that a player can bind: the simulation's, and the two that act on the run from outside it. */
export const GAME_ACTIONS = [...CONTROL_NAMES, 'pause', 'retry'] as const;

export type GameAction = (typeof GAME_ACTIONS)[number];

/** The first keys, which hints show, suit a right hand on the arrows. The second suit a left hand on WASD. */
export const DEFAULT_BINDINGS: Bindings<GameAction> = {
  keyboard: {
    left: ['ArrowLeft', 'KeyA'],
    right: ['ArrowRight', 'KeyD'],
    up: ['ArrowUp', 'KeyW'],
    down: ['ArrowDown', 'KeyS'],
    jump: ['Space', 'KeyZ'],
    attack: ['KeyX', 'KeyJ'],
    skill: ['KeyC', 'KeyK'],
    switch: ['KeyV', 'KeyL'],
    dash: ['ShiftLeft', 'ShiftRight'],
    pause: ['Escape', 'KeyP'],
    retry: ['KeyR'],
  },
  pad: {
    left: [PAD.left, PAD.stickLeft],
    right: [PAD.right, PAD.stickRight],
    up: [PAD.up, PAD.stickUp],
    down: [PAD.down, PAD.stickDown],
    jump: [PAD.south],
    attack: [PAD.west],
    skill: [PAD.east],
    switch: [PAD.north, PAD.leftBumper],
    dash: [PAD.rightBumper, PAD.rightTrigger],
    pause: [PAD.start],
    retry: [PAD.select],
  },
};
