// Bodies walk up and down slopes, and a `Platform` that is tweened carries its riders.
// Space makes them all jump.
import {
  Body,
  createTerrain,
  createWorld,
  defineActions,
  Platform,
  Platformer,
  Position,
  platformer,
  Sprite,
  Terrain,
  tween,
  tweens,
} from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadAtlas, loadSheet } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const map = await loadTiledMap('hills.tmx');
const sheets = await Promise.all([loadSheet('hero.json'), loadAtlas('props.json')]);

const controls = defineActions(['jump']);
const world = createWorld({ plugins: [platformer, tweens] });
world.share(Terrain, createTerrain(map));

const lift = world.spawn(
  Position({ x: 250, y: 130 }),
  Platform({ width: 48, thin: true }),
  Sprite({ animation: 'lift' }),
);
tween(world, lift, Position, { x: 210, y: 60 }, { seconds: 2, easing: 'sineInOut', yoyo: true, repeat: Infinity });

const body = Body({ width: 6, height: 24 });
world.spawn(Position({ x: 250, y: 110 }), body, Platformer(), Sprite({ animation: 'idle' }));
for (const x of [16, 100]) {
  world.spawn(Position({ x, y: 90 }), body, Platformer({ move: 1, runSpeed: 60 }), Sprite({ animation: 'run' }));
}

world.system('think', () => {
  const input = world.input(controls);
  world.each([Platformer, Body, Sprite], (self, { wall }, sprite) => {
    if (wall !== 0) self.move = -wall;
    self.jump = input.held('jump');
    self.jumpPressed = input.pressed('jump');
    sprite.flipX = self.move < 0;
  });
});

await startGame({ world, map, controls, sheets, width: 320, height: 180 });
