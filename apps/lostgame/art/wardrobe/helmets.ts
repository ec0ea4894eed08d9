// The shop's helmets, in the hero's colours and a few more. Each keeps the lamp. Their lowest rows match the pit helmet's.
import { Raster, ramp } from '@lostgame/pipeline/art';
import { HERO_PALETTE } from '../actors/hero/parts';
import { keyed } from '../actors/kit/colours';

const PALETTE = {
  ...HERO_PALETTE,
  ...keyed('uvVw', ramp('22664a 46a055 a3d95e e6f59a')),
  ...keyed('xXg', ramp('2c2540 463e60 6c648c')),
};

/** Each as it is worn in play, and in the portrait. */
const GRIDS = {
  toadstool: [
    `
    .....rRRppR.......
    ...rRCCRppRRR.....
    ..rRRCCRRRCCRR....
    .rRRRRRRRRCcsTL...
    .rCCRRRCRRRRzLWW..
    rrccrRRRRRRRsTLRr.
    qrrrrrrrrCcrrrrrrq
    ..eecccccccccee...`,
    `
    .........rRRpppRRR...........
    ......rRRCCCRppppRzzzz.......
    ....rRRRCCCCCRRRRzSTTSzR.....
    ...rRRRRRCCcRRRRzSLWWLSzRR...
    ..rCCRRRRRRRRCCRzTWWWWTzRRr..
    .rCCCcRRRRRRRCcRzSLWWLSzRCCr.
    .rrccrRRRCCRRRRRRzSSSSzRRccr.
    qrrrrrrrrccrrrrrrrzzzzrrrrrrq
    qqrrrrrrrrrrrrrrrrrrrrrrrrrqq
    ..eecececcceccccccccececece..`,
  ],
  bobble: [
    `
    ..cCC.........
    .cCCCC........
    .ecCCc........
    ..eeVVVVv.....
    ..uvvVVVvvv...
    .uCvCvCvCvsTL.
    .uvCvCvCvuzLWW
    .uuvvvvvvusTL.
    ecCcCcCcCcCcC.
    `,
    `
    ..cCCC..vvVVVVVv...........
    .cCCCCCvvVVVVVVvvzzzz......
    .ecCCcuvvvVVvvvvzSTTSz.....
    ..eeeCvvCvvCvvCzSLWWLSz....
    ...uCvCCvCCvCCvzTWWWWTzv...
    ..uuvvvvvvvvvvvzSLWWLSzvu..
    ..uuuvuvuvuvuvuvzSSSSzuuu..
    .ecCcCCcCCcCCcCCczzzzCcCCc.
    .ecCcCCcCCcCCcCCcCCcCCcCCc.
    ..eeeceeceeceeceeceeceece..`,
  ],
  horns: [
    `
    .C..............C.
    cC..............Cc
    cC....sSTTS.....Cc
    eCC.sSTTTSSSS..CCe
    .ecCsSSTSSSSsTLce.
    ..eesSSSSSSszLWW..
    ...zssSSSSSssTL...
    ..nlYllYllYllYlm..`,
    `
    .C.........sSSTTS............C.
    cC......sSSTTTTlSSSzzzz......Cc
    cCC...ssSTTTTSSlSSzSTTSz....CCc
    eCCC.ssSTTTSSSSYSzSLWWLSz..CCCe
    .eCCCMsSSTSSSSSlSzTWWWWTzMCCCe.
    ..eccMsSSSSSSSSlSzSLWWLSzMcce..
    ...eemzsssSSSSSYSSzSSSSzsmee...
    ....zzzssssssssssssszzzzsszz...
    ...nlmYmmmYmmmYmmmYmmmYmmmYl...
    ...nnllllllllllllllllllllllnn..`,
  ],
  topper: [
    `
    ...xXXggXXXX....
    ...xXXgXXXXX....
    ...xXXgXXXXX....
    ...xXXgXXXXX....
    ...xXXgXXXXX....
    ...xXXXXXXXsTL..
    ...rRRppRRRzLWW.
    X..qrRRRRRrsTL.X
    xXXXggggXXXXXXXx`,
    `
    .....xxXXgggXXXXXXXXXx.....
    .....xxXXggXXXXXXzzzzx.....
    .....xxXXggXXXXXzSTTSz.....
    .....xxXXggXXXXzSLWWLSz....
    .....xxXXggXXXXzTWWWWTz....
    .....rrRRppRRRRzSLWWLSz....
    .....qrrRRRRRRRRzSSSSz.....
    Xg...qqrrrrrrrrrrzzzzr...gX
    xXXXXXgggggggXXXXXXXXXXXXXx
    .xxxxxxxxxxxxxxxxxxxxxxxxx.`,
  ],
  captain: [
    `
    .......cCCCCCC..
    ..cCCCCCCCCCCCc.
    .ecCCCCCYYCsTLe.
    ..eecccoyYczLWW.
    ..aabbbbbbbsTL..
    ..aoyYyYyYyxXXgX`,
    `
    ..........cCCCCCCCCCCCCc...
    ....cCCCCCCCCCCCCzzzzCCCCc.
    .ecCCCCCCCCYCCCCzSTTSzCCCc.
    .eccCCCCCCYYYCCzSLWWLSzcce.
    ..eecccccycYcyczTWWWWTzee..
    ....eeeeeeyyyeezSLWWLSz....
    ...aabbbbbbbbbbbzSSSSzba...
    ...aoyYyYyYyYyYyYzzzzYyo...
    ..aaaaaaaxXXXXggggggXXXXXx.
    ..........xxxxxxxxxxxxxxxxx`,
  ],
} as const;

export type HelmetName = keyof typeof GRIDS;
export const HELMET_NAMES = Object.keys(GRIDS) as readonly HelmetName[];

export function helmetParts(name: HelmetName): { worn: Raster; portrait: Raster } {
  const [worn, portrait] = GRIDS[name].map((grid) => Raster.fromGrid(grid, PALETTE));
  return { worn, portrait };
}
