// The top-down game's palette. Each ramp runs from dark to light.
import { type Ink, ramp } from '@lostgame/pipeline/art';

export const INK = 0x241734;
export const CREAM = 0xfff1d6;
export const SHADOW: Ink = [0x1a1438, 80];
export const GRASS = ramp('3a7450 528e52 64a056 80b65e a8d06c');
export const LEAF = ramp('173c44 1f5a4c 2f7d50 55a352 97cf62');
export const AUTUMN = ramp('5c2340 963545 d05a3c f08f3e ffcb62');
export const EARTH = ramp('8a6248 b08558 c9a068 dfbb80');
export const WATER = ramp('23508c 2c6cac 3b8cc4 6cc0dc d2f4f0');
export const WOOD = ramp('4a2838 74412f a5683c d09a58');
export const STONE = ramp('332c4c 4e4868 706a88 9893a8 c4c0c8');
export const FIRE = ramp('c8372d f0702a ffb638 ffe98a fffbe8');
export const CRYSTAL = ramp('27508f 2f8fc4 5fd8e8 d5fff8');
export const RED = ramp('8c2242 d13b48 f5705e');
