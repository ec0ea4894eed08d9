// Keys, pad and touch.
import { createInput, PAD } from '@lostgame/engine/input';
import { touchControls } from '@lostgame/ui';
import { Controls } from './rules/state';

const DIRECTIONS = { left: 'left', right: 'right', up: 'up', down: 'down' } as const;

/** The left stick is not listed: it gives the axes `moveX` and `moveY` by itself. */
export const input = createInput(
  Controls,
  {
    keyboard: {
      left: ['ArrowLeft', 'KeyA'],
      right: ['ArrowRight', 'KeyD'],
      up: ['ArrowUp', 'KeyW'],
      down: ['ArrowDown', 'KeyS'],
      act: ['Space', 'Enter'],
      pause: ['Escape'],
    },
    pad: {
      left: [PAD.left],
      right: [PAD.right],
      up: [PAD.up],
      down: [PAD.down],
      act: [PAD.south, PAD.west],
      pause: [PAD.start],
    },
  },
  // A direction that is held through a door or a talk goes on counting.
  { carryOver: Object.values(DIRECTIONS) },
);

export const touch = touchControls(input, { directions: DIRECTIONS, buttons: { act: 'Act' }, pause: 'pause' });
