// Pictures of the controls: arrows for key caps, the mouse, a pad's buttons, and the touch buttons.

import { type Point, Raster } from '@lostgame/pipeline/art';
import { drawPickaxe } from '../hero/rig';
import { GOLD, INK, STEEL, WHITE } from '../kit/colours';
import { drawnIcon, HUD_PALETTE, type Icons, icon } from './icon';

const ARROW = `
  ...E...
  ...EE..
  EEEEEE.
  EEEEEEE
  EEEEEE.
  ...EE..
  ...E...`;

/** Clockwise from the right: the direction, its face button, and its offset. */
const SIDES: readonly (readonly [string, string, Point])[] = [
  ['right', 'east', [1, 0]],
  ['down', 'south', [0, 1]],
  ['left', 'west', [-1, 0]],
  ['up', 'north', [0, -1]],
];

const LETTERS = {
  l: 'E.. E.. E.. E.. EEE',
  r: 'EE. E.E EE. E.E E.E',
  b: 'EE. E.E EE. E.E EE.',
  t: 'EEE .E. .E. .E. .E.',
  start: 'EEEEEEE ....... EEEEEEE ....... EEEEEEE',
  select: 'EEEEE.. E...E.. E.EEEEE EEE...E ..EEEEE',
};

const TOUCH = {
  jump: `
    .....WW.....
    ....WWWW....
    ...WWWWWW...
    ..WWWWWWWW..
    .WWWWWWWWWW.
    TTTTWWWWTTTT
    ....WWWW....
    ....WWWW....
    ....TTTT....
    ............
    ....TTTT....
    ............
    .SSSSSSSSSS.`,
  skill: `
    ......W....B.
    ......W...BAB
    .....WWW...B.
    .....WWW.....
    ....BWWWB....
    ..WWWWWWWWW..
    WWWWWWWWWWWWW
    ..BBWWWWWBB..
    ....BWWWB....
    .....BWB.....
    .B...BWB.....
    ......B......
    ......B......`,
  switch: `
    ........W...
    ........WW..
    ..WWWWWWWWW.
    .WWWWWWWWWWW
    WWT.....WWT.
    WT......WT..
    ............
    ..WW......WW
    .WWW.....WWT
    WWWWWWWWWWT.
    .TWWTTTTTT..
    ..TW........
    ...T........`,
  dash: `
    ...WW...WW....
    ...WWW..WWW...
    SS..WWW..WWW..
    .....WWW..WWW.
    SSSS..WWW..WWW
    ......WWT..WWT
    SS...WWT..WWT.
    ....WWT..WWT..
    ...WWT..WWT...
    ...TT...TT....`,
  retry: `
    ....WWWW..W.
    ..WWWWWWWWW.
    .WWWT..TWWW.
    .WWT...WWWW.
    WWT....TTTT.
    WW..........
    WW..........
    WWW......WW.
    TWW.....WWW.
    .WWWW.WWWWT.
    .TTWWWWWWT..
    ...TTTTTT...`,
  pause: `
    WWWW..WWWW
    WWWW..WWWW
    WWWW..WWWW
    WWWW..WWWW
    WWWW..WWWW
    WWWW..WWWW
    WWWW..WWWW
    WWWW..WWWW
    WWWW..WWWW
    TTTT..TTTT`,
};

function lettering(name: keyof typeof LETTERS): Raster {
  return Raster.fromGrid(LETTERS[name].replaceAll(' ', '\n'), HUD_PALETTE);
}

/** All four face buttons with one lit, since their letters differ from pad to pad. */
function faceButton(lit: string): Raster {
  return drawnIcon(21, (cel) => {
    for (const [, name, [x, y]] of SIDES) {
      const centre: Point = [x * 6, y * 6];
      cel.disc(centre, 3.6, name === lit ? GOLD[3] : STEEL[2]).disc(centre, 2.2, name === lit ? WHITE : STEEL[0]);
    }
  });
}

function directionPad(lit?: Point): Raster {
  const pad = new Raster(21, 21).rect(7, 1, 7, 19, STEEL[2]).rect(1, 7, 19, 7, STEEL[2]);
  pad.rect(8, 2, 5, 17, STEEL[0]).rect(2, 8, 17, 5, STEEL[0]);
  if (lit) pad.rect(7 + lit[0] * 6, 7 + lit[1] * 6, 7, 7, GOLD[3]).rect(8 + lit[0] * 6, 8 + lit[1] * 6, 5, 5, WHITE);
  return pad.outline(INK);
}

/** A light button whose top corners are cut by `round` pixels, to carry dark lettering. */
function plate(height: number, round: number): Raster {
  const shape = new Raster(17, height + 2).rect(1, 1, 15, height, (x, y) => {
    const fromSide = Math.min(x - 1, 15 - x);
    if (fromSide + y - 1 < round || fromSide + height - y < 1) return undefined;
    return y === height ? STEEL[2] : WHITE;
  });
  return shape.outline(INK);
}

/** A mouse from above, with its left button lit. */
function mouse(): Raster {
  const shape = new Raster(15, 21).rect(1, 1, 13, 19, (x, y) => {
    if (Math.min(x - 1, 13 - x) + Math.min(y - 1, 19 - y) < 3) return undefined;
    if (y === 10 || (x === 7 && y < 10)) return INK;
    if (y > 10) return STEEL[2];
    return x < 7 ? GOLD[3] : STEEL[1];
  });
  return shape.rect(3, 4, 3, 5, WHITE).outline(INK);
}

export function controls(): Icons {
  const icons: Icons = {
    'mouse/left': mouse(),
    'pad/dpad': directionPad(),
    'pad/stick': drawnIcon(15, (cel) => {
      cel.disc([0, 4], 6.5, STEEL[1], 2.6).stroke([0, 3], [0, -2], 1.5, STEEL[2]);
      cel.layer(INK, (sheet) => sheet.disc([0, -3], 4.6, STEEL[3], 3.2).disc([0, -3.5], 3.4, WHITE, 1.8));
    }),
    'pad/start': plate(10, 1).blit(lettering('start'), 5, 3),
    'pad/select': plate(10, 1).blit(lettering('select'), 5, 3),
    'touch/attack': drawnIcon(16, (cel) => drawPickaxe(cel, [-4.5, 4.5], -45, 10)),
  };
  SIDES.forEach(([direction, button, offset], quarterTurns) => {
    icons[`arrow/${direction}`] = Raster.fromGrid(ARROW, HUD_PALETTE).rotate(quarterTurns);
    icons[`pad/${button}`] = faceButton(button);
    icons[`pad/dpad-${direction}`] = directionPad(offset);
  });
  for (const side of ['l', 'r'] as const) {
    icons[`pad/${side}b`] = plate(9, 2).blit(lettering(side), 5, 3).blit(lettering('b'), 9, 3);
    icons[`pad/${side}t`] = plate(13, 4).blit(lettering(side), 5, 6).blit(lettering('t'), 9, 6);
  }
  for (const [name, grid] of Object.entries(TOUCH)) icons[`touch/${name}`] = icon(16, grid);
  return icons;
}
