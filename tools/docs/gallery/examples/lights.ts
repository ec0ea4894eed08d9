// Lit layers are multiplied by the ambient colour and this frame's lights.
// Move the pointer to carry the lamp.
import { createWorld, defineActions } from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadAtlas, withImages } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const { map, images } = await loadTiledMap('garden.tmx').then(withImages);
const props = await loadAtlas('props.json');

const controls = defineActions([], { pointer: true });
const world = createWorld();
const { view, stage } = await startGame({ world, controls, width: 320, height: 180 });
stage.map(map, images, { lit: true });
const glowing = stage.layer();

view.system('present', () => {
  const seconds = world.time / 60;
  const lamp = world.input(controls).pointer() ?? { x: 110, y: 80 };
  stage.lights.ambient = 0x283058;
  stage.lights.point(lamp.x, lamp.y, 90 + 3 * Math.sin(seconds * 11), 0xffb060, 1.6);
  glowing.draw(props.frame('star'), lamp.x, lamp.y);
  [0x40c0ff, 0xff50c0].forEach((tint, index) => {
    const [x, y] = [235 + 45 * Math.cos(seconds + index * 3), 80 + 40 * Math.sin(seconds + index * 3)];
    stage.lights.point(x, y, 60, tint, 1.8);
    glowing.draw(props.frame('gem', seconds), x, y, { tint });
  });
});
