// Panels, bars, slots and key caps. The nine-slices have plain edges and middles, so they can be stretched.

import { type Ink, Raster } from '@lostgame/pipeline/art';
import { GOLD, INK, LEATHER, STEEL, WHITE } from '../kit/colours';
import { HUD_PALETTE, type Icons } from './icon';

/** One band of a frame: its ink on the top and left, then on the bottom and right. */
type Band = readonly [lit: Ink, shaded: Ink];

const WELL = 0x141029;

const BRACKET = `
  .EEEEEE
  ETWTTSE
  EWTSssE
  ETSzEEE
  ETsE...
  ESsE...
  EEEE...`;

/** A square of bands, from the outside in, with cut corners. */
function framed(size: number, bands: readonly Band[], middle: Ink): Raster {
  return new Raster(size, size).fill((x, y) => {
    const [across, down] = [Math.min(x, size - 1 - x), Math.min(y, size - 1 - y)];
    if (across + down === 0) return undefined;
    const depth = Math.min(across, down, across + down - 2);
    const lit = down <= across ? y === down : x === across;
    return bands[Math.max(0, depth)]?.[lit ? 0 : 1] ?? middle;
  });
}

function panel(): Raster {
  const bracket = Raster.fromGrid(BRACKET, HUD_PALETTE);
  const bands: Band[] = [
    [INK, INK],
    [LEATHER[3], LEATHER[2]],
    [LEATHER[1], LEATHER[1]],
    [INK, INK],
  ];
  const far = 24 - bracket.width;
  return framed(24, bands, [WELL, 235])
    .blit(bracket)
    .blit(bracket.flipX(), far, 0)
    .blit(bracket.flipY(), 0, far)
    .blit(bracket.rotate(2), far, far);
}

function keyCap(pressed: number): Raster {
  const cap = new Raster(15, 15)
    .rect(2, 1 + pressed, 11, 13 - pressed, STEEL[1])
    .rect(1, 2 + pressed, 13, 11 - pressed, STEEL[1]);
  cap.rect(2, 1 + pressed, 11, 11, STEEL[3]).rect(1, 2 + pressed, 13, 9, STEEL[3]);
  return cap.rect(2, 1 + pressed, 11, 10, pressed ? GOLD[3] : WHITE).outline(INK);
}

function strip(keys: string): Raster {
  return Raster.fromGrid([...keys].join('\n'), HUD_PALETTE);
}

/** Pieces that are placed by their top left corner. */
export function stretchables(): Icons {
  return {
    panel: panel(),
    'bar-frame': framed(
      12,
      [
        [INK, INK],
        [LEATHER[3], LEATHER[2]],
      ],
      WELL,
    ),
    'key-cap': keyCap(0),
    'key-cap-down': keyCap(1),
    'bar/health': strip('pPpRRRrr'),
    'bar/mana': strip('BABbbbmm'),
    'bar/trail': strip('WWLLLLYY'),
    'bar/empty': strip('EENNNNNz'),
  };
}

export function slots(): Icons {
  return {
    'slot/idle': framed(
      22,
      [
        [INK, INK],
        [STEEL[1], STEEL[0]],
        [INK, WELL],
      ],
      WELL,
    ),
    'slot/chosen': framed(
      22,
      [
        [INK, INK],
        [WHITE, WHITE],
        [STEEL[2], STEEL[1]],
        [INK, INK],
      ],
      0x2e2158,
    ),
  };
}
