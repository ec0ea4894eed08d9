// A mask is a layer. Here circles cut holes in the fog.
// Move the pointer.
import { createWorld, defineActions } from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { drawArc, drawCircle, setMask } from '@lostgame/engine/pixi';
import { loadTiledMap } from '@lostgame/engine/tiled';

const map = await loadTiledMap('garden.tmx');
const controls = defineActions([], { pointer: true });
const world = createWorld();
const { view, stage } = await startGame({ world, map, controls, width: 320, height: 180 });

const fog = stage.layer({ parallax: 0 });
const sight = stage.layer();
setMask(fog, sight, { invert: true });

view.system('present', () => {
  const { x, y } = world.input(controls).pointer() ?? { x: 110, y: 84 };
  fog.rect(0, 0, stage.width, stage.height, 0x1b1d36, 0.9);
  drawCircle(sight, x, y, 58, { fill: 0xffffff, alpha: 0.5 });
  drawCircle(sight, x, y, 48);
  const angle = world.time / 50;
  drawArc(sight, 240, 84, 80, angle, angle + 1, { fill: 0xffffff });
});
