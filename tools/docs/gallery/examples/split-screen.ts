// Two players, each with their own keys, pad and camera. It joins the parts that `startGame` would.
// WASD moves the left fox, and the arrows the right one.
import {
  Body,
  createTerrain,
  createWorld,
  defineActions,
  Floating,
  Position,
  Sprite,
  Terrain,
  topDown,
  type View,
} from '@lostgame/engine';
import { createLoop, createSession } from '@lostgame/engine/app';
import { createInput, joinPlayers, PAD } from '@lostgame/engine/input';
import {
  addCamera,
  createRenderer,
  drawSprites,
  loadSheet,
  type Stage,
  sortByDepth,
  withImages,
} from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const { map, images } = await loadTiledMap('park.tmx').then(withImages);
const fox = await loadSheet('hero.json');

const controls = defineActions(['up', 'left', 'down', 'right']);
const world = createWorld({ plugins: [topDown] });
world.share(Terrain, createTerrain(map));
const heroes = [0xffffff, 0x90b0ff].map((tint, player) =>
  world.spawn(Position({ x: 470 + player * 32, y: 288 }), Body({ width: 12 }), Floating({ mask: 1 }), Sprite({ tint })),
);
world.system('think', () => {
  heroes.forEach((hero, player) => {
    const [input, sprite] = [world.input(controls, player), world.get(hero, Sprite)];
    const [vx, vy] = [90 * input.axis('left', 'right'), 90 * input.axis('up', 'down')];
    Object.assign(world.get(hero, Body), { vx, vy });
    Object.assign(sprite, { animation: vx || vy ? 'run' : 'idle', flipX: vx ? vx < 0 : sprite.flipX });
  });
});

const inputs = ['KeyW KeyA KeyS KeyD', 'ArrowUp ArrowLeft ArrowDown ArrowRight'].map((keys, pad) => {
  const [up, left, down, right] = keys.split(' ').map((key) => [key]);
  const dPad = { up: [PAD.up], left: [PAD.left], down: [PAD.down], right: [PAD.right] };
  return createInput(controls, { keyboard: { up, left, down, right }, pad: dPad }, { pad });
});

document.body.style.cssText = 'position: fixed; inset: 0; margin: 0; background: #000';
const renderer = await createRenderer(document.body, { width: 320, height: 180 });

function present(view: View): Stage {
  const stage = renderer.stage({ background: 0x1b1d36 });
  stage.map(map, images);
  drawSprites(view, fox, sortByDepth(stage.layer()));
  stage.camera.viewport = { x: 0, y: 0, width: 159, height: 180 };
  const cameras = [stage.camera, addCamera(stage, { viewport: { x: 161, y: 0, width: 159, height: 180 } })];
  view.system('present', () => {
    for (const [player, hero] of heroes.entries()) cameras[player].follow(view.x(hero), view.y(hero), view.seconds);
  });
  view.system('draw', () => stage.render(view.seconds));
  return stage;
}

createLoop(createSession({ create: () => world, present, input: joinPlayers(inputs) })).start();
