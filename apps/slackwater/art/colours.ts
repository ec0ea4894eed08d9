// Ramps from shadow to light. Shadows lean toward blue and lights toward yellow.
import { ramp } from '@lostgame/pipeline/art';

/** Outlines and shadows. */
export const INK = 0x1b1f3b;
/** Surf and wakes. */
export const FOAM = 0xeafcf4;

/** Every material's ramp. */
export const ramps = {
  sea: ramp('17679a 1b76a6 2085b0 2b98bc 55bccd'),
  sand: ramp('b98f62 d4ae76 ebcd8f f6e0a6 fdf0c4'),
  grass: ramp('24584a 34784c 4f9a4e 6db553 a2d465'),
  leaf: ramp('1a4044 225c48 327f4a 58a64c 9bd060'),
  stone: ramp('3f4463 666a86 9896a3 b9b3b2 dcd4c6'),
  wood: ramp('45293a 6e4038 9c6240 c68c52 e8ba74'),
  red: ramp('5c1f3e 962c42 cf403f f0684a ffa070'),
  yellow: ramp('7d4431 bd752b eba92f ffd447 fff3a0'),
  blue: ramp('232c5c 2c4487 3a68b3 5894d6 98ccf0'),
  white: ramp('6a6f9c a0a5c4 d6d6df f7f2e7 ffffff'),
  iron: ramp('171a30 252843 383c58 555a78 8a90aa'),
  pink: ramp('7a2f63 b84880 e8749c fba3b5 ffd8d4'),
};
