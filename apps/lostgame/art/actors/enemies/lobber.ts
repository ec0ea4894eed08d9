// A masked stoker in a tall hood, with a basket of bombs on its back. It holds one overhead, then throws.

import { type Point, Raster, ramp } from '@lostgame/pipeline/art';
import { type Cel, TURN, times } from '../kit/cel';
import { DUST, GOLD, INK, keyed, LEATHER, STEEL } from '../kit/colours';
import { lean as leaning, stretch } from '../kit/warp';
import { drawBomb } from '../objects/enemy-shots';
import { type Creature, type CreaturePose, eye, foot } from './creature';

const CLOTH = ramp('1c4a3c 2f8050 62bc5c b4ea78');
const PALETTE = {
  ...keyed('1234', CLOTH),
  ...keyed('abcC', DUST),
  ...keyed('nlmM', LEATHER),
  ...keyed('doyY', GOLD),
  E: INK,
};

const ROBE = `
  ....233332....
  ...23344332...
  ..2334433332..
  ..2334333332..
  ..2333333332..
  ..llmmmyYmml..
  .223333oy3332.
  .223323333332.
  .223323332332.
  12232233323332
  1oyoyyyyyyyyyo
  .1.22.222.22..`;

const HOOD = `
  ....34443.....
  ..334444433...
  .23444333333..
  .2343EEEEEE33.
  2333EcCCCCCE3.
  233EcCCCCCCC..
  233EcCCCCCCC..
  223EcCCCCCCC..
  223EbcCCCCCC..
  .223EbccccC...
  ..2223333.....`;

const BASKET = `
  MMMMMMMM
  lmMlmMlm
  mMlmMlml
  lmMlmMlm
  nlmnlmnl
  .lmnlmn.
  .nllnll.`;

function draw(cel: Cel, pose: CreaturePose): void {
  const { x, y, squash, lean, mouth, power, phase } = pose;
  const robe = leaning(stretch(Raster.fromGrid(ROBE, PALETTE), squash, -squash), lean);
  const neck: Point = [x + lean, y - 3 - robe.height];
  const [headX, headY] = [neck[0] + 1, neck[1] - 4];
  const throwing = lean > 2;
  const hand: Point =
    power > 0
      ? [neck[0] - 8, neck[1] - 5 - power * 4]
      : [neck[0] + (throwing ? 11 : 5), neck[1] + (throwing ? 5 - mouth * 3 : 7 - mouth)];
  cel.layer(INK, (sheet) => {
    for (const [offset, lift] of [
      [-10, 0],
      [-6, -1],
    ])
      sheet.disc([x + offset, neck[1] + 1 + lift], 2.6, (_, down) => STEEL[down < neck[1] + lift ? 2 : 1]);
  });
  cel.layer(INK, (sheet) => {
    sheet.part(Raster.fromGrid(BASKET, PALETTE), [x - 8, neck[1] + 5]);
    [-3, 3].forEach((hip, leg) => {
      const [toeX, toeY] = foot(pose, hip, leg / 2, 3);
      sheet
        .stroke([x + hip, y - 5], [toeX, toeY - 1], 1, DUST[2 - leg])
        .stroke([toeX, toeY - 1], [toeX + 3, toeY - 1], 1, DUST[3 - leg]);
    });
  });
  cel.layer(INK, (sheet) => {
    const tip: Point = [headX - 8 - lean / 2, headY - 7 + Math.sin(phase * TURN * 2) * 1.3];
    sheet
      .stand(robe, [x + lean / 2, y - 3])
      .stroke([headX - 2, headY - 4], tip, 2.6, CLOTH[2], 0.7)
      .disc(tip, 1.4, GOLD[2]);
    sheet.part(Raster.fromGrid(HOOD, PALETTE), [headX, headY]);
    sheet.stroke([headX + 5, headY + 1], [headX + 10, headY + 3 - mouth * 0.6], 1.9, DUST[3], 0.5);
    sheet.stroke([headX + 4, headY + 3], [headX + 8, headY + 4 + mouth * 0.7], 1.1, DUST[1], 0.5);
    sheet.part(eye(pose.eyes), [headX + 1.5, headY + 0.5]);
  });
  cel.layer(INK, (sheet) =>
    sheet.stroke([neck[0] - 1, neck[1] + 4], hand, 1.3, CLOTH[2], 1.6).disc(hand, 1.7, DUST[3]),
  );
  if (power > 0) drawBomb(cel, [hand[0], hand[1] - 5], -110, phase);
}

export const lobber: Creature = {
  name: 'lobber',
  middle: 14,
  draw,
  moves: {
    watch: [100, times(5, (step) => ({ lean: 1 - Math.round(step * 5), power: step + 0.2, eyes: 'wide', mouth: 1 }))],
    play: [
      [70, 130, 200],
      [
        { x: 1, y: -2, tuck: 1, squash: -2, lean: 3, mouth: 3, eyes: 'wide' },
        { x: 2, squash: 1, lean: 5, mouth: 1, eyes: 'wide' },
        { x: 1, squash: 3, lean: 1, mouth: 2, eyes: 'blink' },
      ],
    ],
    telegraph: [
      70,
      times(4, (_, index) => ({ x: -1, squash: index >> 1, lean: -3, power: 1, eyes: 'angry', mouth: index % 2 })),
    ],
    attack: [
      [60, 80, 110, 150],
      [
        { x: 1, y: -1, squash: -2, lean: 3, mouth: 3, eyes: 'angry' },
        { x: 2, squash: 1, lean: 5, mouth: 2, eyes: 'angry' },
        { x: 2, squash: 2, lean: 4, mouth: 0, eyes: 'angry' },
        { x: 1, squash: 1, lean: 2, eyes: 'angry' },
      ],
    ],
  },
};
