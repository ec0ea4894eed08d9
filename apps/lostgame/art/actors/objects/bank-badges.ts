// The numerals of numbered stars, and of the balls that are counting their banks for one.

import { type Animations, Raster } from '@lostgame/pipeline/art';
import { Cel } from '../kit/cel';
import { INK, WHITE } from '../kit/colours';

const DIGITS = `
  .###. ..##. ####. ####. ##.## ##### .###. ##### .###. .###.
  ##.## .###. ...## ...## ##.## ##... ##... ...## ##.## ##.##
  ##.## ..##. ...## ...## ##.## ####. ####. ...## ##.## ##.##
  ##.## ..##. .###. .###. ##### ...## ##.## ..##. .###. .####
  ##.## ..##. ##... ...## ...## ...## ##.## ..##. ##.## ...##
  ##.## ..##. ##... ...## ...## ...## ##.## .##.. ##.## ...##
  .###. .#### ##### ####. ...## ####. .###. .##.. .###. .###.`;

/** White on black in a white ring, so that a tint colours both. */
function badge(digit: number): Raster {
  const rows = DIGITS.trim().split('\n');
  const numeral = Raster.fromGrid(rows.map((row) => row.trim().split(' ')[digit]).join('\n'), { '#': WHITE });
  return new Cel(19)
    .layer(INK, (sheet) => sheet.disc([0.5, 0.5], 7.4, WHITE).disc([0.5, 0.5], 6.4, INK))
    .part(numeral, [0.5, 0.5]).raster;
}

export function bankBadges(): Animations {
  return Object.fromEntries(Array.from({ length: 10 }, (_, digit) => [`banks/${digit}`, { frames: [badge(digit)] }]));
}
