// Where the parts of each landmark are at a moment. They are drawn in art/landmarks.
import type { DrawStyle } from '@lostgame/engine/render';
import type { LandmarkName } from '../../rules/level/landmark';

/** Draws a part with its pivot this many pixels from the middle of the landmark's foot. */
export type PutPart = (tag: string, x: number, y: number, style?: DrawStyle) => void;

/** `starlight` runs from 0, with every star dark, to 1, with all of them lit. */
export type Pose = (put: PutPart, seconds: number, starlight: number) => void;

const { sin, cos, abs, min, PI } = Math;

function plume(put: PutPart, x: number, y: number, seconds: number, drift: number): void {
  const puffs = 7;
  for (let puff = 0; puff < puffs; puff++) {
    const age = (seconds / 5 + puff / puffs) % 1;
    const alpha = min(1, age * 10) * (1 - age) * 0.8;
    put('smoke', x + drift * age ** 1.5 + sin(puff * 5) * age * 10, y - age * 60, {
      scale: 0.5 + age,
      alpha,
      flipX: puff % 2 === 0,
    });
  }
}

const lighthouse: Pose = (put, seconds, starlight) => {
  // One star is enough to kindle it.
  const power = min(1, starlight * 4);
  const sweep = cos(seconds * 0.7);
  put('tower', 0, 0);
  for (const flipX of [false, true])
    put('beam', 0, -138, { flipX, scaleX: 0.05 + abs(sweep), alpha: 0.2 + power * 0.8 });
  put('lens', 0, -138, { scaleX: 1 - abs(sweep) * 0.4, alpha: 0.3 + power * 0.7 });
  put('cage', 0, -138);
};

const locomotive: Pose = (put, seconds) => {
  const rotation = seconds * 1.6;
  plume(put, 66, -146, seconds * 1.4, -130);
  put('body', 0, 0);
  for (const x of [-78, -22, 34]) put('wheel', x, -34, { rotation });
  put('rod', -22 + cos(rotation) * 13, -34 + sin(rotation) * 13);
};

const houses: Pose = (put, seconds) => {
  put('short', -92, -368, { rotation: sin(seconds * 0.8 + 2) * 0.03 });
  put('short', 92, -392, { rotation: sin(seconds * 0.75 + 4) * 0.03, flipX: true });
  put('tall', 0, -368, { rotation: sin(seconds * 0.6) * 0.022 });
};

const whale: Pose = (put, seconds, starlight) => {
  const y = -92 + sin(seconds * 0.6) * 5;
  put('berg', 0, 0);
  put('tail', -52, y, { rotation: sin(seconds * 1.2) * 0.22 });
  put('whale', 4, y);
  put('fin', 24, y + 14, { rotation: sin(seconds * 1.2 + 1) * 0.25 });
  if (seconds % 4 < 3.7) put('eye', 54, y - 3);
  for (let bubble = 0; bubble < 4; bubble++) {
    const age = (seconds / 4 + bubble / 4) % 1;
    put('bubble', 46 + sin(age * 9 + bubble) * 4, -126 - age * 38, { alpha: 1 - age });
  }
  put('glaze', 0, 0, { alpha: 0.2 });
  put('cracks', 0, 0, { alpha: 0.15 + starlight * 0.6 });
};

const crane: Pose = (put, seconds) => {
  const rotation = -0.24 + sin(seconds * 0.35) * 0.04;
  const [x, y] = [20 + cos(rotation) * 300, -88 + sin(rotation) * 300];
  const [drop, grip] = [52 + sin(seconds * 0.6) * 22, 0.2 + sin(seconds * 1.2) * 0.3];
  // The rope is 64 pixels long, and hangs straight down until it is turned.
  put('rope', -14, -168, {
    rotation: Math.atan2(y + 168, x + 14) - PI / 2,
    scaleY: Math.hypot(x + 14, y + 168) / 64,
    alpha: 0.6,
  });
  put('rope', x, y, { scaleY: drop / 64, alpha: 0.6 });
  put('jib', 20, -88, { rotation });
  put('tower', 0, 0);
  put('winch', -14, -94, { rotation: drop / 8 });
  put('claw', x, y + drop, { rotation: -grip });
  put('claw', x, y + drop, { rotation: grip, flipX: true });
};

const mirrors: Pose = (put, seconds) => {
  put('stand', 0, 0);
  put('glass', 0, -94, { scaleX: 0.85 + cos(seconds * 0.5) * 0.15 });
  for (const side of [-1, 1]) {
    put('glass', side * 84, -70, {
      scale: 0.72,
      scaleX: 0.08 + abs(cos(seconds * 0.4 + side * 0.5)) * 0.92,
      flipX: side < 0,
    });
  }
};

const furnace: Pose = (put, seconds) => {
  plume(put, 0, -170, seconds, 120);
  put('stack', 0, 0, { flipX: true });
  put('fire', 0, 0);
  put('fan', -74, -28, { rotation: seconds * 1.2 });
};

const orrery: Pose = (put, seconds, starlight) => {
  const turn = seconds * 0.2;
  for (const side of [-1, 1]) {
    put('gear', side * 72, -26, { rotation: turn * side });
    put('pinion', side * 141, -14, { rotation: -2 * turn * side });
  }
  put('dial', 0, -104, { rotation: -turn / 4 });
  put('stand', 0, 0);
  const sun = (x: number, y: number, scale: number): void => {
    put('rays', x, y, { scale, rotation: turn / scale });
    put('face', x, y, { scale, flash: starlight * 0.1 });
  };
  for (const rotation of [turn - 0.4, turn + PI - 0.4]) {
    put('arm', 0, -104, { rotation });
    sun(cos(rotation) * 90, -104 + sin(rotation) * 90, 0.55);
  }
  sun(0, -104, 1);
};

const heart: Pose = (put, seconds, starlight) => {
  const pulse = (at: number): number => Math.exp(-((((seconds % 1.8) - at) * 9) ** 2));
  const beat = pulse(0.3) + pulse(0.65) * 0.6;
  const scale = 1 + beat * 0.045;
  put('pipes', 0, -112);
  for (const side of [-1, 1]) put('valve', side * 128, -68, { rotation: seconds * 0.5 * side });
  put('shell', 0, -112, { scale });
  put('veins', 0, -112, { scale, alpha: 0.5 + starlight * 0.2 + beat * 0.3 });
};

export const POSES: Readonly<Record<LandmarkName, Pose>> = {
  lighthouse,
  locomotive,
  houses,
  whale,
  crane,
  mirrors,
  furnace,
  orrery,
  heart,
};
