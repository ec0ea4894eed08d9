// A plated beetle with a bone face. It rears and raises its spikes, then rushes with snapping jaws. Curled up, it is a ball of plates.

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

/** Rolled round its own head, as large as its bumper. `ball` under 1 leaves it part open, with the face showing. */
function drawCurled(cel: Cel, { x, y, squash, ball, eyes, phase }: CreaturePose): void {
  const [across, down] = [11 + squash / 2, 10 - squash / 2];
  const centre: Point = [x, y - down];
  const open = (1 - ball) * 14;
  const rock = Math.sin(phase * TURN) * 7;
  cel.layer(INK, (sheet) => {
    for (const degrees of [-170, -125, -80, -35]) {
      const root = reach(centre, degrees + rock - open * 3, down - 1);
      sheet.stroke(root, reach(root, degrees + rock - open * 3 - 25, 3 + open / 2), 2, DUST[3], 0.6);
    }
  });
  cel.layer(INK, (sheet) => {
    const plates = (atX: number, atY: number): number => {
      const [dx, dy] = [atX - centre[0], atY - centre[1]];
      // The seams fan out from the face, which is low at the front.
      const fan = (Math.atan2(dy - 4, dx - 4) / TURN) * 9 + 9.3 - rock / 40;
      if (fan % 1 < 0.17) return RED[0];
      const light = Math.hypot(dx + 4, dy + 5);
      return RED[light < 2.5 ? 4 : light < 6 || fan % 1 > 0.8 ? 3 : light < 12.5 ? 2 : 1];
    };
    sheet.disc(centre, across, plates, down);
  });
  const face: Point = [x + 4 + open, y - 6 - open / 4];
  cel.layer(INK, (sheet) => sheet.disc(face, 4 + open / 5, DUST[3]).part(eye(eyes), [face[0] + 0.5, face[1]]));
}

function draw(cel: Cel, pose: CreaturePose): void {
  if (pose.ball > 0) drawCurled(cel, pose);
  else drawWalking(cel, pose);
}

function drawWalking(cel: Cel, pose: CreaturePose): void {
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
    watch: [
      [110, 100, 90, 80, 120],
      [
        { y: -2, tuck: 1, lean: -3, squash: -2, eyes: 'wide', mouth: 2 },
        { x: -1, lean: -2, squash: 3, power: 0.5, eyes: 'wide' },
        { ball: 0.55, squash: 4, eyes: 'wide' },
        { ball: 0.75, y: -3, squash: -2, eyes: 'pained' },
        { ball: 0.9, y: -1, eyes: 'pained' },
      ],
    ],
    play: [110, times(8, (_, index) => ({ ball: 1, squash: index === 0 ? 2 : 0, eyes: index < 5 ? 'blink' : 'open' }))],
    release: [
      90,
      [
        { ball: 0.8, eyes: 'open' },
        { ball: 0.55, squash: 3, eyes: 'open' },
        { squash: -2, lean: -1, power: 0.4, mouth: 1 },
      ],
    ],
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
