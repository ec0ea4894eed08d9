// A plated beetle with a bone face. It rears and raises its spikes, then rushes with snapping jaws.

import { type Point, Raster } from '@lostgame/pipeline/art';
import { type Cel, reach, TURN, times } from '../kit/cel';
import { DUST, GOLD, INK, keyed, RED } from '../kit/colours';
import { stretch } from '../kit/warp';
import { type Creature, type CreaturePose, eye, foot } from './creature';

const PALETTE = { ...keyed('12345', RED), ...keyed('abcC', DUST) };

const PLATE = `
  ....3444....
  ..34455443..
  .3445544333.
  .3444433333.
  334433333332
  333333343332
  333333333322
  233343333222
  223333322222
  .2222222221.`;

const HEAD = `
  ..cCCCCc...
  .cCCCCCCCc.
  cCCCCCCCCCc
  cCCCCCCCCCC
  cCCCCCCCCCC
  bcCCCCCCCCc
  bccCCCCCccb
  .bbccccccb.
  ..abbbbba..`;

function drawLegs(cel: Cel, pose: CreaturePose, near: boolean): void {
  [-9, -4, 1].forEach((x, leg) => {
    const [toeX, toeY] = foot(pose, x + (near ? leg - 1 : 3), leg * 0.5 + (near ? 0 : 0.5), 2);
    const hip: Point = [x + pose.x + (near ? 0 : 2), pose.y - 5];
    cel.stroke(hip, [toeX + 0.5, toeY - 0.5], 1.5, near ? GOLD[2] : GOLD[0], 0.7);
  });
}

function draw(cel: Cel, pose: CreaturePose): void {
  const { x, y, squash, lean, power, mouth, phase } = pose;
  const rear = Math.min(0, lean);
  cel.layer(INK, (sheet) => drawLegs(sheet, pose, false));
  cel.layer(INK, (sheet) => drawLegs(sheet, pose, true));
  [-9, -4, 2].forEach((offset, segment) => {
    const ripple = pose.step === undefined ? 0 : Math.round(Math.sin((pose.step * 2 + segment / 3) * TURN) * 0.6);
    const plate = stretch(
      Raster.fromGrid(PLATE, PALETTE),
      [-3, 0, 1][segment] + Math.max(0, squash),
      [-2, 1, 2][segment] - squash,
    );
    const base: Point = [x + offset, y - 4 + ripple + (rear * segment) / 2];
    const root: Point = [base[0] - 1, base[1] - plate.height + 2];
    const tip = reach(root, -145 + segment * 14 + power * 25, 6.5 + power * 2.5);
    cel.layer(INK, (sheet) => sheet.stroke(root, tip, 2.3, (across) => DUST[across < root[0] - 1.5 ? 2 : 3], 0.55));
    cel.layer(RED[0], (sheet) => sheet.stand(plate, base));
  });

  const [headX, headY] = [x + 8 + Math.trunc(lean / 2), y - 7 + rear + Math.max(0, squash) / 2];
  cel.layer(INK, (sheet) => {
    const feeler: Point = [headX + 5 + Math.sin(phase * TURN * 2) * 1.2, headY - 8 - power];
    sheet.line([headX + 1, headY - 4], [headX + 2, headY - 7], DUST[2]).line([headX + 2, headY - 7], feeler, DUST[2]);
    sheet.disc(feeler, 1.2, GOLD[3]);
    for (const side of [-1, 1]) {
      const hinge: Point = [headX + 4, headY + 2 + side];
      const bend = reach(hinge, side * (12 + mouth * 15), 3.5);
      sheet
        .stroke(hinge, bend, 1.3, GOLD[side < 0 ? 2 : 1], 1)
        .stroke(bend, reach(bend, side * (mouth * 15 - 45), 2), 1, GOLD[3], 0.5);
    }
  });
  cel.layer(INK, (sheet) =>
    sheet.part(Raster.fromGrid(HEAD, PALETTE), [headX, headY]).part(eye(pose.eyes), [headX + 1, headY - 1]),
  );
}

export const crawler: Creature = {
  name: 'crawler',
  middle: 8,
  draw,
  moves: {
    walk: [70, times(8, (step) => ({ step, mouth: step < 0.5 ? 0 : 1 }))],
    telegraph: [
      60,
      times(4, (_, index) => ({ x: -2 - (index % 2), lean: -4, power: 1, eyes: 'angry', mouth: index < 2 ? 3 : 2 })),
    ],
    attack: [
      50,
      times(4, (step, index) => ({
        step,
        x: 2,
        squash: 2,
        lean: 3,
        power: 0.6,
        eyes: 'angry',
        mouth: [3, 2, 0, 1][index],
      })),
    ],
  },
};
