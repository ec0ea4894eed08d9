// A tawny bat with crimson wings, warm against the ice. It spreads its wings wide, then folds them and dives.

import { type Point, Raster, ramp } from '@lostgame/pipeline/art';
import { type Cel, reach, TURN, times } from '../kit/cel';
import { INK, keyed, RED, WHITE } from '../kit/colours';
import { lean as leaning, stretch } from '../kit/warp';
import { type Creature, type CreaturePose, eye } from './creature';

const FUR = ramp('6b3c40 b08060 e2bc88 fff0cc');
const PALETTE = { ...keyed('1234', FUR), p: RED[3] };

const BODY = `
  .3.........3.
  .33.......33.
  .3p3.....3p3.
  .3pp3...3pp3.
  .3pp34443pp3.
  .23344444333.
  2333344433333
  2333333333333
  2333333333333
  2333333333333
  2233333333332
  .22333333332.
  .12344444321.
  ..124444421..
  ...1244421...
  .....242.....`;

/** `raised` is the wing's angle above level, in degrees. */
function drawWing(cel: Cel, [x, y]: Point, side: number, raised: number, span: number): void {
  const point = (from: Point, degrees: number, length: number): Point =>
    reach(from, side > 0 ? -degrees : 180 + degrees, length);
  const shoulder: Point = [x + side * 4, y];
  const wrist = point(shoulder, raised + 28, span * 0.5);
  const fingers = [-14, -52, -92].map((spread, finger) => point(wrist, raised + spread, span * (0.72 - finger * 0.04)));
  const webs = [-33, -72].map((spread) => point(wrist, raised + spread, span * 0.48));
  cel.polygon([shoulder, wrist, fingers[0], webs[0], fingers[1], webs[1], fingers[2], [shoulder[0], y + 4]], RED[2]);
  for (const finger of fingers.slice(1)) cel.line(wrist, finger, RED[1]);
  cel
    .line(shoulder, wrist, RED[3])
    .line(wrist, fingers[0], RED[3])
    .dot(point(wrist, raised + 50, 1.4), FUR[3]);
}

function draw(cel: Cel, pose: CreaturePose): void {
  const { x, squash, lean, mouth, power, phase, ball } = pose;
  const beat = Math.cos(phase * TURN);
  const y = pose.y + Math.round(beat * (1 - power));
  const diving = lean > 3;
  const raised = power > 0 ? 38 + beat * 8 : beat * 46 + 8 - squash * 6;
  cel.layer(INK, (sheet) => {
    if (diving) drawWing(sheet, [x + 2, y - 3], -1, 48 + beat * 6, 14);
    else drawWing(sheet, [x, y], 1, raised, 10.5 + power * 4);
  });
  cel.layer(INK, (sheet) => drawWing(sheet, [x, y], -1, diving ? 14 - beat * 6 : raised, 11.5 + power * 4));
  cel.layer(INK, (sheet) => {
    const face = x + 0.5 + Math.round(lean / 4);
    for (const side of [-2, 2]) {
      const claw: Point = [x + side * (1 + 2 * ball) - lean / 2, y + 8 + ball * 2];
      sheet.line([x + side, y + 5], claw, FUR[1]).disc(claw, ball * 1.6, FUR[3]);
    }
    sheet.part(leaning(stretch(Raster.fromGrid(BODY, PALETTE), 0, -Math.trunc(squash / 2)), lean), [x + 0.5, y - 1]);
    sheet.part(eye(pose.eyes), [face - 2, y - 1.5]).part(eye(pose.eyes).flipX(), [face + 4, y - 1.5]);
    sheet.polygon(
      [
        [face - 1.5, y + 2],
        [face + 3.5, y + 2],
        [face + 2.5, y + 3 + mouth],
        [face - 0.5, y + 3 + mouth],
      ],
      RED[0],
    );
    for (const fang of [-1, 3]) sheet.line([face + fang, y + 2], [face + fang, y + 3], WHITE);
  });
}

export const bat: Creature = {
  name: 'bat',
  middle: 0,
  draw,
  moves: {
    idle: [85, times(6, () => ({}))],
    walk: [60, times(6, () => ({ lean: 2 }))],
    watch: [
      60,
      times(8, (step) => ({ phase: (2 * step) % 1, lean: 2, squash: 1, ball: step, eyes: 'wide', mouth: 1 })),
    ],
    play: [55, times(3, () => ({ x: 1, lean: 4, ball: 1, eyes: 'wide', mouth: 1 }))],
    carry: [40, times(6, () => ({ lean: -1, squash: -2, ball: 1, eyes: 'pained', mouth: 1 }))],
    telegraph: [60, times(4, (_, index) => ({ x: -(index % 2), y: -1, lean: -2, power: 1, eyes: 'angry', mouth: 2 }))],
    attack: [55, times(3, (_, index) => ({ x: 2, lean: 5, eyes: 'angry', mouth: index === 1 ? 2 : 3 }))],
  },
};
