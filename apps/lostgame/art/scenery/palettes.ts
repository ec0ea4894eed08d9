import { type Colour, ramp } from '@lostgame/pipeline/art';
import type { Ordinal } from '../../src/level/level-id';

/** A stage's ramps, each from dark to light. */
export interface StagePalette {
  readonly stage: Ordinal;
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
export const FLAME = ramp('8a4a2a e0a040 ffdc78 fff4c0 fffdf0');
export const BRASS = ramp('3a2420 6e4a2a a87c38 dcb858 fff0a8');
export const LAVA = ramp('2a0c18 521222 841a26 b82a28 e8502e ff9050');
export const ICE = ramp('1c2866 2f48a0 4870cc 6c9ae8 9cc2fa d0e4ff ffffff');
export const RIFT = ramp('2a0838 5c1060 9c1c8c e030b8 ff78dc ffe4fa');
export const DANGER = ramp('4a0e20 a01c30 f03c44 ff9c8c');

export const PALETTES: Readonly<Record<Ordinal, StagePalette>> = {
  1: {
    stage: 1,
    rock: ramp('0e0a18 181022 26182e 3a2236 54303e 744444 985e4c c08458 e4b478'),
    oddRock: ramp('0e0a18 151124 201a32 302640 453650 5f4a5e 7f646e a68884 d0b49c'),
    wall: ramp('151228 1d1834 262040 2f284c 3a3158 483c66'),
    cover: ramp('10282c 17483c 247044 42a04c 84cc54 d0f080'),
    timber: ramp('1e121e 42242a 6e3c30 9c6038 c88c4c ecc078'),
    metal: ramp('141226 2a2a44 464a68 6c7490 a0a8c0 e4e8f4'),
    glow: ramp('2a2260 483c9c 7468d8 a8a0f8 e4e0ff'),
    leaf: ramp('0e1e2a 133438 1a4e42 276c48 3f904e 72bc58'),
  },
  2: {
    stage: 2,
    rock: ramp('080b1a 0d1226 141b36 1d2848 29385c 394c72 50668c 7088a8 a0b4cc'),
    oddRock: ramp('080b1a 0f1126 181a36 242648 34365e 484a76 626490 8486ac b0b4d0'),
    wall: ramp('0e1630 131e40 18274e 1e315c 263d6c 34508a'),
    cover: ramp('2c3470 5660a8 8894d4 bcc8f0 e8f0ff ffffff'),
    timber: ramp('16121f 32242f 54393e 7c564c a47c62 ccac88'),
    metal: ramp('10142a 242c4a 404c70 68789c a0b0cc e8f0ff'),
    glow: ramp('123c3c 1e6c48 44a858 90e078 e0ffc0'),
    leaf: ramp('0a1626 0f2434 153640 1e4a4c 2e6458 4a8468'),
  },
  3: {
    stage: 3,
    rock: ramp('09060e 100b18 181122 221a30 2f2540 413456 5a4c74 8476a0 c4bcdc'),
    oddRock: ramp('09060e 130a14 1e0f1c 2a1626 3a2032 502e42 6e4458 98687c d0a8b4'),
    wall: ramp('1a0a14 26101a 321420 3e1a26 4c202a 642a30'),
    cover: ramp('2c1c2c 54404c 84707a b4a09c dcccbc fcf0dc'),
    timber: ramp('140e18 30222c 54403e 806050 b08c68 dcc090'),
    metal: ramp('120e1a 2a2434 484054 706880 a8a0b4 ece8f0'),
    glow: ramp('481020 841a26 c42c2c f0583c ffb088'),
    leaf: ramp('160a14 2c101c 481622 6c1e28 98282c cc4034'),
  },
};
