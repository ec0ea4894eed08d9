// A stream and a burst. Particles belong to the view, so they never change the game.
// Move the pointer to lead the flame, and click for a firework.
import { createWorld, defineActions, defineEvent } from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import type { ParticlePreset } from '@lostgame/engine/render';

const FLAME: ParticlePreset = {
  life: [0.5, 1.1],
  speed: [15, 60],
  angle: -Math.PI / 2,
  spread: 0.9,
  areaX: 7,
  size: [4, 8],
  endSize: 0.2,
  colours: [0xffe27a, 0xf28c33, 0xe04858, 0x5a3a9a],
  additive: true,
};
const FIREWORK: ParticlePreset = {
  count: 160,
  life: [0.8, 1.8],
  speed: [20, 130],
  drag: 2,
  gravity: 40,
  size: [1, 2],
  colours: [0xffffff, 0x8ff0f0, 0x3fb8d8, 0x8558cc],
};

const controls = defineActions(['click'], { pointer: true });
const Burst = defineEvent<{ x: number; y: number }>('Burst');
const world = createWorld();
world.system('think', () => {
  const input = world.input(controls);
  const at = input.pointer();
  if (at && input.pressed('click')) world.emit(Burst, at);
  if (world.time % 70 === 5) world.emit(Burst, { x: world.random.range(40, 280), y: world.random.range(30, 90) });
});

const { view, layer } = await startGame({ world, controls, width: 320, height: 180 });
view.on(Burst, ({ x, y }) => layer.emit(FIREWORK, x, y));
view.system('present', () => {
  const { x, y } = world.input(controls).pointer() ?? { x: 160, y: 150 };
  layer.emit(FLAME, x, y, { count: 120 * view.seconds });
});
