// The pictures that stand for the game's things and rules.

import { Raster } from '@lostgame/pipeline/art';
import { CRYSTAL, LIME, STEEL } from '../kit/colours';
import { pickupPart } from '../objects/pickups';
import { type Icons, icon } from './icon';
import { medals } from './medals';

const GEM = `
  ...34433...
  ..4434323..
  .443WWW321.
  343W222W321
  44W22233421
  34W22333412
  33422334421
  23243344112
  .222444112.
  ..1211213..
  ...23333...`;

const LIFT = `
  ....9....
  ..99999..
  999999999
  9...W...9
  9..WWW..9
  9.W.W.W.9
  9...W...9
  9...W...9
  999999999`;

const SYMBOLS = {
  star: `
    .....7.....
    .6..676..6.
    ..6788876..
    ..7899987..
    .689999986.
    77899999877
    .689999986.
    ..7899987..
    ..6788876..
    .6..676..6.
    .....7.....`,
  edge: `
    ....UXU....
    ....UXU....
    ..UUUXUUU..
    ...VUXUV...
    ....VUV....
    .....V.....
    .XX.....XX.
    XUUX...XUUX
    VVVUXXXUVVV
    vuvVVVVVvuv
    u.u.vuv.u.u`,
};

/** A full gem, a hollow gem, a small square and a cross: each is known by its shape alone. */
const PIPS = {
  counted: `
    ....L....
    ...LLY...
    ..LLLYy..
    .LLLWYyy.
    YYYWWWyyy
    .yyyWyoo.
    ..yyyoo..
    ...yyo...
    ....o....`,
  needed: `
    ....T....
    ...TTS...
    ..TSzSS..
    .TSzzzSS.
    TSzzzzzSS
    .SSzzzSs.
    ..SSzSs..
    ...SSs...
    ....s....`,
  extra: `
    sssss
    sEEEs
    sEEEs
    sEEEs
    sssss`,
  lost: `
    pp...pp
    pRp.pRR
    .RRRRR.
    ..RRR..
    .RRRRR.
    RRr.rRr
    rr...rr`,
};

const SKILLS = {
  bolt: `
    ......HWWWG
    .....HWWHG.
    ....HWWHG..
    ...HWWHG...
    ..HWWHG....
    .HWWWWWWWHG
    .GGGGHWWHG.
    ....HWWHG..
    ...HWHGg...
    ...WHGg....
    ..HHg......
    .HG........
    .G.........`,
  magnet: `
    WWTS....WWTS
    WTTS....WTTS
    TSSs....TSSs
    pRRr....pRRr
    pRRr....pRRr
    pRRr....pRRr
    pRRr....pRRr
    pRRRr..pRRRr
    RpRRRppRRRRr
    .RRRRRRRRRr.
    ..rRRRRRrr..
    ...rrrrrr...`,
  swap: `
    ......W....
    .WWWWWWW...
    .AAAAAAAW..
    .....BAA...
    ...W..A....
    ..WW.......
    .WWWWWWWW..
    ..AABBBBB..
    ...A.......`,
  rewind: `
    YLLYYYYyyyo
    .oooooooood
    .TaaaaaaaS.
    .TABBBBBbS.
    ..TABBBbS..
    ...TBBbS...
    ....TAS....
    ...TaBaS...
    ..TaaBaaS..
    .TaaABbaaS.
    .TABBBBbbS.
    .oooooooood
    YLLYYYYyyyo`,
};

const LOCK = `
  ...TWTT...
  ..TSssSS..
  ..Ts..sS..
  ..Ts..sS..
  YLLYYYYyyo
  YYyyyyyyyo
  YyyyEEyyyo
  YyyyEEyyyo
  YyyyyEyyoo
  yyyyyyyooo
  .oooooooo.`;

const SPEAKER = `
  .....W....T..
  ....WW.....T.
  ...WWW..T...T
  TWTWWW...T..T
  TWTWWW...T..T
  TTSTTT...T..T
  ...TTT..T...T
  ....TT.....T.
  .....S....T..`;

const SPEAKER_OFF = `
  .....W.......
  ....WW.......
  ...WWW..p...p
  TWTWWW...p.p.
  TWTWWW....p..
  TTSTTT...p.p.
  ...TTT..p...p
  ....TT.......
  .....S.......`;

/** A feather, for a lighter game. */
const ASSIST = `
  .......WWWH
  .....WWWWHG
  ....WWWHgGG
  ...WWWHgGG.
  ..WWWHgGGG.
  ..WWHgGG...
  ..WHgGGGg..
  ..HgGGgg...
  ..Tgg......
  .T.........
  T..........`;

const CHEVRON = `
  aab....
  baab...
  .baab..
  ..baab.
  ...baab
  ..baab.
  .baab..
  baab...
  aab....`;

const CORNER_CHEVRON = `
  .....bab
  .....bab
  .....bab
  .....bab
  .....bab
  bbbbbaab
  aaaaaaab
  bbbbbbbb`;

/** One points right, and the other down and right. */
function chevrons(name: string, a: number, b: number): Icons {
  return {
    [`marker/${name}`]: icon(12, Raster.fromGrid(CHEVRON, { a, b })),
    [`marker/${name}-corner`]: icon(12, Raster.fromGrid(CORNER_CHEVRON, { a, b })),
  };
}

function group(prefix: string, size: number, grids: Record<string, string>): Icons {
  return Object.fromEntries(Object.entries(grids).map(([name, grid]) => [`${prefix}/${name}`, icon(size, grid)]));
}

export function symbols(): Icons {
  const relic = pickupPart('relic-3');
  const hollowRelic = relic.map((_, x, y) => {
    const inside = relic.alpha(x - 1, y) && relic.alpha(x + 1, y) && relic.alpha(x, y - 1) && relic.alpha(x, y + 1);
    return inside ? 0x1f1840 : STEEL[1];
  });
  return {
    ...group('skill', 16, SKILLS),
    ...medals(),
    ...group('pip', 11, PIPS),
    ...group('symbol', 13, SYMBOLS),
    ...group('icon', 13, { formation: GEM, lock: LOCK, assist: ASSIST }),
    ...group('icon', 15, { speaker: SPEAKER, 'speaker-off': SPEAKER_OFF }),
    'icon/coin': icon(12, pickupPart('coin')),
    'icon/health': icon(13, pickupPart('health')),
    'icon/mana': icon(14, pickupPart('mana')),
    'icon/relic': icon(17, relic),
    'icon/relic-empty': icon(17, hollowRelic),
    ...chevrons('formation', CRYSTAL[4], CRYSTAL[3]),
    ...chevrons('lift', LIME[3], LIME[2]),
    'marker/lift-sign': icon(15, LIFT),
  };
}
