// Smoke, splashes and celebration, nearly all hung on events.
import { Position, RigidBody, RigidImpact } from '@lostgame/engine';
import type { ParticlePreset } from '@lostgame/engine/render';
import { Berthed } from '../rules/cargo';
import { Exploded } from '../rules/obstacles';
import { Ended } from '../rules/run';
import { Tug } from '../rules/tug';
import type { ViewContext } from './view-context';

const UP = -Math.PI / 2;
const FLAGS = [0xf0684a, 0xffd447, 0xfba3b5, 0x9bd060, 0x98ccf0];
const SPLASH: ParticlePreset = {
  life: [0.25, 0.5],
  speed: [30, 90],
  angle: UP,
  spread: 2.4,
  gravity: 300,
  size: [1, 2],
  colours: [0xffffff, 0xa8e8e8],
};
const WASH: ParticlePreset = {
  life: [0.3, 0.8],
  speed: [20, 70],
  spread: 0.9,
  drag: 3,
  size: [2, 4],
  endSize: 0.3,
  colours: [0xffffff, 0xeafcf4, 0xa8e8e8],
};
const CONFETTI: ParticlePreset = {
  count: 9,
  life: [0.7, 1.3],
  speed: [60, 170],
  angle: UP,
  spread: 2.2,
  gravity: 150,
  drag: 2.5,
  size: [2, 3],
  sway: 3,
};
const SPARKS: ParticlePreset = {
  count: 60,
  life: [1.2, 1.9],
  speed: [100, 125],
  gravity: 26,
  drag: 2.4,
  size: 3,
  endSize: 0.6,
};

/** Adds the harbour's particles and shakes. */
export function drawEffects({ view, stage, sheet, surface, air, glow }: ViewContext): void {
  const { world } = view;
  const puff = sheet.animation('puff');
  const smoke: ParticlePreset = {
    animation: puff,
    life: [0.6, 1.1],
    speed: [12, 22],
    angle: UP + 0.4,
    spread: 0.6,
    size: [0.3, 0.5],
    endSize: 2.6,
    alpha: 0.85,
  };
  const fire: ParticlePreset = {
    animation: puff,
    count: 34,
    life: [0.4, 1.2],
    speed: [20, 150],
    drag: 4,
    gravity: -50,
    size: [0.8, 2.2],
    colours: [0xffffff, 0xffd447, 0xf0684a, 0x555a78, 0x383c58],
  };
  const ripple: ParticlePreset = { animation: sheet.animation('ripple'), life: 0.6 };

  view.system('present', function emitExhaust(): void {
    world.each([Position, RigidBody, Tug], ({ x, y }, { angle }, { throttle }) => {
      const [aheadX, aheadY] = [Math.cos(angle), Math.sin(angle)];
      air.emit(smoke, x - 4 * aheadX, y - 4 * aheadY - 16, { count: (3 + 12 * throttle) * view.seconds });
      surface.emit(WASH, x - 15 * aheadX, y - 15 * aheadY, {
        count: 90 * throttle * view.seconds,
        angle: angle + Math.PI,
      });
    });
  });
  view.on(RigidImpact, ({ x, y, speed }) => {
    air.emit(SPLASH, x, y, { count: speed / 8 });
    if (speed > 70) surface.emit(ripple, x, y);
    if (speed > 100) stage.camera.shake(1.5, 0.15);
  });
  view.on(Berthed, ({ x, y }) => {
    surface.emit(ripple, x, y);
    air.emit(SPLASH, x, y, { count: 20 });
    for (const colour of FLAGS) glow.emit(CONFETTI, x, y, { colour });
  });
  view.on(Exploded, ({ x, y }) => {
    surface.emit(ripple, x, y);
    air.emit(SPLASH, x, y, { count: 60 });
    glow.emit(fire, x, y);
  });
  view.on(Ended, (status) => status !== 'won' && stage.camera.shake(status === 'mined' ? 6 : 2, 0.4));
}

/** Lets off a firework every half second, and calls `onBurst` for each. */
export function drawFireworks({ view, stage, glow }: ViewContext, onBurst: () => void): void {
  let last = { x: 0, y: 0, colour: 0, at: -1 };
  view.system('present', function launchFireworks(): void {
    const age = view.elapsed - last.at;
    stage.lights.point(last.x, last.y, 170, last.colour, Math.max(0, 1.4 - 3 * age));
    if (age < 0.5) return;
    const colour = FLAGS[Math.floor(Math.random() * FLAGS.length)];
    last = { x: 60 + 520 * Math.random(), y: 30 + 130 * Math.random(), colour, at: view.elapsed };
    glow.emit(SPARKS, last.x, last.y, { colour });
    glow.emit({ ...SPARKS, count: 30, speed: [30, 65] }, last.x, last.y);
    onBurst();
  });
}
