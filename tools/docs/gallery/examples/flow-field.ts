// One search leads a whole crowd.
// Move the pointer, and the slimes follow the gem.
import {
  Body,
  createFlowField,
  createNavGrid,
  createTerrain,
  createWorld,
  defineActions,
  Floating,
  Position,
  Sprite,
  Terrain,
  topDown,
} from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadAtlas, loadGridSheet, sortByDepth } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const [map, props] = await Promise.all([loadTiledMap('garden.tmx'), loadAtlas('props.json')]);
const slime = await loadGridSheet('slime.png', { frameWidth: 16 });

const controls = defineActions([], { pointer: true });
const world = createWorld({ plugins: [topDown] });
world.share(Terrain, createTerrain(map));
const field = createFlowField(createNavGrid(world.resource(Terrain), { width: 8, height: 8 }));

for (let index = 0; index < 36; index++) {
  const at = Position({ x: 24 + (index % 9) * 11, y: 22 + Math.floor(index / 9) * 11 });
  const sprite = Sprite({ animation: 'default', startTick: -index * 5 });
  world.spawn(at, Body({ width: 8, height: 8 }), Floating({ mask: 1 }), sprite);
}
const gem = world.spawn(Position({ x: 280, y: 150 }), Sprite({ animation: 'gem' }));

world.system('think', () => {
  const goal = Object.assign(world.get(gem, Position), world.input(controls).pointer());
  field.aim(goal);
  world.each([Position, Body], (at, body) => {
    const { x, y } = field.directionAt(at);
    body.vx = 60 * x;
    body.vy = 60 * y;
  });
});

const { layer } = await startGame({ world, map, controls, sheets: [props, slime], width: 320, height: 180 });
sortByDepth(layer);
