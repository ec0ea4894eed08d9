// The three medals differ in their signs as well as their metals, and a missing one is an empty socket.
import { type Colour, Raster, shade } from '@lostgame/pipeline/art';
import { GOLD, LEATHER, MANA, RED, STEEL } from '../kit/colours';
import { drawnIcon, type Icons, icon } from './icon';

const SIZE = 19;

const SIGNS = {
  perfect: `
    ...#...
    ..###..
    #######
    .#####.
    .##.##.`,
  par: `
    .###..
    .#####
    .###..
    .#....
    ###...`,
  feat: `
    ...##
    ..##.
    .####
    ..##.
    .##..`,
};

/** The hole's flag, for strokes and par. */
const FLAG = `
  .WRR.....
  .WRRRR...
  .WpRRRRr.
  .WRRrr...
  .Wrr.....
  .W.......
  .T.......
  .T.......
  sSSSs....`;

function medal(metal: readonly Colour[], ribbon: readonly Colour[], sign: string): Raster {
  return drawnIcon(SIZE, (cel) => {
    cel.polygon(
      [
        [-6, -8.5],
        [-1.5, -8.5],
        [2, -2],
        [-2.5, -2],
      ],
      ribbon[2],
    );
    cel.polygon(
      [
        [6, -8.5],
        [1.5, -8.5],
        [-2, -2],
        [2.5, -2],
      ],
      ribbon[1],
    );
    cel.disc([0, 2], 6.5, (x, y) => shade(metal, 0.5 - x * 0.045 - (y - 2) * 0.045));
    cel.disc([0, 2], 5, (x, y) => shade(metal, 0.68 - x * 0.02 - (y - 2) * 0.02));
    cel.part(Raster.fromGrid(sign, { '#': metal[0] }), [0, 2]);
  });
}

export function medals(): Icons {
  return {
    'icon/medal-perfect': medal(GOLD, RED, SIGNS.perfect),
    'icon/medal-par': medal(STEEL, MANA, SIGNS.par),
    'icon/medal-feat': medal([...LEATHER, 0xffd9a8], STEEL, SIGNS.feat),
    'icon/medal-empty': drawnIcon(SIZE, (cel) => cel.disc([0, 2], 6.5, STEEL[1]).disc([0, 2], 5, 0x1f1840)),
    'icon/strokes': icon(13, FLAG),
  };
}
