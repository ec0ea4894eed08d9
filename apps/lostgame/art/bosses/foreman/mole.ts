// The Foreman himself: in his cab, curled into a ball, and beaten.
import { type Animations, type Point, ramp } from '@lostgame/pipeline/art';
import { Cel, reach, TURN, times } from '../../actors/kit/cel';
import { CRYSTAL, FROST, GOLD, INK, LEATHER, RED, STEEL, WHITE } from '../../actors/kit/colours';
import { turn } from '../../actors/kit/warp';
import { ball } from './brushes';
import { drawHat, drawHead, type Face, FUR, PINK } from './face';

const COAT = ramp('1c1c48 2c3070 44509c 6878c0');
const SHOVEL_LENGTH = 34;

interface Pose extends Face {
  /** Pixels from where the head rests. */
  readonly head?: Point;
  /** From the rig's pivot. */
  readonly near?: Point;
  readonly far?: Point;
  /** Degrees in which the near hand holds the shovel, and those that it has just swept from. */
  readonly shovel?: number;
  readonly sweptFrom?: number;
  /** From 0 to 1 as drops fly off him. */
  readonly sweat?: number;
}

function drawArm(cel: Cel, shoulder: Point, hand: Point, isNear: boolean): void {
  const degrees = (Math.atan2(hand[1] - shoulder[1], hand[0] - shoulder[0]) / TURN) * 360;
  cel.layer(INK, (part) => part.stroke(shoulder, hand, 4, FUR[isNear ? 2 : 1], 3));
  cel.layer(INK, (part) => {
    for (const spread of [-38, 0, 38]) part.stroke(hand, reach(hand, degrees + spread, 7.5), 1.8, WHITE, 0.6);
    part.disc(hand, 4.2, ball(hand, 4.2, isNear ? PINK : PINK.slice(0, 3)));
  });
}

function drawShovel(cel: Cel, hand: Point, degrees: number, sweptFrom?: number): void {
  if (sweptFrom !== undefined) {
    for (let at = sweptFrom; at < degrees; at += 2) {
      const width = 2 + (14 * (at - sweptFrom)) / (degrees - sweptFrom);
      cel.stroke(reach(hand, at, SHOVEL_LENGTH + 9 - width), reach(hand, at, SHOVEL_LENGTH + 9), 1, STEEL[3]);
    }
  }
  const neck = reach(hand, degrees, SHOVEL_LENGTH - 9);
  const corner = (along: number, aside: number): Point => reach(reach(neck, degrees, along), degrees + 90, aside);
  cel.layer(INK, (part) => {
    part.stroke(reach(hand, degrees, -7), neck, 1.5, LEATHER[3]);
    part.polygon([corner(0, -8), corner(12, -8), corner(20, 0), corner(0, 0)], STEEL[3]);
    part.polygon([corner(0, 8), corner(12, 8), corner(20, 0), corner(0, 0)], STEEL[2]);
    part.stroke(neck, corner(9, 0), 1.6, STEEL[1], 0.6);
  });
}

function drawSweat(cel: Cel, head: Point, phase: number): void {
  [205, 245, 310].forEach((degrees, drop) => {
    const age = (phase + drop / 3) % 1;
    const [x, y] = reach(head, degrees, 22 + age * 14);
    cel.layer(INK, (part) => part.disc([x, y + age * age * 8], 2 - age, FROST[3], 2.6 - age));
  });
}

function drawTorso(cel: Cel, at: Point): void {
  const [x, y] = at;
  cel.layer(INK, (part) => {
    part.disc(at, 16, ball(at, 16, COAT, 14), 14);
    part.stroke([x + 6, y - 8], [x + 8, y + 6], 3.5, STEEL[3]).stroke([x + 7, y - 6], [x + 8, y + 5], 1, RED[2], 2);
  });
}

export function drawDriver(cel: Cel, pose: Pose): void {
  const { head: [dx, dy] = [0, 0], near = [4, -57], far = [21, -58] } = pose;
  const head: Point = [2 + dx, -76 + dy];
  const body: Point = [1 + dx / 2, -54 + dy / 2];
  drawArm(cel, [body[0] + 9, body[1] - 6], far, false);
  drawTorso(cel, body);
  if (pose.shovel !== undefined) drawShovel(cel, near, pose.shovel, pose.sweptFrom);
  drawHead(cel, head, pose);
  drawArm(cel, [body[0] - 9, body[1] - 5], near, true);
  if (pose.sweat !== undefined) drawSweat(cel, head, pose.sweat);
}

const wave = (phase: number, size: number): number => Math.round(Math.sin(phase * TURN) * size);

