// An entity with a `Position` and a `Sprite`, and a system that moves it.
// There is nothing to press.
import { createWorld, Position, Sprite } from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadSheet } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const [map, fox] = await Promise.all([loadTiledMap('meadow.tmx'), loadSheet('hero.json')]);

const world = createWorld();
const hero = world.spawn(Position({ x: 120, y: 148 }), Sprite({ animation: 'run' }));

// A system runs 60 times a second, on any display.
world.system('move', () => {
  const at = world.get(hero, Position);
  at.x = at.x > 332 ? -12 : at.x + 1;
});

await startGame({ world, map, sheets: [fox], width: 320, height: 180 });
