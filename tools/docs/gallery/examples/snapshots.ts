// A snapshot holds the whole world at one tick. After a restore, it goes on exactly as before.
// S takes a snapshot, and L loads it. The first is of the start.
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
import { createInput } from '@lostgame/engine/input';
import { loadAtlas, trackAngles } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const [map, props] = await Promise.all([loadTiledMap('meadow.tmx'), loadAtlas('props.json')]);

const world = createWorld({ seed: 3, plugins: [rigidBodies] });
world.share(Terrain, createTerrain(map));
for (let index = 0; index < 24; index++) {
  const body = RigidBody({ width: 16, height: 16, spin: world.random.range(-4, 4), restitution: 0.4 });
  world.spawn(Position({ x: world.random.range(110, 210), y: 60 - index * 40 }), body, Sprite({ animation: 'crate' }));
}

let snapshot = world.snapshot();
const hud = (): string => `Tick ${world.tick}, snapshot of ${snapshot.tick}`;
await startGame({ world, map, hud, sheets: [props], rotation: trackAngles, width: 320, height: 180 });

// These keys act on the world from outside, between ticks. For storage, `encodeSnapshot` makes text.
const input = createInput(defineActions([]), {
  keyboard: { save: ['KeyS'], load: ['KeyL'] },
});
input.onPress('save', () => (snapshot = world.snapshot()));
input.onPress('load', () => world.restore(snapshot));
