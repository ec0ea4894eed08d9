// Rays stop at walls and bodies, and pass over water.
// Move the pointer.
import {
  Body,
  cos,
  createTerrain,
  createWorld,
  defineActions,
  Floating,
  NO_ENTITY,
  Position,
  raycast,
  Sprite,
  sin,
  Terrain,
  topDown,
} from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadAtlas } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const [map, props] = await Promise.all([loadTiledMap('garden.tmx'), loadAtlas('props.json')]);

const controls = defineActions([], { pointer: true });
const world = createWorld({ plugins: [topDown] });
world.share(Terrain, createTerrain(map));
for (const y of [40, 130]) world.spawn(Position({ x: 170, y }), Body(), Floating(), Sprite({ animation: 'crate' }));

const { view, layer } = await startGame({ world, map, controls, sheets: [props], width: 320, height: 180 });
view.system('present', () => {
  const eye = world.input(controls).pointer() ?? { x: 160 + 30 * sin(world.time / 60), y: 84 };
  for (let angle = 0; angle < 2 * Math.PI; angle += Math.PI / 36) {
    const hit = raycast(world, eye.x, eye.y, eye.x + 400 * cos(angle), eye.y + 400 * sin(angle));
    if (!hit) continue;
    layer.line(eye.x, eye.y, hit.x, hit.y, 0xfff1d6, 0.5);
    layer.rect(hit.x - 1, hit.y - 1, 3, 3, hit.entity === NO_ENTITY ? 0xffe27a : 0xe04858);
  }
});
