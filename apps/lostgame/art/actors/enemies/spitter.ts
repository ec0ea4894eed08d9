// A shaggy snow beast with a crown of icicles and a trumpet of a snout. It swells, then spits.

import { type Point, Raster } from '@lostgame/pipeline/art';
import { type Cel, reach, times } from '../kit/cel';
import { FROST, GOLD, INK, keyed, MANA, RED } from '../kit/colours';
import { lean as leaning, stretch } from '../kit/warp';
import { type Creature, type CreaturePose, eye, foot } from './creature';

const PALETTE = { ...keyed('12345', FROST), m: FROST[2] };

const BODY = `
  ......4555554.....
  ....45555555554...
  ...4555555555555..
  ..445555mmmmmmm55.
  ..45555mmmmmmmmm5.
  .445555mmmmmmmmm5.
  .445455mmmmmmmmm5.
  344455555mmmmmm55.
  .44455555555555554
  344545555555555554
  334445545555555554
  .33444554555545544
  333434455455454544
  233344445444544443
  .23343444434444343
  223333343434434333
  .22332333333333232
  ..2.22.232.232.2..`;

function drawFoot(cel: Cel, pose: CreaturePose, x: number, offset: number, tone: number): void {
  const [toeX, toeY] = foot(pose, x, offset, 2);
  cel
    .stroke([x + pose.x, pose.y - 5], [toeX, toeY - 2], 1.2, GOLD[tone - 1])
    .stroke([toeX - 1, toeY - 1], [toeX + 3, toeY - 1], 1.2, GOLD[tone]);
}

function draw(cel: Cel, pose: CreaturePose): void {
  const { x, y, squash, lean, mouth, power } = pose;
  const swell = Math.round(power * 4);
  const body = leaning(
    stretch(Raster.fromGrid(BODY, PALETTE), squash + swell, swell / 2 - (swell % 2) / 2 - squash),
    lean,
  );
  const top = y - 3 - body.height;
  const face = x + 2 + lean * 0.6;
  cel.layer(INK, (sheet) => {
    drawFoot(sheet, pose, 3, 0.5, 1);
    drawFoot(sheet, pose, -4, 0, 2);
  });
  [-165, -140, -88, -114].forEach((degrees, spike) => {
    const root = reach([x + lean / 2, top + 8], degrees, 6.5);
    const tip = reach(root, degrees, 5.5 + (spike % 2) * 2 + power * 2);
    cel.layer(INK, (sheet) => sheet.stroke(root, tip, 2.5, MANA[2], 0.5).line(root, tip, MANA[4]));
  });
  cel.layer(INK, (sheet) => {
    sheet.stand(body, [x + lean / 2, y - 3]);
    const look = eye(pose.eyes);
    sheet.part(look, [face - 1.5, top + 5.5]).part(look.flipX(), [face + 4.5, top + 5.5]);
  });
  cel.layer(INK, (sheet) => {
    const root: Point = [face + 3 + swell / 2, top + 11];
    const bell: Point = [root[0] + 5 + Math.max(0, lean) - power * 2, root[1] - power];
    sheet.stroke(root, bell, 2, (_, down) => RED[down < root[1] - 1 ? 3 : 2], 1.6);
    sheet.disc(bell, 1.8, RED[3], 3 + mouth * 0.5).disc([bell[0] + 0.6, bell[1]], 1, RED[0], 1.4 + mouth * 0.6);
  });
  const shoulder: Point = [x - 4 - swell / 2, top + 10];
  const paw = reach(shoulder, 105 + power * 70 + mouth * 18, 4.5);
  cel.layer(FROST[1], (sheet) => sheet.stroke(shoulder, paw, 2, FROST[4], 1.3));
}

export const spitter: Creature = {
  name: 'spitter',
  middle: 12,
  draw,
  moves: {
    walk: [
      100,
      times(8, (step, index) => ({ step, y: index % 4 < 2 ? 0 : -1, lean: [1, 2, 1, 0, -1, -1, 0, 0][index] })),
    ],
    watch: [100, times(5, (step) => ({ lean: 2 - Math.round(step * 5), power: step + 0.2, eyes: 'wide', mouth: 1 }))],
    play: [
      [70, 100, 160],
      [
        { x: 2, lean: 4, squash: -3, mouth: 3, eyes: 'blink' },
        { x: -2, lean: 1, squash: 2, mouth: 3, eyes: 'blink' },
        { x: -1, squash: 1, mouth: 1, eyes: 'wide' },
      ],
    ],
    telegraph: [
      70,
      times(4, (_, index) => ({ x: -1 - (index % 2), lean: -3, power: index < 2 ? 1 : 0.8, eyes: 'angry' })),
    ],
    attack: [
      [60, 80, 100, 160],
      [
        { x: 1, lean: 4, squash: -2, mouth: 3, eyes: 'pained' },
        { x: -2, lean: 2, squash: 2, mouth: 3, eyes: 'pained' },
        { x: -2, lean: -1, squash: 1, mouth: 2, eyes: 'angry' },
        { x: -1, mouth: 1, eyes: 'angry' },
      ],
    ],
  },
};
