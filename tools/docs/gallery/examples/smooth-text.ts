// Text that is sharp at any size, in any script, with the system's own fonts.
// There is nothing to press.
import { createWorld } from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadSmoothFont } from '@lostgame/engine/render';

const [heading, body] = await Promise.all([
  loadSmoothFont('system-ui', { size: 56, weight: 700 }),
  loadSmoothFont('system-ui', { size: 26 }),
]);
const GREETINGS = ['Dzień dobry', 'Привіт', 'Xin chào', 'مرحبا', 'שלום', 'Καλημέρα'];

const world = createWorld();
const { view, layer } = await startGame({ world, smooth: true });

view.system('present', () => {
  layer.text(heading, 'Good morning', 320, 40, { align: 'center', colour: 0xffe27a, shadow: 0xa02c48 });
  GREETINGS.forEach((greeting, index) => {
    const [x, y] = [130 + 190 * (index % 3), 170 + 80 * Math.floor(index / 3)];
    layer.text(body, greeting, x, y + 6 * Math.sin(world.time / 20 + index), { align: 'center' });
  });
});