export const SMUG: Pose = { eyes: 'smug', mouth: 'smirk' };

/** Each mood's poses, and the milliseconds of each. */
const MOODS: Record<string, readonly [poses: Pose[], duration: number, loop?: boolean]> = {
  smug: [times(4, (phase) => ({ ...SMUG, head: [0, wave(phase, 1)], snout: wave(phase + 0.25, 1) })), 170],
  gloat: [
    times(4, (phase) => ({
      eyes: 'laughing',
      mouth: 'laugh',
      jaw: 2 + wave(phase, 2),
      snout: 4,
      head: [-2, -1 - wave(phase, 2)],
      hat: Math.max(0, wave(phase - 0.25, 3)),
      near: [0, -58 - Math.abs(wave(phase, 3))],
      far: [32, -68 + wave(phase, 2)],
    })),
    85,
  ],
  rev: [
    times(4, (phase, index) => ({
      eyes: 'angry',
      mouth: 'grit',
      head: [-3 + (index % 2), 3],
      near: [-14, -68 + wave(phase, 4)],
      snout: -1,
    })),
    55,
  ],
  charge: [
    times(4, (phase) => ({
      eyes: 'angry',
      mouth: 'laugh',
      jaw: 2,
      head: [5, 1 + wave(phase, 1)],
      hat: 2 + wave(phase + 0.25, 1),
      near: [-20 + wave(phase, 3), -82 + wave(phase + 0.25, 3)],
    })),
    65,
  ],
  duck: [
    times(2, (_, index) => ({ eyes: 'wide', mouth: 'frown', look: [0, -3], head: [0, 9 + index], near: [-9, -82] })),
    70,
  ],
  panic: [
    times(6, (phase, index) => ({
      eyes: 'wide',
      mouth: 'yell',
      jaw: 1 + (index % 2),
      look: [index < 3 ? -2 : 2, 0],
      head: [wave(phase, 3), index % 2],
      hat: 2 + (index % 2) * 2,
      near: [-22 + wave(phase * 2, 3), -72 + wave(phase * 2 + 0.25, 9)],
      far: [26, -76 - wave(phase * 2 + 0.25, 12)],
      sweat: phase,
    })),
    80,
  ],
  hurt: [
    times(4, (phase, index) => ({
      eyes: index < 2 ? 'shut' : 'wide',
      mouth: 'yell',
      jaw: 4 - index,
      snout: 5,
      head: [0, -[9, 12, 7, 2][index]],
      hat: [7, 13, 13, 5][index],
      near: [-24, -84 + phase * 16],
      far: [28, -92 + phase * 20],
    })),
    80,
    false,
  ],
  dizzy: [
    times(4, (phase, index) => ({
      eyes: 'dizzy',
      mouth: 'yell',
      look: [index, 0],
      head: [wave(phase, 3), 2 + wave(phase + 0.25, 1)],
      snout: wave(phase, 2),
      hat: 1,
      near: [-14, -56],
    })),
    110,
  ],
  sulk: [
    times(4, (phase, index) => ({
      eyes: 'sad',
      mouth: 'frown',
      look: [index < 2 ? 1 : -1, 1],
      head: [1, 4 + wave(phase, 1)],
      snout: -3,
      near: [-3, -60],
      far: [20, -57 - (index % 2)],
    })),
    300,
  ],
  pound: [
    times(4, (phase, index) => ({
      eyes: index % 2 ? 'shut' : 'angry',
      mouth: 'yell',
      jaw: 2,
      head: [0, wave(phase, 4)],
      hat: Math.max(0, wave(phase, 4)),
      near: [-18, -74 + wave(phase, 14)],
      far: [25, -76 + wave(phase, 15)],
    })),
    70,
  ],
  guard: [
    times(4, (phase) => ({
      eyes: 'angry',
      mouth: 'smirk',
      head: [wave(phase, 1), Math.abs(wave(phase, 1))],
      near: [24, -58],
      shovel: -52 + wave(phase, 6),
    })),
    120,
  ],
  windup: [
    times(4, (_, index) => ({
      eyes: 'angry',
      mouth: 'grit',
      look: [2, -1],
      snout: 3,
      head: [-index * 1.5, 0],
      near: [[14, -2, -13, -16][index], -60 - index * 4],
      shovel: [-75, -110, -140, -152][index],
    })),
    110,
    false,
  ],
  swat: [
    times(3, (_, index) => ({
      eyes: index === 0 ? 'shut' : 'angry',
      mouth: 'laugh',
      jaw: 3 - index,
      head: [6 - index * 2, 2],
      hat: 4 - index * 2,
      near: [27, -63 + index * 2],
      shovel: [-22, 2, -14][index],
      sweptFrom: [-120, -35, undefined][index],
    })),
    90,
    false,
  ],
};

