import { defineActions } from '@lostgame/engine';

/** The actions that a player presses. */
export const CONTROL_NAMES = ['left', 'right', 'up', 'down', 'jump', 'attack', 'skill', 'switch', 'dash'] as const;

/**
 * The simulation's actions. Their order is part of the replay format: add to the end only. `cancel` is down for one
 * tick when a pause or a lost device, and not the player, has let go of something, and while the right mouse button is.
 * The axes, a pad's stick and a finger's drag, and the pointer are given only while they aim.
 */
export const Controls = defineActions([...CONTROL_NAMES, 'cancel'], {
  axes: ['stickX', 'stickY', 'dragX', 'dragY'],
  pointer: true,
});

export type ControlName = (typeof CONTROL_NAMES)[number];
