import { type Colour, ramp } from '@lostgame/pipeline/art';
import type { ThemeNumber } from '../../src/rules/level/level';

/** A theme's ramps, each from dark to light. */
export interface StagePalette {
  readonly theme: ThemeNumber;
  /** Nine steps. The first is the black heart of the rock. */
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
export const FLAME = ramp('8a4a2a dca858 f8dc94 fff4c8 fffdf0');
export const BRASS = ramp('3a2420 6e4a2a a87c38 dcb858 fff0a8');
export const LAVA = ramp('2a0c18 521222 841a26 b82a28 e8502e ff9050');
export const ICE = ramp('1c2866 2f48a0 4870cc 6c9ae8 9cc2fa d0e4ff ffffff');
export const RIFT = ramp('2a0838 5c1060 9c1c8c e030b8 ff78dc ffe4fa');
export const DANGER = ramp('4a0e20 a01c30 f03c44 ff9c8c');

export const PALETTES: Readonly<Record<ThemeNumber, StagePalette>> = {
  1: {
    theme: 1,
    rock: ramp('0e0a18 181022 26182e 3a2236 54303e 744444 985e4c c08458 e4b478'),
    oddRock: ramp('0e0a18 151124 201a32 302640 453650 5f4a5e 7f646e a68884 d0b49c'),
    wall: ramp('16132a 1c1832 251f3e 2e264a 393056 483c64'),
    cover: ramp('10282c 17483c 247044 42a04c 84cc54 d0f080'),
    timber: ramp('1e121e 42242a 6e3c30 9c6038 c88c4c ecc078'),
    metal: ramp('141226 2a2a44 464a68 6c7490 a0a8c0 e4e8f4'),
    glow: ramp('221c54 38308c 5850b8 8078d8 a8a4e8'),
    leaf: ramp('0e1e2a 133438 1a4e42 276c48 3f904e 72bc58'),
  },
  2: {
    theme: 2,
    rock: ramp('080b1a 0e142c 172042 22305a 324676 486094 6480b0 8ca6cc c0d4ec'),
    oddRock: ramp('080b1a 0f132c 191e42 262e5a 384276 505a94 6e7ab0 96a0cc c4ccec'),
    wall: ramp('0c1028 0f1634 131c40 18244c 1e2e5a 2a3e72'),
    cover: ramp('28346c 4a5ca0 7488c8 a0b4e4 ccdcf8 f4f8ff'),
    timber: ramp('16121f 2e242f 4c3a40 705850 96806c bca890'),
    metal: ramp('10142a 242c4a 404c70 68789c a0b0cc e8f0ff'),
    glow: ramp('14303c 1c5048 348458 78c478 b0e0a0'),
    leaf: ramp('0a1626 0f2434 153640 1e4a4c 2e6458 4a8468'),
  },
  3: {
    theme: 3,
    rock: ramp('09060e 0e0a16 140e1e 1c1528 261d36 342a48 4c4066 7c6e9c ccc4e4'),
    oddRock: ramp('09060e 110912 190c18 22111f 2e182a 402438 5e3a50 98687c d8b0b8'),
    wall: ramp('160a14 1e0e1a 281220 321826 3e1e2c 502834'),
    cover: ramp('2c1c2c 54404c 84707a b4a09c dcccbc fcf0dc'),
    timber: ramp('140e18 2c2230 4c3c48 746064 a48c80 d4c0a4'),
    metal: ramp('120e1a 2a2434 484054 706880 a8a0b4 ece8f0'),
    glow: ramp('841a26 2c1c2c 54404c e8502e b82a28'),
    leaf: ramp('160a14 2c101c 481622 6c1e28 98282c cc4034'),
  },
};