/** Curled up in a shell of the formation's cyan, since he is one. */
function curled(blink: boolean): Cel {
  const cel = new Cel(32);
  cel.disc([0, 0], 13.5, ball([0, 0], 13.5, CRYSTAL.slice(2))).disc([0, 0], 11.5, INK);
  cel.disc([0, 0], 10.5, (_, y) => (y < -4 ? (y < -6 ? WHITE : RED[2]) : FUR[y < 4 ? 3 : 2]));
  for (const x of [-4, 4]) {
    cel.disc([x, -1], 4, INK).disc([x, -1], 3, WHITE);
    if (blink) cel.line([x - 2, -1], [x + 1, -1], INK);
    else cel.disc([x, -1], 1.2, INK);
  }
  for (const x of [-8, 8]) cel.disc([x, 6], 2.4, PINK[2]);
  cel.disc([0, 4], 3.4, INK, 3).disc([0, 4], 2.5, PINK[2], 2).stroke([0, 8], [0, 8.5], 1.3, WHITE);
  return cel.outline(INK);
}

/** Out of his rig, with the pivot under him. */
function onFoot(face: Face, phase: number, mood: 'fall' | 'sit' | 'flag'): Cel {
  const cel = new Cel(90, 84, [45, 80]);
  const head: Point = [1 + (mood === 'sit' ? wave(phase, 2) : 0), -34 + wave(phase, 0.6)];
  const hand: Point = mood === 'sit' ? [19, -10] : [24, -26 + wave(phase, mood === 'fall' ? 9 : 2)];
  if (mood === 'flag') {
    const top = reach(hand, -72 + wave(phase, 12), 38);
    cel.layer(INK, (part) => {
      for (let along = 0; along < 19; along++) {
        const y = top[1] + Math.sin(along / 3 - phase * TURN) * along * 0.12;
        part.line(
          [top[0] - along, y],
          [top[0] - along, y + 11],
          Math.cos(along / 3 - phase * TURN) > 0 ? WHITE : STEEL[3],
        );
      }
      part.stroke(hand, top, 1, LEATHER[3]).disc(top, 1.6, GOLD[2]);
    });
  }
  drawArm(cel, [8, -18], hand, false);
  drawTorso(cel, [0, -14]);
  for (const x of [15, 2]) {
    const foot: Point = [x, -5 - (mood === 'fall' ? wave(phase + x / 26, 3) : 0)];
    cel.layer(INK, (part) => part.disc(foot, 4, ball(foot, 4, PINK, 5), 5));
  }
  drawHead(cel, head, face);
  drawArm(cel, [-9, -18], mood === 'fall' ? [-25, -28 - wave(phase, 9)] : [-14, -7], true);
  return cel;
}

export function moleAnimations(): Animations {
  const play = (cels: Cel[], durations: number, loop = true): Animations[string] => ({
    frames: cels.map(({ raster }) => raster),
    pivot: cels[0].pivot,
    durations,
    loop,
  });
  const driver = (pose: Pose): Cel => {
    const cel = new Cel(136, 100, [60, 134]);
    drawDriver(cel, pose);
    return cel;
  };
  const hat = new Cel(44, 30, [22, 20]);
  drawHat(hat, [0, 0]);
  const moods = Object.entries(MOODS).map(([name, [poses, duration, loop]]) => [
    `mole/${name}`,
    play(poses.map(driver), duration, loop),
  ]);
  return {
    ...Object.fromEntries(moods),
    'mole/ball': { frames: [curled(false).raster, curled(true).raster], durations: [1100, 120] },
    'mole/roll': {
      frames: times(8, (phase) => new Cel(32).part(turn(curled(true).raster, phase * 360)).raster),
      durations: 40,
    },
    'mole/fall': play(
      times(4, (phase) => onFoot({ eyes: 'wide', mouth: 'yell', jaw: 3, hat: 'off' }, phase, 'fall')),
      60,
    ),
    'mole/sit': play(
      times(4, (phase, index) => onFoot({ eyes: 'dizzy', mouth: 'yell', look: [index, 0], hat: 'off' }, phase, 'sit')),
      110,
    ),
    'mole/flag': play(
      times(6, (phase) => onFoot({ eyes: 'sad', mouth: 'frown', snout: -3, look: [0, 1] }, phase, 'flag')),
      110,
    ),
    'mole/hat': play([hat], 100),
  };
}
