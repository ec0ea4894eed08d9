// Buttons, frames and form controls. Nine-slices keep all ornament inside their insets so the middles stretch cleanly.
import type { Raster } from '@lostgame/pipeline/art';
import { dab, drawn, model, paint, trace } from '../paint/ink';
import { BRASS, INK, MOSS, NIGHT, type Ramp, SLATE, TIMBER } from '../paint/palette';
import { box, cut, disc, grow, mirror, points, polygon, rim, type Shape, union, within } from '../paint/shapes';
import { padlock } from '../props/emblems';
import { rivet } from '../props/timberwork';

interface ButtonLook {
  /** Shadow, face, light and highlight of the board. */
  board: Ramp;
  metal: Ramp;
  level: number;
  contour: number;
}

/** An octagon: a box with its corners cut. */
export function plate(x: number, y: number, width: number, height: number, corner: number): Shape {
  const [right, bottom] = [x + width, y + height];
  return polygon([
    [x + corner, y],
    [right - corner, y],
    [right, y + corner],
    [right, bottom - corner],
    [right - corner, bottom],
    [x + corner, bottom],
    [x, bottom - corner],
    [x, y + corner],
  ]);
}

function button({ board, metal, level, contour }: ButtonLook): Raster {
  return drawn(48, 24, (image) => {
    paint(image, box(2, 0, 44, 24), contour);
    const rows = [metal[level], board[3], board[2], ...Array<number>(15).fill(board[1]), board[0], board[0]];
    [...rows, metal[level - 1], metal[level - 2]].forEach((colour, row) => {
      paint(image, box(3, row + 1, 42, 1), colour);
    });
    const cap = polygon('3,1 8,1 8,3 6,5 6,19 8,21 8,23 3,23 1,21 1,3');
    for (const side of [cap, mirror(cap, 24)]) {
      paint(image, grow(side, 1), contour);
      paint(image, within(within(grow(side, 1), box(4, 2, 40, 19)), cut(box(0, 0, 48, 24), box(8, 0, 32, 24))), INK);
      model(image, side, metal, { level, relief: 2, line: false });
    }
    // The caps' contour must not reach the stretched middle.
    for (let y = 0; y < 24; y++) {
      const row = y * 48 * 4;
      for (const x of [8, 39]) image.data.copyWithin(row + x * 4, row + 96, row + 100);
    }
    for (const x of [3, 43]) for (const y of [4, 18]) rivet(image, x, y, metal);
  });
}

function panel(image: Raster): void {
  paint(image, plate(0, 0, 32, 32, 3), INK);
  model(image, plate(1, 1, 30, 30, 2.5), BRASS, { level: 2, relief: 1.2, line: false });
  paint(image, plate(2, 2, 28, 28, 2), INK);
  paint(image, plate(3, 3, 26, 26, 1.5), NIGHT[2]);
  paint(image, box(4, 4, 24, 24), NIGHT[1]);
  const corner = polygon('1,3 3,1 7,1 7,3 4,3 3,4 3,7 1,7');
  for (const side of [corner, mirror(corner, 16)]) {
    paint(image, side, BRASS[4]);
    paint(image, { bounds: [0, 24, 32, 32], distance: (x, y) => side.distance(x, 32 - y) }, BRASS[3]);
  }
}

function dialog(image: Raster): void {
  paint(image, box(1, 1, 46, 46), INK);
  model(image, rim(box(2, 2, 44, 44), 6), TIMBER, { level: 3, relief: 2.2, line: false });
  paint(image, rim(box(5, 5, 38, 38), 1), TIMBER[2]);
  paint(image, box(9, 9, 30, 30), NIGHT[1]);
  paint(image, box(10, 11, 28, 27), 0x1a1433);
  for (const x of [1, 37]) {
    for (const y of [1, 37]) {
      model(image, plate(x, y, 10, 10, 2), BRASS, { level: 3.2, bevel: 2, relief: 2.2 });
      paint(image, disc(x + 5, y + 5, 2.3), BRASS[1]);
      rivet(image, x + 4, y + 4);
    }
  }
}

