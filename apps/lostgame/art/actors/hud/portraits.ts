import type { Animations, Raster } from '@lostgame/pipeline/art';
import { twinkle } from '../effects/shapes';
import { heroPart } from '../hero/parts';
import { Cel } from '../kit/cel';
import { GOLD, INK, LIME, MANA, STEEL, WHITE } from '../kit/colours';
import { retint } from '../kit/warp';

const SHOULDERS = `
  .........rrRRRRRRRRRRRr.......
  .......rRRRppppRRRRRRRRRr.....
  .....ccqrrRRRRRRppppRRRrqcc...
  ...cCCCCqqrrrrRRRRRRrrqqCCCc..
  ..cCCCCCCbBBqqrrrrrqqBBbCCCCc.
  ..cCCCCCCbBYbCCqRRrCbYBbCCCCc.
  ..cCCCCCCbBBbCCqRRrCbBBbCCCCc.`;

const BRAID = `
  ..hHH.
  .hHHHh
  .ihhi.
  .hHHh.
  hHHHh.
  ihhi..
  .hHHh.
  .hHHh.
  ..ihi.
  ..YYy.
  .hHHh.
  .hH.h.`;

const HEAD = `
  ...hhHHHHHHHHHHHHHHh....
  .ihhhhhhhhhhhhhhhhhhhi..
  ihhHHHHHHhHHHHHHhHHHHhi.
  ihHHHHHHhKhHHHHhKKhHHHi.
  ihHHHHhKKkKhHhKKkkKKhHh.
  ihHHHhKkkkkKKKkkkkkkKHh.
  ihHHhKkkkkkkkkkkkkkkkhh.
  ihHHhkkkkkkkkkkkkkkkkhi.
  ihHHhkkkkkkkkkkkkkkkkHh.
  iKhHhkkkkkkkkkkkkkkkkHh.
  iKjHhkffkkkkkkkkkkkffHh.
  .ihHhKkkkkkkkkkkkkkkKHh.
  ..ihHhKkkkkkkkkkkkkKhh..
  ...ihh.KKkkkkkkkkkK.h...
  .....h...KKkkkkkK.......`;

export const HELMET = `
  .........oyyYYYYy..........
  ......oyyYYLLYYYyzzzz......
  ....ooyyYLLLYYyyzSTTSz.....
  ...ooyyYLLYYyyyzSLWWLSz....
  ..ooyyyYYYyyyyyzTWWWWTzo...
  ..ooyyyyyyyyyyyzSLWWLSzo...
  .dnlllllllllllllzSSSSzlln..
  .doooyyyyyyyyyyyozzzzoyyo..
  dooyyyYYYYYLLLYYYYYYYYYYyyo
  .dddooooooooooooooooooooood`;

const EYES = {
  open: `
    .EEEE.....EEE.
    EWbWE.....bWEE
    .WbEE.....bEE.
    .WBBb.....BBb.`,
  shut: `
    ..............
    ..............
    E...E.....E..E
    .EEE.......EE.`,
  smiling: `
    ..............
    .EEE.......EE.
    E...E.....E..E
    ..............`,
  wincing: `
    EE..........EE
    ..EE......EE..
    EEEEE....EEEEE
    ..............`,
  fierce: `
    EEE.........EE
    .WEEEE...EEEE.
    .WbEW.....bEW.
    ..BBb.....BB..`,
  crossed: `
    .E..E.....E..E
    ..EE.......EE.
    ..EE.......EE.
    .E..E.....E..E`,
};

const MOUTHS = {
  smile: '.\n.j..j\n..jj.',
  grin: 'qWWWWq\n.qRRq.\n..qq..',
  smirk: '.\n.....q\n.qqqq.',
  grit: '.qqqq.\nqWWWWq\n.qqqq.',
  slack: '..qq.\n.qqqq\n...p.',
};

interface Expression {
  eyes: keyof typeof EYES;
  mouth: keyof typeof MOUTHS;
  /** The head's offset, and how far the helmet lifts. */
  x?: number;
  y?: number;
  helmet?: number;
}

function drawPortrait(
  hat: Raster,
  { eyes, mouth, x = 0, y = 0, helmet = 0 }: Expression,
  glints?: number,
  beat = 0,
): Raster {
  const cel = new Cel(32, 32, [0, 0]);
  const place = (grid: string, left: number, top: number): void => {
    cel.layer(INK, (sheet) => sheet.raster.blit(heroPart(grid), left, top));
  };
  place(SHOULDERS, 1, 25);
  place(BRAID, 2, 19 + y);
  place(HEAD, 5 + x, 10 + y);
  cel.raster.blit(heroPart(EYES[eyes]), 11 + x, 16 + y).blit(heroPart(MOUTHS[mouth]), 16 + x, 21 + y);
  cel.layer(INK, (sheet) => sheet.raster.blit(hat, 16.5 - hat.width / 2 + x, 1 + y - helmet));
  if (glints !== undefined) {
    twinkle(cel, [3, 4], 2 - beat, glints);
    twinkle(cel, [29, 22], 1 + beat, glints);
    twinkle(cel, [23 + x, 5 + y - helmet], 3 + beat * 2, WHITE);
  }
  return cel.raster;
}

export function portraits(hat = heroPart(HELMET)): Animations {
  const portrait = (expression: Expression, glints?: number, beat?: number): Raster =>
    drawPortrait(hat, expression, glints, beat);
  const calm = portrait({ eyes: 'open', mouth: 'smile' });
  const beats = [0, 1];
  return {
    'portrait/neutral': { frames: [calm, portrait({ eyes: 'shut', mouth: 'smile' })], durations: [2800, 120] },
    'portrait/hurt': {
      frames: beats.map((beat) => portrait({ eyes: 'wincing', mouth: 'grit', x: -beat, y: 1, helmet: beat })),
      durations: 110,
    },
    'portrait/healed': {
      frames: beats.map((beat) => portrait({ eyes: 'shut', mouth: 'grin', y: beat }, LIME[3], beat)),
      durations: 240,
    },
    'portrait/skill': {
      frames: beats.map((beat) => portrait({ eyes: 'fierce', mouth: 'smirk', x: 1, y: 1 }, MANA[3], beat)),
      durations: 200,
    },
    'portrait/cleared': {
      frames: beats.map((beat) => portrait({ eyes: 'smiling', mouth: 'grin', y: beat }, GOLD[3], beat)),
      durations: 200,
    },
    'portrait/death': {
      frames: [0.25, 0.5, 0.75].map((pallor, sunk) => {
        const face = portrait({ eyes: 'crossed', mouth: 'slack', y: sunk, helmet: -sunk });
        return face.blit(retint(face, STEEL, -0.2), 0, 0, pallor);
      }),
      durations: 160,
      loop: false,
    },
  };
}
