// One timer repeats and drops coins. Each coin has timers of its own, to fade and to go.
// There is nothing to press.
import {
  after,
  Body,
  createTerrain,
  createWorld,
  defineSignal,
  every,
  Position,
  physics,
  Sprite,
  Terrain,
  timers,
} from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadSheet } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const [map, things] = await Promise.all([loadTiledMap('meadow.tmx'), loadSheet('things.json')]);
const [Due, Aged, Expired] = ['Due', 'Aged', 'Expired'].map((name) => defineSignal(name));

const world = createWorld({ plugins: [timers, physics] });
world.share(Terrain, createTerrain(map));

every(world, 0.1, Due);
world.on(Due, () => {
  const body = Body({ width: 10, height: 12, vx: world.random.range(-90, 90), vy: -220, gravity: 400, bounce: 0.6 });
  const coin = world.spawn(Position({ x: 160, y: 110 }), body, Sprite({ animation: 'coin' }));
  after(world, 2, Aged, coin);
  after(world, 3, Expired, coin);
});
// A signal carries the entity that its timer was started for.
world.on(Aged, (coin) => (world.get(coin, Sprite).alpha = 0.4));
world.on(Expired, (coin) => world.despawn(coin));

await startGame({ world, map, sheets: [things], width: 320, height: 180 });