function well(width: number, height: number, fill: number): Raster {
  return drawn(width, height, (image) => {
    model(image, plate(0, 0, width, height, 1.5), SLATE, { level: 4, light: [0, 1], relief: 1, line: false });
    paint(image, plate(1, 1, width - 2, height - 2, 1), INK);
    paint(image, box(2, 3, width - 4, height - 4), fill);
  });
}

function knob(image: Raster, x: number, width: number, metal: Ramp): void {
  model(image, plate(x + 1, 1, width - 2, image.height - 2, 1.5), metal, { level: 4, bevel: 2, relief: 2 });
  for (const dy of [-2, 0, 2]) paint(image, box(x + 3, image.height / 2 + dy - 1, width - 6, 1), metal[2]);
}

function toggle(on: boolean): Raster {
  const image = well(28, 14, on ? MOSS[2] : NIGHT[1]);
  if (on) {
    trace(image, points('4,7 6,9 11,4'), MOSS[5]);
    trace(image, points('4,8 6,10 11,5'), MOSS[4]);
  } else paint(image, rim(disc(20, 7.5, 3.2), 1.2), SLATE[5]);
  knob(image, on ? 15 : 0, 13, on ? BRASS : SLATE.slice(1));
  return image;
}

function arrow(shape: Shape): Raster {
  return drawn(10, 14, (image) => model(image, shape, BRASS, { level: 4, bevel: 2, relief: 2 }));
}

function speaker(image: Raster): void {
  model(image, polygon('1,6 4,6 8,2 8,14 4,10 1,10'), BRASS, { level: 5 });
  const waves = union(rim(disc(7, 8, 4.8), 1.1), rim(disc(7, 8, 7.8), 1.1));
  model(image, within(waves, polygon('9,6 16,0 16,16 9,10')), BRASS, { level: 6, relief: 0 });
}

function sliderFill(image: Raster): void {
  paint(image, plate(0, 0, 16, 8, 1.5), INK);
  [5, 6, 4, 4, 3, 2].forEach((level, row) => {
    for (let x = 1; x < 15; x++) dab(image, x, row + 1, BRASS[level]);
  });
}

export function controls(): Record<string, Raster> {
  const pointer = polygon('1,1 3,1 9,7 3,13 1,13');
  return {
    'ui-button': button({ board: [0x2a1422, 0x46232b, 0x552a2e, 0x7a4032], metal: BRASS, level: 2, contour: INK }),
    'ui-button-hover': button({
      board: [0x6b3430, 0x914626, 0xa85a2c, 0xcf8a4a],
      metal: BRASS,
      level: 4,
      contour: BRASS[6],
    }),
    'ui-button-hit': button({
      board: [0xffb93e, 0xffe682, 0xfff3b8, 0xfffbe8],
      metal: BRASS,
      level: 5,
      contour: 0xffffff,
    }),
    'ui-button-disabled': button({
      board: [SLATE[1], SLATE[2], SLATE[2], SLATE[3]],
      metal: SLATE.slice(0, 6).concat(SLATE[5]),
      level: 3,
      contour: INK,
    }),
    'ui-panel': drawn(32, 32, panel),
    'ui-dialog': drawn(48, 48, dialog),
    'ui-field': well(16, 16, 0x0f0c20),
    'ui-slider-track': well(16, 8, NIGHT[2]),
    'ui-slider-fill': drawn(16, 8, sliderFill),
    'ui-slider-knob': drawn(10, 16, (image) => knob(image, 0, 10, BRASS)),
    'ui-switch-off': toggle(false),
    'ui-switch-on': toggle(true),
    'ui-arrow-left': arrow(mirror(pointer, 5)),
    'ui-arrow-right': arrow(pointer),
    'ui-speaker': drawn(16, 16, speaker),
    'ui-lock': drawn(14, 16, (image) => padlock(image, 0, 0)),
  };
}
