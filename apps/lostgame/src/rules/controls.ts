import { defineActions } from '@lostgame/engine';

/** The simulation's actions. Their order is part of the replay format: add to the end only. */
export const Controls = defineActions(['left', 'right', 'up', 'down', 'jump', 'attack', 'skill', 'switch', 'dash']);

export type ControlName = (typeof Controls.names)[number];
