import type { Animations, Raster } from '@lostgame/pipeline/art';
import { looped, once } from './clip';

/** Swings and skills. Each smear frame starts on the tick when the simulation's blow does. */
export function combat(helmet?: Raster): Animations {
  return {
    'hero/attack-1': once({ helmet, ticks: [2, 2, 2, 3, 4, 3], face: 'fierce' }, [
      { body: [-1, 0, -1], feet: [-4, 0, 3, 0], hands: [-4, -3], pick: -117 },
      { body: [-2, 0, -2], feet: [-4, 0, 4, -2], hands: [-6, -4], pick: -145, wind: 125 },
      { body: [2, 1, 2], feet: [-5, 0, 6, 0], hands: [4, 1], pick: 0, from: -110, face: 'shout', wind: 190 },
      { body: [2, 2, 3], feet: [-5, 0, 6, 0], hands: [3, 2], pick: 18, face: 'shout', wind: 210 },
      { body: [2, 2, 2], feet: [-5, 0, 6, 0], hands: [2, 2], pick: 14, wind: 185 },
      { body: [1, 1, 1], feet: [-4, 0, 4, 0], hands: [1, 3], pick: -14, wind: 155 },
    ]),
    'hero/attack-2': once({ helmet, ticks: [2, 2, 2, 3, 4, 3], face: 'fierce' }, [
      { body: [0, 2, 1], feet: [-4, 0, 5, 0], hands: [-2, 3], pick: 166 },
      { body: [-1, 3, 1], feet: [-5, 0, 5, 0], hands: [-5, 2], pick: 180, wind: 170 },
      { body: [2, 0, 2], feet: [-5, 0, 6, 0], hands: [5, 1], pick: -14, from: 45, face: 'shout', wind: 170 },
      { body: [3, -1, -1], feet: [-3, -1, 5, 0], hands: [6, -3], pick: -63, face: 'shout', wind: 130 },
      { body: [2, -1, -1], feet: [-3, -1, 5, 0], hands: [6, -4], pick: -76, wind: 140 },
      { body: [1, 0, 0], feet: [-3, 0, 4, 0], hands: [4, 1], pick: -45, wind: 150 },
    ]),
    'hero/attack-3': once({ helmet, ticks: [2, 3, 2, 2, 4, 4, 4, 3], face: 'fierce' }, [
      { body: [-1, 3, -1], feet: [-5, 0, 4, 0], hands: [-5, 0], pick: -160 },
      { body: [-1, -3, -2], feet: [-3, -2, 4, -6], hands: [-5, -6], pick: -153, wind: 115 },
      { body: [1, -5, 0], feet: [-4, -6, 4, -7], hands: [-2, -9], pick: -108, wind: 130 },
      { body: [3, 1, 3], feet: [-6, -2, 7, 0], hands: [5, 0], pick: 9, from: -125, face: 'shout', wind: 215 },
      { body: [3, 4, 4], feet: [-6, 0, 7, 0], hands: [4, 2], pick: 14, head: [0, 1, 2], face: 'shout', wind: 235 },
      { body: [3, 4, 3], feet: [-6, 0, 7, 0], hands: [5, 2], pick: 14, head: [0, 1, -1], wind: 200 },
      { body: [2, 3, 1], feet: [-5, 0, 7, 0], hands: [4, 2], pick: 9, wind: 165 },
      { body: [1, 1, 0], feet: [-4, 0, 4, 0], hands: [2, 2], pick: -27, wind: 145 },
    ]),
    'hero/air-side': once({ helmet, ticks: [3, 2, 4, 5, 4], face: 'fierce' }, [
      { body: [-1, -1, -2], feet: [-3, -3, 4, -4], hands: [-6, -3], pick: -153 },
      { body: [1, -1, 2], feet: [-6, -4, 3, -3], hands: [5, 1], pick: 0, from: -100, face: 'shout', wind: 190 },
      { body: [1, -2, 3], feet: [-7, -6, 1, -4], hands: [2, 3], pick: 54, face: 'shout', wind: 210 },
      { body: [1, -2, 2], feet: [-6, -5, 2, -3], hands: [1, 4], pick: 63, wind: 200 },
      { body: [0, -1, 1], feet: [-4, -3, 3, -2], hands: [2, 3], pick: 0, wind: 195 },
    ]),
    'hero/air-up': once({ helmet, ticks: [3, 2, 4, 5, 4], face: 'fierce' }, [
      { body: [0, 0, 2], feet: [-4, -3, 3, -3], hands: [2, 3], pick: 36, wind: 175 },
      { body: [0, -3, -1], feet: [-2, -2, 2, -4], hands: [6, -7], pick: -90, from: -10, face: 'shout', wind: 115 },
      { body: [0, -3, -2], feet: [0, -2, 5, -5], hands: [-5, -8], pick: -125, face: 'shout', wind: 105 },
      { body: [0, -2, -2], feet: [-1, -2, 5, -4], hands: [-6, -5], pick: -153, wind: 125 },
      { body: [0, -1, 0], feet: [-3, -2, 3, -2], hands: [-6, 0, 7, -2], pick: -76, wind: 165 },
    ]),
    'hero/air-down': once({ helmet, ticks: [3, 2, 4, 5, 4], face: 'fierce' }, [
      { body: [0, -2, 0], feet: [-3, -5, 4, -6], hands: [6, -4], pick: -63, wind: 160 },
      { body: [-2, -3, 3], feet: [-8, -8, -3, -5], hands: [1, 6], pick: 90, from: 0, face: 'shout', wind: 235 },
      {
        body: [-2, -3, 3],
        feet: [-8, -9, -4, -6],
        hands: [-1, 7],
        pick: 90,
        head: [0, 1, 1],
        face: 'shout',
        wind: 245,
      },
      { body: [-2, -3, 2], feet: [-7, -7, 5, -6], hands: [0, 6], pick: 100, head: [0, 1, 0], wind: 235 },
      { body: [0, -1, 1], feet: [-4, -3, 3, -3], hands: [2, 3], pick: 36, wind: 215 },
    ]),
    'hero/aim': looped({ helmet, ticks: 6, face: 'fierce', wind: 150 }, [
      { body: [-2, 2, -1], feet: [-6, 0, 5, 0], hands: [-7, -2], pick: -135 },
      { body: [-2, 2, -1], feet: [-6, 0, 5, 0], hands: [-7, -3], pick: -135 },
      { body: [-2, 2, -1], feet: [-6, 0, 5, 0], hands: [-7, -3], pick: -141 },
      { body: [-2, 2, -1], feet: [-6, 0, 5, 0], hands: [-7, -2], pick: -141 },
    ]),
    'hero/aim-air': looped({ helmet, ticks: 7, face: 'fierce', wind: 165 }, [
      { body: [-1, -1, -1], feet: [-5, -3, 4, -5], hands: [-7, -3], pick: -126 },
      { body: [-1, -1, -1], feet: [-5, -4, 4, -5], hands: [-7, -4], pick: -126 },
      { body: [-1, -1, -1], feet: [-5, -4, 4, -4], hands: [-7, -4], pick: -132 },
      { body: [-1, -1, -1], feet: [-5, -3, 4, -4], hands: [-7, -3], pick: -132 },
    ]),
    'hero/shoot': once({ helmet, ticks: [3, 3, 5, 4], face: 'shout' }, [
      { body: [2, 2, 3], feet: [-6, 0, 6, 0], hands: [5, 1], pick: -4, from: -135, wind: 190 },
      { body: [3, 1, 3], feet: [-6, -3, 5, 0], hands: [4, 2], pick: 22, head: [0, 0, 1], wind: 215 },
      { body: [2, 1, 2], feet: [-6, -2, 5, 0], hands: [3, 2], pick: 18, face: 'fierce', wind: 190 },
      { body: [1, 0, 1], feet: [-4, 0, 4, 0], hands: [2, 3], pick: -18, face: 'calm', wind: 155 },
    ]),
    'hero/cast': once({ helmet, ticks: [2, 4, 4, 4], face: 'fierce' }, [
      { body: [-1, 1, -1], feet: [-5, 0, 4, 0], hands: [-5, 1, -6, 2], pick: -153 },
      { body: [1, 1, 2], feet: [-5, 0, 5, 0], hands: [8, 0, -7, 2], pick: -166, face: 'shout', wind: 195 },
      { body: [-1, 1, 0], feet: [-5, 0, 5, 0], hands: [8, -1, -7, 2], pick: -160, head: [0, 0, 1], wind: 205 },
      { body: [0, 0, 0], feet: [-4, 0, 4, 0], hands: [4, 2, -5, 3], pick: -153, wind: 160 },
    ]),
    'hero/magnet': looped({ helmet, ticks: 4, face: 'fierce', wind: 195 }, [
      { body: [-2, 2, -2], feet: [-5, 0, 5, 0], hands: [5, 1], pick: 0 },
      { body: [-2, 2, -2], feet: [-5, 0, 5, 0], hands: [6, 1], pick: -4 },
      { body: [-2, 2, -3], feet: [-5, 0, 5, 0], hands: [6, 1], pick: 0 },
      { body: [-2, 2, -2], feet: [-5, 0, 5, 0], hands: [6, 1], pick: 4 },
    ]),
  };
}
