import { type Animation, type Animations, Raster } from '@lostgame/pipeline/art';
import { Cel } from '../kit/cel';
import { GOLD, INK, keyed, LIME, MANA, RED, STEEL } from '../kit/colours';
import { stretch } from '../kit/warp';

const PALETTE = {
  ...keyed('zsSTW', STEEL),
  ...keyed('qrRp', RED),
  ...keyed('doyY', GOLD),
  ...keyed('ambB', MANA),
  ...keyed('fgG', LIME),
};

const BUBBLE = `
  ...WWWWWWWWW...
  .WWWWWWWWWWWWW.
  .WWWWWWWWWWWWW.
  WWWWWWWWWWWWWWW
  WWWWWWWWWWWWWWW
  WWWWWWWWWWWWWWW
  WWWWWWWWWWWWWWW
  WWWWWWWWWWWWWWW
  WWWWWWWWWWWWWWW
  TWWWWWWWWWWWWWT
  .WWWWWWWWWWWWW.
  .TTWWWWWWWWWTT.
  ...TTTWWWTTT...
  ......TWT......
  .......T.......`;

const SIGNS = {
  hurt: `
    ..RR.RR..
    ..RR.RR..
    RRRr.rRRR
    RRr...rRR
    .........
    RRr...rRR
    RRRr.rRRR
    ..RR.RR..
    ..RR.RR..`,
  healed: `
    .........
    .gGg.ggg.
    gGGgggggf
    gGggggggf
    gggggggff
    .gggggff.
    ..gggff..
    ...gff...
    ....f....`,
  magnet: `
    SSS...SSS
    sss...sss
    RRr...RRr
    RRr...RRr
    RRr...RRr
    RRRr.RRRr
    RRRRRRRRr
    .RRRRRRr.
    ..rrrrr..`,
  rewind: `
    .ddddddd.
    .ooooooo.
    ..mbbbm..
    ...mbm...
    ....m....
    ...m.m...
    ..mmbmm..
    .ooooooo.
    .ddddddd.`,
  swap: `
    ......b..
    ......bb.
    bbbbbbbbb
    ......bb.
    ..m...b..
    .mm......
    mmmmmmmmm
    .mm......
    ..m......`,
  bolt: `
    ....bbbm.
    ...bbbm..
    ..bbbm...
    .bbbbbbm.
    .mmmbbm..
    ...bbm...
    ..bbm....
    ..bm.....
    ..m......`,
  cleared: `
    ...mmmmmm
    ...mbbbbm
    ...mmmmmm
    ...m....m
    ...m....m
    ...m..mmm
    .mmm.mbmm
    mbmm..mm.
    .mm......`,
  death: `
    ..zzzzz..
    .zzzzzzz.
    zzzzzzzzz
    zWWzzzWWz
    zWWzzzWWz
    zzzzWzzzz
    .zzzzzzz.
    ..zzzzz..
    ..z.z.z..`,
};

/** Pops up past its size, wobbles, and holds. */
function bubble(sign: string): Animation {
  const whole = Raster.fromGrid(BUBBLE, PALETTE).blit(Raster.fromGrid(sign, PALETTE), 3, 2);
  const frames = [
    [-8, -8],
    [-2, 4],
    [2, -2],
    [0, 0],
  ].map(
    ([wider, taller]) => new Cel(22, 24, [11, 22]).stand(stretch(whole, wider, taller), [0, -1]).outline(INK).raster,
  );
  return { frames, durations: [40, 60, 60, 700], pivot: [11, 22], loop: false };
}

export function bubbles(): Animations {
  return Object.fromEntries(Object.entries(SIGNS).map(([name, sign]) => [`bubble/${name}`, bubble(sign)]));
}
