// A bridge of pinned planks, and a boulder that swings on a rope.
// Click to drop a crate.
import {
  createTerrain,
  createWorld,
  defineActions,
  Joint,
  Position,
  RigidBody,
  Rope,
  rigidBodies,
  Sprite,
  spawnBridge,
  Terrain,
} from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadAtlas, trackAngles } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const [map, props] = await Promise.all([loadTiledMap('meadow.tmx'), loadAtlas('props.json')]);

const controls = defineActions(['click'], { pointer: true });
const world = createWorld({ plugins: [rigidBodies] });
world.share(Terrain, createTerrain(map));

for (const plank of spawnBridge(world, { x0: 0, y0: 100, x1: 320, y1: 100, planks: 20 })) {
  world.add(plank, Sprite({ animation: 'plank' }));
}

const round = RigidBody({ shape: 'circle', radius: 12, density: 4 });
const boulder = world.spawn(Position({ x: 70, y: 20 }), round, Sprite({ animation: 'boulder' }));
// With no body `b`, the other end is fixed to the point bx, by of the world.
world.spawn(Joint({ a: boulder, bx: 160, by: 0, length: 92 }), Rope());

function dropCrate(at: { x: number; y: number }): void {
  world.spawn(Position(at), RigidBody({ width: 16, height: 16 }), Sprite({ animation: 'crate' }));
}

for (const y of [55, 72, 89]) dropCrate({ x: 180, y });
world.system('think', () => {
  const input = world.input(controls);
  const at = input.pointer();
  if (at && input.pressed('click')) dropCrate(at);
});

const game = await startGame({ world, map, controls, sheets: [props], rotation: trackAngles, width: 320, height: 180 });
const { view, layer } = game;
view.system('present', () => layer.line(160, 0, view.x(boulder), view.y(boulder), 0x5e3426, 1, 2));
