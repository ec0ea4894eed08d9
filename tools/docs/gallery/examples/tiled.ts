// A Tiled map with parallax and animated tiles, whose objects become entities.
// There is nothing to press.
import {
  centreOfObject,
  createWorld,
  defineSpawner,
  Position,
  type Spawner,
  Sprite,
  spawnObjects,
  tween,
  tweens,
} from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadSheet } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const map = await loadTiledMap('level.tmx');
const sheets = await Promise.all([loadSheet('hero.json'), loadSheet('things.json')]);

/** Makes a sprite of each object of a class. The second argument gives its properties' defaults. */
const spawnerOf = (kind: string, animation: string, rise = 0): Spawner =>
  defineSpawner(kind, { scale: 1 }, (world, object, { scale }) => {
    const { x, y } = centreOfObject(object);
    world.spawn(Position({ x, y: y - rise }), Sprite({ animation, scale }));
  });

const world = createWorld({ plugins: [tweens] });
spawnObjects(world, map, [spawnerOf('hero', 'idle', 4), spawnerOf('coin', 'coin'), spawnerOf('flag', 'flag', 16)]);

const eye = world.spawn(Position({ x: 213, y: 120 }));
tween(world, eye, Position, { x: 1067 }, { seconds: 14, easing: 'sineInOut', yoyo: true, repeat: Infinity });

await startGame({ world, map, sheets, follow: eye, width: 426, height: 240 });
