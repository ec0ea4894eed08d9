// The cast's ramps, dark to light. Cyan belongs to formations, orange to stars and magenta to the edge,
// so frost is periwinkle, ordinary flame is red and yellow, and the Bolt is lime.

import { type Colour, type Palette, ramp } from '@lostgame/pipeline/art';

export const INK = 0x140c20;
export const WHITE = 0xffffff;

export const CRYSTAL = ramp('123a5c 17698a 22a7b5 62e3d3 d2fff0');
export const STAR = ramp('7a1f3d c93a3a f2722e ffb23e ffe682 fffbe8');
export const EDGE = ramp('4a1458 9a2a92 e24bc4 ff9be6 ffe6fa');
export const GOLD = ramp('7a4a22 c48f24 f7cb38 ffec80 fffbe8');
export const RED = ramp('5e1430 a81f3c ec3b4b ff8078 ffd9cc');
export const STEEL = ramp('353253 5f6288 9ba3c4 d5dcee ffffff');
export const LEATHER = ramp('3d2128 6b3c34 9c6242 cf9a62');
export const MANA = ramp('2a2478 4444c8 6c7cff a9bcff eef2ff');
export const FROST = ramp('343c8c 5c74cc 92b0f4 cfe0ff ffffff');
export const FLAME = ramp('7a1430 d42438 ff4f40 ffdc55 fffbd8');
export const LIME = ramp('22664a 46a055 a3d95e e2ff7a ffffff');
export const DUST = ramp('6e5a78 a8929c dcc9bc fff3dc');

/** Gives each character of `keys` the ramp's colour at the same place, for text grids. */
export function keyed(keys: string, colours: readonly Colour[]): Palette {
  return Object.fromEntries([...keys].map((key, index) => [key, colours[index]]));
}
