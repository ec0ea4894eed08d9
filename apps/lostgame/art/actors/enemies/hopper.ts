// A cave toad on long legs. It crouches and fills its throat, then pounces. It can gape wide enough for a ball.

import { type Point, Raster, ramp } from '@lostgame/pipeline/art';
import { type Cel, times } from '../kit/cel';
import { DUST, GOLD, INK, keyed, RED, WHITE } from '../kit/colours';
import { stretch } from '../kit/warp';
import { type Creature, type CreaturePose, eye, foot } from './creature';

const HIDE = ramp('2f6a48 62a83e b4dc3c e8f86c ffffc8');
const PALETTE = { ...keyed('12345', HIDE), ...keyed('abcC', DUST), v: 0x6a48b8 };

const BODY = `
  .......34444443...
  .....344554444433.
  ....34455444333333
  ...3vv443333333333
  ..33vv333333333333
  .33433333333333333
  .343333v3333333333
  33vv33333333333332
  23vv333333cCCCCCC.
  233333333cCCCCCCC.
  22333333cCCCCCCCc.
  22233333cCCCCCCc..
  .2222332ccCCCcc...
  ..122222bccccb....`;

const BULGING_EYE = `
  .YYY.
  YYEEY
  YYEEY
  yYEEy
  .yyy.`;

function toadEye(mood: CreaturePose['eyes']): Raster {
  return mood === 'open' ? Raster.fromGrid(BULGING_EYE, { Y: WHITE, y: DUST[2], E: INK }) : eye(mood);
}

function drawHindLeg(cel: Cel, pose: CreaturePose, shift: number, tone: number): void {
  const trailing = pose.squash < -1;
  const [toeX, toeY] = foot(pose, shift - (trailing ? 8 : 3), shift / 6, 1);
  const hip: Point = [pose.x - 5 + shift, pose.y - 6];
  const knee: Point = [hip[0] + (trailing ? 0 : 2), hip[1] + (trailing ? 2 : Math.max(0, pose.squash) / 2)];
  const heel: Point = [toeX - 4, toeY - 1.5];
  cel.stroke(knee, heel, 1.6, HIDE[tone - 1], 1).stroke(heel, [toeX + 3, toeY - 1], 1, HIDE[tone]);
  cel.stroke(
    [hip[0] - 1, hip[1] + 1],
    knee,
    trailing ? 2.4 : 3,
    (x, y) => HIDE[y > knee[1] + 0.5 || x < hip[0] - 2.5 ? tone - 1 : tone],
  );
  cel.line([hip[0] - 1, hip[1] - 1], [knee[0], knee[1] - 2], HIDE[tone + 1]);
}

