// Crates stack, tumble and fall asleep. `trackAngles` turns each sprite with its body.
// Click to throw a boulder at that point.
import {
  createTerrain,
  createWorld,
  defineActions,
  Position,
  RigidBody,
  rigidBodies,
  Sprite,
  Terrain,
} from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadAtlas, trackAngles } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const [map, props] = await Promise.all([loadTiledMap('meadow.tmx'), loadAtlas('props.json')]);

const controls = defineActions(['click'], { pointer: true });
const world = createWorld({ plugins: [rigidBodies] });
world.share(Terrain, createTerrain(map));

for (let row = 0; row < 6; row++) {
  for (let column = 0; column < 6 - row; column++) {
    const at = Position({ x: 170 + column * 18 + row * 9, y: 152 - row * 16 });
    world.spawn(at, RigidBody({ width: 16, height: 16 }), Sprite({ animation: 'crate' }));
  }
}

function throwAt({ x, y }: { x: number; y: number }): void {
  const body = RigidBody({ shape: 'circle', radius: 12, density: 4, vx: (x - 20) * 2, vy: (y - 100) * 2 - 200 });
  world.spawn(Position({ x: 20, y: 100 }), body, Sprite({ animation: 'boulder' }));
}

throwAt({ x: 200, y: 70 });
world.system('think', () => {
  const input = world.input(controls);
  const target = input.pointer();
  if (target && input.pressed('click')) throwAt(target);
});

await startGame({ world, map, controls, sheets: [props], rotation: trackAngles, width: 320, height: 180 });
