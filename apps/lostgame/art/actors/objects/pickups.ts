import { type Animation, type Animations, type Colour, mix, Raster, ramp } from '@lostgame/pipeline/art';
import { burst, cycle, halo, oneShot, twinkle } from '../effects/shapes';
import { TURN } from '../kit/cel';
import { GOLD, INK, keyed, LEATHER, LIME, MANA, RED, STEEL, WHITE } from '../kit/colours';
import { stretch } from '../kit/warp';

/** Lemon rather than amber, which is too near a star's orange. */
const COIN = ramp('6a5818 b09c20 ecdc3c fcf890 ffffec');

const PALETTE = {
  ...keyed('doyYL', GOLD),
  ...keyed('qrRpP', RED),
  ...keyed('ambBA', MANA),
  ...keyed('zsSTW', STEEL),
  ...keyed('fgGHJ', LIME),
  ...keyed('nlcC', LEATHER),
};

const GRIDS = {
  coin: `
    ...YYYy...
    .YYLLYyyo.
    .YLooooyo.
    YLoyYLyYyo
    YLoyYLyYyo
    YYoyYYyYyo
    yYoyYYyYoo
    .yyyYYYyo.
    .oyyyyooo.
    ...oooo...`,
  health: `
    .ppR...RRR.
    pPPpR.RRRRr
    pPWpRRRRRRr
    RppRRRRRRRr
    RRRRRRRRRrr
    .RRRRRRRrr.
    ..RRRRRrr..
    ...RRRrr...
    ....Rrr....
    .....r.....`,
  mana: `
    ...CCc...
    ...ccl...
    ..TWTTS..
    ...TzS...
    ..TzzzS..
    .TBBBBbS.
    TBWBbbbmS
    TBWbbAbmS
    TbBbbbbmS
    SbbbBbmmS
    .SmmmmmS.
    ..SSSSs..`,
  /** The first miners' lamp. */
  'relic-1': `
    ....yYYy....
    ...y....o...
    ...y....o...
    ....YLYo....
    ..yYLLYyyo..
    .yYYYyyyooo.
    ..ogGHHGgd..
    ..yGHJJHGo..
    ..YGHJJHGo..
    ..YGHJJHGo..
    ..ygGHHGgo..
    ..ofgGGgfd..
    .yYLYYyyyoo.
    .oyyyyooodd.`,
  /** A star compass. */
  'relic-2': `
    .....yYYo.....
    .....y..o.....
    ....YYYyyo....
    ..YYLYYyyyyo..
    .YLyammmmayyo.
    .YyammmmRpayo.
    YLammmmRRmmayo
    YYmBmmWRRmBmyo
    YYmmmTWWmmmmoo
    yyammTTmmmmaoo
    .yyaTSmBmmaoo.
    .oyyammmmaood.
    ..ooyyyooood..
    ....oooodd....`,
  /** The foreman's crown. */
  'relic-3': `
    .......L.......
    ......YLy......
    L......Y......Y
    Yy....YYy....yo
    YYy..YLYyy..yyo
    YLYy.YYYyy.yyyo
    YLYYYYpRryyyyyo
    .YYYYYPRRyyyyo.
    .YGHyyRRryyHGo.
    .yggyyyryyyggo.
    .oooooooooodod.
    .YLLYYYYyyyyyo.
    ..oyyyyoooood..`,
};

/** A pickup as a still picture, without its outline. */
export function pickupPart(name: keyof typeof GRIDS): Raster {
  return Raster.fromGrid(GRIDS[name], name === 'coin' ? keyed('doyYL', COIN) : PALETTE);
}

/** Bobs in a halo while a band of light crosses it. */
function shimmering(name: keyof typeof GRIDS, glow: Colour, radius: number): Animation {
  return cycle(40, 12, 95, (cel, phase, index) => {
    const part = pickupPart(name).map((colour, x, y) =>
      Math.abs(x + y - index * 5) < 2 ? mix(colour, WHITE, 0.7) : colour,
    );
    halo(cel, radius + Math.cos(phase * TURN), glow, 80);
    cel.layer(INK, (sheet) => sheet.part(part, [0, Math.round(Math.sin(phase * TURN) * 1.2)]));
    const side = index < 6 ? -1 : 1;
    twinkle(cel, [side * radius * 0.55, side * radius * 0.3 - 3], [0, 1, 2, 1, 0, -1][index % 6], WHITE);
  });
}

function spinningCoin(): Animation {
  return cycle(20, 8, 85, (cel, _, index) => {
    const narrower = [0, 0, 2, 4, 8, 6, 4, 2][index];
    const face = stretch(pickupPart('coin'), -narrower, 0);
    cel.layer(INK, (sheet) => {
      if (narrower > 2)
        sheet.part(
          face.map(() => COIN[1]),
          [index < 5 ? 1 : -1, 0],
        );
      sheet.part(narrower === 8 ? face.map(() => COIN[4]) : face);
    });
    twinkle(cel, [-3, -4], [1, 3, 1][index] ?? -1, WHITE);
  });
}

export function pickups(): Animations {
  return {
    'pickup/coin': spinningCoin(),
    'pickup/health': shimmering('health', RED[3], 11),
    'pickup/mana': shimmering('mana', MANA[2], 11),
    'pickup/relic-1': shimmering('relic-1', GOLD[3], 16),
    'pickup/relic-2': shimmering('relic-2', GOLD[3], 16),
    'pickup/relic-3': shimmering('relic-3', GOLD[3], 16),
    'burst/coin': oneShot(32, 6, 45, (cel, age) => burst(cel, age, 12, COIN)),
    'burst/health': oneShot(44, 7, 50, (cel, age) => burst(cel, age, 17, RED)),
    'burst/mana': oneShot(44, 7, 50, (cel, age) => burst(cel, age, 16, MANA, 10)),
    'burst/relic': oneShot(76, 10, 55, (cel, age) => {
      burst(cel, age, 32, GOLD, 12);
      if (age >= 0.2) burst(cel, (age - 0.2) / 0.8, 18, LIME);
    }),
  };
}