function draw(cel: Cel, pose: CreaturePose): void {
  const { x, y, squash, lean, mouth, power, ball } = pose;
  const body = stretch(Raster.fromGrid(BODY, PALETTE), squash, -squash);
  const top = y - 3 - body.height + Math.max(0, squash >> 1);
  const snout = x + body.width / 2 + lean / 2;
  const lip = top + Math.round(body.height * 0.5);
  cel.layer(INK, (sheet) => {
    drawHindLeg(sheet, pose, 4, 1);
    sheet.disc([snout - 2, top], 3.4, HIDE[2]).part(toadEye(pose.eyes), [snout - 2, top - 0.5]);
  });
  cel.layer(INK, (sheet) => {
    for (const spike of [0, 1, 2]) {
      const root: Point = [x - 7 + spike * 2.5, top + 7 - spike * 2.6];
      sheet.stroke(root, [root[0] - 3 - power, root[1] - 2.5 - power * 2], 1.5, RED[2], 0.5);
    }
    sheet.stand(body, [x + lean / 2, top + body.height]);
    sheet.disc([snout - 3, lip + 4], power * 5, (_, down) => (down < lip + 6 ? GOLD[4] : DUST[2]), power * 4);
    const belly: Point = [snout - 5, lip + 5];
    const glow = (across: number, down: number): number => {
      const depth = Math.hypot(across - belly[0] + 1, down - belly[1] + 1);
      return depth < ball * 3 ? WHITE : DUST[depth < ball * 6.5 ? 3 : 2];
    };
    sheet.disc(belly, ball * 9, glow, ball * 6.5);
    sheet.line([snout - 10, lip - 1], [snout - 9, lip], INK).line([snout - 9, lip], [snout - 1, lip], INK);
    if (mouth > 3) {
      const maw: Point = [snout - 3, lip + mouth / 2 + 0.5];
      sheet.disc(maw, 7.5, HIDE[2], mouth / 2 + 2.5).disc([maw[0] + 0.5, maw[1]], 6, RED[0], mouth / 2 + 1);
      sheet.disc([maw[0] + 1, maw[1] + mouth / 2 - 1], 3.5, RED[3], 1.6);
    } else if (mouth > 0) {
      sheet.polygon(
        [
          [snout - 9, lip],
          [snout, lip],
          [snout - 1, lip + mouth + 1.5],
          [snout - 6, lip + mouth + 1],
        ],
        RED[0],
      );
      sheet.line([snout - 5, lip + mouth], [snout - 2, lip + mouth], RED[3]);
    }
    sheet.dot([snout - 2, lip + 1], WHITE).dot([snout - 7, lip + 1], WHITE);
    sheet.disc([snout - 8, top + 0.5], 3.7, HIDE[3]).part(toadEye(pose.eyes), [snout - 8, top + 0.5]);
    // A gape or a full belly hides its arm.
    if (mouth > 3 || ball > 0) return;
    const [handX, ground] = foot(pose, 5 + x + Math.max(0, lean), 0.5, 1);
    const handY = lean > 3 ? y - 4 : Math.min(ground, y + 1);
    sheet
      .stroke([x + 3, top + body.height - 3], [handX, handY - 1], 1.1, HIDE[1])
      .stroke([handX, handY - 1], [handX + 2, handY - 1], 0.9, HIDE[3]);
  });
  cel.layer(0x1c3a34, (sheet) => drawHindLeg(sheet, pose, 0, 2));
}

export const hopper: Creature = {
  name: 'hopper',
  middle: 10,
  draw,
  moves: {
    idle: [
      120,
      times(12, (_, index) => ({
        squash: index % 6 > 2 ? 1 : 0,
        power: [0, 0.5, 0.7, 0.7, 0.5, 0][index % 6],
        eyes: index === 6 ? 'blink' : 'open',
      })),
    ],
    walk: [
      [110, 60, 80, 70, 70, 90],
      [
        { squash: 2, lean: 1 },
        { squash: -2, y: -2, lean: 2 },
        { squash: -2, y: -4, tuck: 3, lean: 2 },
        { y: -4, tuck: 4, lean: 1 },
        { squash: -1, y: -1, tuck: 1, lean: 2 },
        { squash: 3, lean: 2 },
      ],
    ],
    watch: [
      [110, 90, 90, 140],
      [
        { squash: 2, lean: -1, eyes: 'wide' },
        { squash: -1, lean: -1, eyes: 'wide', mouth: 3 },
        { squash: -2, lean: -2, mouth: 5 },
        { squash: -4, lean: -2, mouth: 8 },
      ],
    ],
    play: [110, times(4, (_, index) => ({ squash: index < 2 ? -5 : -4, lean: -1, mouth: index % 3 ? 11 : 10 }))],
    carry: [
      90,
      times(4, (_, index) => ({
        x: [0, 1, 0, -1][index],
        squash: index % 2,
        ball: index < 2 ? 1 : 0.85,
        eyes: 'wide',
      })),
    ],
    release: [
      [70, 90, 110],
      [
        { x: 2, squash: -3, lean: 3, mouth: 7, eyes: 'pained' },
        { x: -2, squash: 1, lean: -1, mouth: 4, eyes: 'pained' },
        { x: -1, squash: 2, mouth: 1, eyes: 'blink' },
      ],
    ],
    telegraph: [
      60,
      times(4, (_, index) => ({ x: -(index % 2), squash: 4, lean: -1, power: index < 2 ? 1 : 0.85, eyes: 'angry' })),
    ],
    attack: [
      70,
      times(3, (_, index) => ({
        x: 1,
        y: -4,
        tuck: index,
        squash: index === 1 ? -2 : -3,
        lean: 4,
        eyes: 'angry',
        mouth: 3,
      })),
    ],
  },
};
