import type { Animation, Animations, Raster } from '@lostgame/pipeline/art';
import { Cel } from '../kit/cel';
import { FROST, INK, MANA, RED } from '../kit/colours';
import { retint } from '../kit/warp';
import { looped, once } from './clip';
import { drawPickaxe, HERO_PIVOT, HERO_SIZE } from './rig';

function recoloured(animation: Animation, recolour: (frame: Raster, index: number) => Raster): Animation {
  return { ...animation, frames: animation.frames.map(recolour) };
}

function hurt(helmet?: Raster): Animation {
  const animation = once({ helmet, ticks: [3, 5, 5, 5], face: 'pained' }, [
    { body: [-1, -1, -3], feet: [0, -2, 6, -4], hands: [3, 1, 8, -1], pick: -45, head: [0, 0, 2], wind: 130 },
    { body: [-2, -2, -3], feet: [1, -3, 6, -6], hands: [-8, -2, 9, -2], pick: -63, head: [0, 0, 3], wind: 110 },
    { body: [-2, -1, -2], feet: [-2, -1, 5, -3], hands: [-8, 0, 8, 0], pick: -54, head: [0, 0, 1], wind: 150 },
    { body: [-1, 2, 1], feet: [-4, 0, 3, 0], hands: [-1, 3, 6, 3], pick: -18, wind: 180 },
  ]);
  return recoloured(animation, (frame, index) => (index === 0 ? retint(frame, RED, 0.4) : frame));
}

/** The grip's x and y and the direction, for each frame after she lets go, until it sticks in the ground. */
const DROPPED_PICKAXE = [[], [], [12, -30, -27], [14, -32, 27], [20, -26, 100], [27, -15, 117], [28, -14, 108]];

function dying(helmet?: Raster): Animation {
  const fall = once({ helmet, ticks: [6, 6, 6, 5, 5, 6, 8, 20], face: 'pained' }, [
    { body: [0, -2, -3], feet: [-2, -2, 5, -4], hands: [-8, -3, 8, -4], pick: -63, head: [0, 0, 2], face: 'wide' },
    { body: [0, -7, -1], feet: [-2, -7, 5, -10], hands: [-8, -1, 8, -5], pick: -18, head: [0, 0, 4], roll: -30 },
    { body: [0, -6, 0], feet: [-1, -6, 5, -8], hands: [-7, 2, 8, -3], head: [0, 0, 5], roll: -60, wind: 110 },
    { body: [0, 5, 0], feet: [0, 5, 5, 3], hands: [3, 2, 7, -1], head: [1, 0, 5], roll: -90, wind: 250 },
    { body: [0, 3, 0], feet: [2, 3, 7, 1], hands: [4, 1, 8, 1], head: [1, 0, 6], roll: -90, wind: 265 },
    { body: [0, 7, 0], feet: [-1, 8, 5, 6], hands: [1, 3, 6, 2], head: [2, 0, 4], roll: -90, wind: 270 },
    { body: [0, 7, 0], feet: [-1, 9, 3, 8], hands: [-1, 4, 4, 3], head: [2, 0, 3], roll: -90, wind: 275 },
    {
      body: [0, 7, 0],
      feet: [-1, 9, 1, 9],
      hands: [-2, 5, 2, 4],
      head: [2, 0, 3],
      roll: -90,
      face: 'blink',
      wind: 275,
    },
  ]);
  return recoloured(fall, (frame, index) => {
    const [x, y, degrees] = DROPPED_PICKAXE[Math.min(index, DROPPED_PICKAXE.length - 1)];
    if (degrees === undefined) return frame;
    const cel = new Cel(HERO_SIZE, HERO_SIZE, HERO_PIVOT);
    return cel.layer(INK, (sheet) => drawPickaxe(sheet, [x, y], degrees)).raster.blit(frame);
  });
}

function statuses(helmet?: Raster): Animations {
  const burning = looped({ helmet, ticks: 4, face: 'wide', wind: 225 }, [
    { body: [0, -1, 0], feet: [-3, 0, 4, -4], hands: [-8, -4, 8, 1], pick: -45, head: [0, 0, 2] },
    { body: [0, 0, 0], feet: [-3, -1, 3, -1], hands: [-8, -1, 8, -1], pick: -63, head: [0, 0, 1] },
    { body: [0, -1, 0], feet: [-4, -4, 3, 0], hands: [-8, 2, 8, -4], pick: -76, face: 'pained' },
    { body: [0, 0, 0], feet: [-3, -1, 3, -1], hands: [-8, 0, 8, -2], pick: -54, face: 'pained' },
  ]);
  const chilled = looped({ helmet, ticks: 4, waves: 0, face: 'pained', wind: 115 }, [
    { body: [0, 1, 0], feet: [-2, 0, 2, 0], hands: [1, 1, 5, 2], pick: -54, head: [0, 1, 0] },
    { body: [1, 1, 0], feet: [-2, 0, 2, 0], hands: [1, 1, 4, 2], pick: -54, head: [0, 1, 0] },
    { body: [0, 1, 0], feet: [-2, 0, 2, 0], hands: [1, 2, 5, 2], pick: -54, head: [0, 1, 1] },
    { body: [-1, 1, 1], feet: [-2, 0, 2, 0], hands: [0, 1, 5, 2], pick: -54, head: [-1, 1, 0] },
  ]);
  return {
    'hero/burning': recoloured(burning, (frame) => frame.clone().blit(retint(frame, RED), 0, 0, 0.35)),
    'hero/chilled': recoloured(chilled, (frame) => frame.clone().blit(retint(frame, FROST, -0.05), 0, 0, 0.92)),
    'hero/stunned': looped({ helmet, ticks: 7, face: 'dazed', wind: 115 }, [
      { body: [0, 1, 2], feet: [-3, 0, 3, 0], hands: [-2, 5, 4, 4], pick: 9, head: [0, 1, 0] },
      { body: [1, 2, 1], feet: [-3, 0, 3, 0], hands: [-2, 5, 4, 4], pick: 4, head: [1, 1, 0] },
      { body: [1, 2, -1], feet: [-3, 0, 3, 0], hands: [-3, 5, 5, 4], pick: 4 },
      { body: [0, 1, -2], feet: [-3, 0, 3, -1], hands: [-5, 5, 6, 4], pick: 9 },
      { body: [-1, 1, -1], feet: [-3, 0, 3, 0], hands: [-5, 5, 6, 4], pick: 9, head: [-1, 0, 0] },
      { body: [-1, 1, 1], feet: [-3, 0, 3, 0], hands: [-4, 5, 5, 4], pick: 9 },
    ]),
  };
}

