// A pale boar behind a horned steel shield. Its bare rump shows where it can be hit.

import { type Point, Raster, ramp } from '@lostgame/pipeline/art';
import { twinkle } from '../effects/shapes';
import { type Cel, reach, TURN, times } from '../kit/cel';
import { DUST, GOLD, INK, keyed, MANA, RED, STEEL, WHITE } from '../kit/colours';
import { lean as leaning, stretch } from '../kit/warp';
import { type Creature, type CreaturePose, eye, foot } from './creature';

const HIDE = ramp('6a4058 b07884 e8ac9c ffdcc0');
const PALETTE = { ...keyed('1234', HIDE), ...keyed('zsSTW', STEEL), ...keyed('doyYL', GOLD), ...keyed('ambB', MANA) };

const BODY = `
  ..........mbBBb.......
  .......344mbBBb4443...
  .....34444mbBbb444443.
  ...3444444mbbbb4444433
  ..34444433mbybb3333333
  .344433333mbbbb3333333
  .343333333mbbbm3333333
  3333333333mmbmm3333333
  3333233333oyyyo3333333
  23333233333ooo33333333
  2333333333333333333333
  2233333333333333333332
  2223333333333333333322
  .222233333333332222222
  .12222222222222222221.
  ...1112222222221111...`;

const SHIELD = `
  .yY......
  oyYYY....
  osTWYY...
  osTWWYY..
  osSTWTY..
  osSTTTYY.
  osSSTTTY.
  osSSTTTY.
  osSSmbTYy
  osSmbBbSy
  osSmbBbSy
  osSmbbbSy
  osSSmmSSy
  ozsSSSSSy
  ozsSSSSyy
  ozsSSSSy.
  ozssSSSy.
  ozssSSyo.
  ozzssSo..
  ozzssoo..
  dozzoo...
  .dooo....`;

function drawLegs(cel: Cel, pose: CreaturePose, near: boolean): void {
  [-9, 2].forEach((x, leg) => {
    const hip = x + (near ? 0 : 4);
    const [toeX, toeY] = foot(pose, hip, leg * 0.5 + (near ? 0 : 0.5), pose.lean > 2 ? 4 : 2);
    cel.stroke([hip + pose.x, pose.y - 8], [toeX, toeY - 3], 2.8, HIDE[near ? 1 : 0], 1.8);
    cel.stand(Raster.fromGrid(near ? 'STTS\nsSSS' : 'sSSs\nzsss', PALETTE), [toeX, toeY]);
  });
}

function draw(cel: Cel, pose: CreaturePose): void {
  const { y, squash, lean, power, mouth, phase, ball } = pose;
  const x = pose.x - 3;
  const body = stretch(Raster.fromGrid(BODY, PALETTE), squash, -squash);
  const top = y - 5 - body.height + Math.max(0, squash >> 1);
  cel.layer(INK, (sheet) => drawLegs(sheet, pose, false));
  cel.layer(INK, (sheet) => {
    for (const tuft of [0, 1, 2, 3, 4]) {
      const root: Point = [x - 6 + tuft * 3.2, top + 4 - Math.min(tuft, 2) * 1.3];
      sheet.stroke(
        root,
        reach(root, -135 + power * 30, 4.5 + tuft * 0.6 + power * 2),
        2,
        (_, down) => RED[down < root[1] - 2 ? 3 : 2],
        0.5,
      );
    }
    const tail = reach([x - 10, top + 7], 215 + Math.sin(phase * TURN * 2) * 25, 4);
    sheet.line([x - 10, top + 7], tail, HIDE[2]).disc(tail, 1.4, DUST[3]);
  });
  cel.layer(INK, (sheet) => {
    drawLegs(sheet, pose, true);
    sheet.stand(body, [x, top + body.height]).part(eye(pose.eyes), [x + 6 + lean / 3, top + 7 + Math.max(0, lean) / 2]);
    sheet
      .line([x + 6, top + 12], [x + 10, top + 12 + mouth / 2], HIDE[0])
      .stroke([x + 7, top + 13], [x + 5, top + 10], 1.1, DUST[3], 0.5);
  });
  const boss: Point = [x + 14 + Math.min(0, lean) / 2, y - 13 + Math.min(0, lean) + squash / 2];
  cel.layer(INK, (sheet) => {
    const bend: Point = [boss[0] + 7, boss[1] - 1];
    sheet.stroke(boss, bend, 3.2, DUST[2], 1.9).stroke(bend, reach(bend, lean * 10 - 62, 5), 1.9, DUST[3], 0.5);
  });
  cel.layer(INK, (sheet) => sheet.part(leaning(Raster.fromGrid(SHIELD, PALETTE), lean), boss));
  if (ball > 0)
    twinkle(cel, [boss[0] + 2, boss[1] - 9 + phase * 18], ball * (3 + 2 * Math.sin(phase * Math.PI)), WHITE);
}

export const charger: Creature = {
  name: 'charger',
  middle: 13,
  draw,
  moves: {
    telegraph: [
      65,
      times(6, (step, index) => ({ step: 1 - step, x: -2 - (index % 2), squash: 2, lean: 2, power: 1, eyes: 'angry' })),
    ],
    attack: [
      45,
      times(6, (step, index) => ({
        step,
        x: 1,
        y: -(index % 3),
        squash: 1,
        lean: 4,
        power: 0.4,
        eyes: 'angry',
        mouth: 2,
      })),
    ],
    watch: [
      60,
      [
        { y: -2, tuck: 1, squash: -2, lean: -2, eyes: 'wide' },
        { y: -1, squash: -1, lean: -1, power: 0.5, eyes: 'wide' },
        { x: -1, squash: 4, power: 1, eyes: 'angry' },
      ],
    ],
    play: [80, times(6, () => ({ x: -1, squash: 3, power: 0.8, ball: 1, eyes: 'angry' }))],
    release: [
      130,
      [
        { x: -1, squash: 2, power: 0.5, eyes: 'blink' },
        { squash: -1, power: 0.2, mouth: 2 },
      ],
    ],
    block: [
      70,
      [
        { x: -3, squash: 2, lean: -3, eyes: 'blink', power: 1 },
        { x: -2, squash: 1, lean: -2, eyes: 'angry', power: 0.5 },
        { x: -1, lean: -1, eyes: 'angry' },
      ],
    ],
  },
};
