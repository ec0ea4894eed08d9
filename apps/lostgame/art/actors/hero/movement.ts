import type { Animations, Raster } from '@lostgame/pipeline/art';
import { times } from '../kit/cel';
import { looped, once } from './clip';
import type { Pose } from './rig';

/** Three breaths, with a blink in the last. */
function idle(): Pose[] {
  return times(24, (_, index): Pose => {
    const beat = index % 8;
    const sunk = beat >= 4 ? 1 : 0;
    // The head and the pickaxe trail the chest by a frame.
    const lag = (beat >= 5 || beat === 0 ? 1 : 0) - sunk;
    const face = index === 18 ? 'blink' : 'calm';
    return {
      body: [0, sunk, 0],
      feet: [-3, 0, 3, 0],
      hands: [-5, 4, 7, 2 + lag],
      pick: -40,
      head: [0, Math.min(0, lag), 0],
      face,
    };
  });
}

/** Standing, running and everything in the air. */
export function movement(helmet?: Raster): Animations {
  return {
    'hero/idle': looped({ helmet, ticks: 8, waves: 3, wind: 146 }, idle()),
    'hero/run': looped({ helmet, ticks: 4, waves: 2, wind: 182 }, [
      { body: [0, 0, 2], feet: [6, 0, -7, -3], hands: [-8, 1, 7, 1], pick: -36 },
      { body: [0, 1, 2], feet: [1, 0, -5, -4], hands: [-6, 3, 6, 2], pick: -31 },
      { body: [0, 0, 2], feet: [-4, 0, 2, -3], hands: [-2, 4, 5, 3], pick: -27 },
      { body: [0, -1, 2], feet: [-8, -3, 6, -3], hands: [1, 2, 4, 3], pick: -27 },
      { body: [0, 0, 2], feet: [-7, -4, 6, 0], hands: [2, 1, 4, 3], pick: -27 },
      { body: [0, 1, 2], feet: [-5, -4, 1, 0], hands: [-1, 3, 5, 3], pick: -27 },
      { body: [0, 0, 2], feet: [1, -3, -4, 0], hands: [-5, 3, 6, 2], pick: -31 },
      { body: [0, -1, 2], feet: [6, -3, -8, -3], hands: [-8, 0, 7, 1], pick: -36 },
    ]),
    'hero/jump': once({ helmet, ticks: [4, 5, 6, 6] }, [
      { body: [0, -2, 1], feet: [-2, -1, 1, -1], hands: [-5, 5, 8, -1], pick: -45, wind: 125 },
      { body: [0, -2, 1], feet: [-3, -1, 4, -5], hands: [-7, 4, 8, -2], pick: -45, wind: 130 },
      { body: [0, -1, 1], feet: [-4, -2, 4, -5], hands: [-7, 2, 7, -1], pick: -40, wind: 145 },
      { body: [0, -1, 1], feet: [-3, -4, 4, -4], hands: [-8, 0, 7, 0], pick: -45, wind: 165 },
    ]),
    'hero/fall': looped({ helmet, ticks: 5, wind: 215 }, [
      { body: [0, -1, 0], feet: [-3, -3, 3, -1], hands: [-8, -2, 8, -1], pick: -40, head: [0, 0, 1] },
      { body: [0, -1, 0], feet: [-4, -3, 3, -1], hands: [-8, -3, 8, -2], pick: -40, head: [0, 0, 1] },
      { body: [0, -1, 0], feet: [-4, -2, 4, -1], hands: [-8, -2, 8, -2], pick: -45, head: [0, 0, 1] },
      { body: [0, -1, 0], feet: [-3, -2, 4, -1], hands: [-8, -1, 8, -1], pick: -45, head: [0, 0, 1] },
    ]),
    'hero/land': once({ helmet, ticks: [3, 3, 3] }, [
      {
        body: [0, 4, 2],
        feet: [-5, 0, 5, 0],
        hands: [-8, 2, 7, 1],
        pick: -18,
        head: [0, 1, -1],
        face: 'blink',
        wind: 215,
      },
      { body: [0, 3, 1], feet: [-4, 0, 4, 0], hands: [-7, 3, 7, 2], pick: -18, wind: 175 },
      { body: [0, 1, 1], feet: [-3, 0, 3, 0], hands: [-6, 4, 6, 2], pick: -31, wind: 145 },
    ]),
    'hero/dash': looped({ helmet, ticks: 3, face: 'fierce', wind: 186 }, [
      { body: [0, 2, 4], feet: [-10, -3, 3, -2], hands: [-7, 2, 6, 3], pick: 0 },
      { body: [0, 2, 4], feet: [-10, -4, 2, -2], hands: [-8, 2, 6, 3], pick: 3 },
      { body: [0, 2, 4], feet: [-9, -3, 2, -1], hands: [-8, 1, 7, 3], pick: 0 },
    ]),
    'hero/wall-slide': looped({ helmet, ticks: 5, face: 'fierce', wind: 235 }, [
      { body: [-3, 0, 0], feet: [2, -1, 3, -5], hands: [-7, 2, 7, -7], pick: -117 },
      { body: [-3, 0, 0], feet: [2, -2, 3, -5], hands: [-7, 1, 7, -8], pick: -117 },
      { body: [-3, 0, 0], feet: [2, -1, 3, -4], hands: [-8, 1, 7, -7], pick: -117 },
    ]),
  };
}
