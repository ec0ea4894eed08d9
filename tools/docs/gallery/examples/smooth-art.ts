// A `smooth` renderer paints at the display's resolution, and blends art as it is scaled and turned.
// There is nothing to press.
import { createWorld, Position, Sprite, sin } from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadGridSheet } from '@lostgame/engine/render';

const balloon = await loadGridSheet('balloon.png');
const TINTS = [0xff6b6b, 0xffb866, 0xffe27a, 0x7cc85a, 0x62e3d3, 0xb088ee];

const world = createWorld({ seed: 2 });
for (let index = 0; index < 30; index++) {
  const at = Position({ x: world.random.range(0, 640), y: world.random.range(-80, 440) });
  world.spawn(at, Sprite({ animation: 'default', scale: 0.2 + index / 60, tint: TINTS[index % TINTS.length] }));
}

world.system('move', () => {
  world.each([Position, Sprite], (at, sprite) => {
    at.y = at.y < -80 ? 440 : at.y - sprite.scale;
    sprite.rotation = 0.2 * sin(world.time / 40 + at.x);
  });
});

await startGame({ world, sheets: [balloon], smooth: true });