function rewind(helmet?: Raster): Animation {
  const floating = looped({ helmet, ticks: 5, waves: -1, face: 'blink', wind: 205 }, [
    { body: [0, -2, -1], feet: [-1, -2, 3, -4], hands: [-8, 1, 8, -3], pick: -90 },
    { body: [0, -3, -1], feet: [-1, -2, 3, -4], hands: [-8, 1, 8, -3], pick: -90 },
    { body: [0, -3, -1], feet: [-1, -3, 3, -5], hands: [-8, 0, 8, -4], pick: -90 },
    { body: [0, -2, -1], feet: [-1, -3, 3, -5], hands: [-8, 0, 8, -4], pick: -90 },
  ]);
  return recoloured(floating, (frame, index) => {
    const echo = frame.map((_, __, y) => ((y + index) % 4 === 0 ? undefined : [MANA[2], 110]));
    return echo.crop(-5, 0, frame.width, frame.height).blit(frame.outline(MANA[3]));
  });
}

/** What she does when something happens to her, good or bad. */
export function reactions(helmet?: Raster): Animations {
  return {
    'hero/start': once({ helmet, ticks: [8, 5, 5, 7, 5, 4, 4, 4, 4, 8] }, [
      {
        body: [0, 5, 2],
        feet: [-6, 0, 4, 0],
        hands: [-1, 5, 10, 0],
        pick: -76,
        head: [0, 1, -2],
        face: 'blink',
        wind: 215,
      },
      {
        body: [0, 4, 2],
        feet: [-6, 0, 4, 0],
        hands: [-2, 5, 10, 0],
        pick: -76,
        head: [0, 1, -2],
        face: 'blink',
        wind: 170,
      },
      { body: [0, 1, 0], feet: [-4, 0, 3, 0], hands: [-7, -5, 7, 1], pick: -76, head: [0, 0, -2] },
      { body: [0, -1, 0], feet: [-3, 0, 3, 0], hands: [-7, -8, 7, 1], pick: -63, head: [0, 0, 1], face: 'wide' },
      { body: [0, 0, 0], feet: [-3, 0, 3, 0], hands: [-7, -2, 8, 0], pick: -18 },
      { body: [0, 0, -1], feet: [-3, 0, 3, 0], hands: [-6, 3, 9, -1], pick: 14 },
      { body: [0, 0, -1], feet: [-3, 0, 3, 0], hands: [-5, 4, 9, -3], pick: -36 },
      { body: [0, 0, -1], feet: [-3, 0, 3, 0], hands: [-5, 4, 9, -5], pick: -72, face: 'happy' },
      { body: [0, 2, 1], feet: [-4, 0, 4, 0], hands: [-6, 3, 7, 2], pick: -27, face: 'fierce', wind: 185 },
      { body: [0, 1, 1], feet: [-4, 0, 4, 0], hands: [-6, 3, 6, 2], pick: -45, face: 'fierce' },
    ]),
    'hero/collect': once({ helmet, ticks: [3, 5, 7, 4], face: 'happy' }, [
      { body: [0, 2, 0], feet: [-3, 0, 3, 0], hands: [-5, 1, 6, 2], pick: -36 },
      { body: [0, -2, 0], feet: [-4, -3, 2, -1], hands: [-9, -7, 6, 3], pick: -27, head: [0, 0, 1], wind: 125 },
      { body: [0, -1, 0], feet: [-5, -3, 2, 0], hands: [-9, -6, 6, 3], pick: -36, wind: 145 },
      { body: [0, 1, 0], feet: [-3, 0, 3, 0], hands: [-7, 0, 6, 2], pick: -45 },
    ]),
    'hero/cheer': looped({ helmet, ticks: [7, 4, 5, 7, 5, 4], face: 'happy' }, [
      { body: [0, 3, 1], feet: [-4, 0, 4, 0], hands: [-6, 2, 7, 1], pick: -54, wind: 185 },
      { body: [0, -3, 0], feet: [-2, -2, 2, -2], hands: [-8, -3, 8, -5], pick: -76, wind: 110 },
      { body: [0, -7, -1], feet: [-5, -9, 4, -8], hands: [-8, -6, 8, -7], pick: -90, wind: 120 },
      { body: [0, -8, -1], feet: [-6, -12, 6, -11], hands: [-9, -6, 8, -8], pick: -90, head: [0, 0, 2], wind: 165 },
      { body: [0, -5, 0], feet: [-4, -6, 4, -6], hands: [-8, -5, 8, -6], pick: -81, head: [0, 0, 3], wind: 220 },
      { body: [0, 0, 0], feet: [-3, 0, 3, 0], hands: [-8, -2, 8, -3], pick: -72, head: [0, 0, 1], wind: 225 },
    ]),
    'hero/hurt': hurt(helmet),
    'hero/dying': dying(helmet),
    'hero/rewind': rewind(helmet),
    ...statuses(helmet),
  };
}
