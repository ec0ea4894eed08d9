import { type Colour, ramp } from '@lostgame/pipeline/art';
import type { ThemeNumber } from '../../src/rules/level/level';

/** A theme's ramps, each from dark to light. */
export interface StagePalette {
  readonly theme: ThemeNumber;
  /** Nine steps. The first is the dark heart of the rock. */
  readonly rock: readonly Colour[];
  /** The same steps in another hue, for some of the stones. */
  readonly oddRock: readonly Colour[];
  /** Six steps. */
  readonly wall: readonly Colour[];
  /** Six steps of what covers the floors: moss, snow or hot ash. */
  readonly cover: readonly Colour[];
  /** Six steps of what the mine is built of. */
  readonly timber: readonly Colour[];
  /** Six steps. */
  readonly metal: readonly Colour[];
  /** Five steps of whatever grows and glows. */
  readonly glow: readonly Colour[];
  /** Six steps of leaves. */
  readonly leaf: readonly Colour[];
}

export const INK = 0x0a0817;
/** Lamps burn white and fittings are dull, since gold is kept for treasure. */
export const FLAME = ramp('6c5c64 b4a4a4 e0d8d0 f8f4ec ffffff');
export const BRASS = ramp('30262c 5a4c48 8c7c6c bcb098 ece4d0');
export const LAVA = ramp('2a0c18 521222 841a26 b82a28 e8502e ff9050');
export const ICE = ramp('1c2866 2f48a0 4870cc 6c9ae8 9cc2fa d0e4ff ffffff');
export const RIFT = ramp('2a0838 5c1060 9c1c8c e030b8 ff78dc ffe4fa');
export const DANGER = ramp('4a0e20 a01c30 f03c44 ff9c8c');

export const PALETTES: Readonly<Record<ThemeNumber, StagePalette>> = {
  1: {
    theme: 1,
    rock: ramp('282038 2e243e 3a2a42 483248 5c3e4c 745052 906858 b08868 d4b48c'),
    oddRock: ramp('282038 2c2440 332a48 3d3250 4a3e5a 5c4c64 766272 98828a c4b0a4'),
    wall: ramp('1c1a38 221e42 28244c 302c56 383460 46406e'),
    cover: ramp('10282c 17483c 247044 42a04c 84cc54 d0f080'),
    timber: ramp('1e121e 3e262c 604038 86604a ac8864 d4b890'),
    metal: ramp('141226 2a2a44 464a68 6c7490 a0a8c0 e4e8f4'),
    glow: ramp('1c2450 28386c 385490 5478b0 7ca0c8'),
    leaf: ramp('0e1e2a 133438 1a4e42 276c48 3f904e 72bc58'),
  },
  2: {
    theme: 2,
    rock: ramp('1c2440 202a4a 263256 304068 3e527e 50689a 6480b0 8ca6cc c0d4ec'),
    oddRock: ramp('1c2440 22294a 293056 323a64 3e4878 525c90 6e7ab0 96a0cc c4ccec'),
    wall: ramp('141a3c 162046 1a2650 1e2c5a 243466 2e4278'),
    cover: ramp('28346c 4a5ca0 7084c4 90a4d8 b0c2e8 ccdaf4'),
    timber: ramp('16121f 2e242f 4c3a40 705850 96806c bca890'),
    metal: ramp('10142a 242c4a 404c70 68789c a0b0cc e8f0ff'),
    glow: ramp('14303c 1c5048 348458 78c478 b0e0a0'),
    leaf: ramp('0a1626 0f2434 153640 1e4a4c 2e6458 4a8468'),
  },
  3: {
    theme: 3,
    rock: ramp('261e30 2a2236 2f263e 362c46 3e3452 4a3e60 5c5074 7c7098 b4acd0'),
    oddRock: ramp('261e30 2c2032 332336 3b273a 462d42 54364c 68465a 906878 c0a0ac'),
    wall: ramp('28141f 301825 381c2a 422230 4c2836 5c303e'),
    cover: ramp('2c1c2c 54404c 84707a a4908c c0b0a4 dcd0c0'),
    timber: ramp('140e18 2c2230 4c3c48 746064 a48c80 d4c0a4'),
    metal: ramp('120e1a 2a2434 484054 706880 a8a0b4 ece8f0'),
    glow: ramp('841a26 2c1c2c 54404c e8502e b82a28'),
    leaf: ramp('160a14 2c101c 481622 6c1e28 98282c cc4034'),
  },
};
