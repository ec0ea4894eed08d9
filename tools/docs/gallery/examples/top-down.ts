// A `Walker` steers a body that has no floor. It slides along walls and water, and slips round corners.
// The arrows walk.
import {
  Body,
  createTerrain,
  createWorld,
  defineActions,
  Floating,
  Position,
  playAnimation,
  Sprite,
  Terrain,
  Walker,
  WallHit,
  walkers,
} from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadSheet } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const [map, fox] = await Promise.all([loadTiledMap('garden.tmx'), loadSheet('hero.json')]);

const controls = defineActions(['left', 'right', 'up', 'down']);
const world = createWorld({ plugins: [walkers] });
world.share(Terrain, createTerrain(map));
const hero = world.spawn(Position({ x: 100, y: 72 }), Body({ width: 12, height: 14 }), Floating(), Walker(), Sprite());

world.system('think', () => {
  const [input, walker] = [world.input(controls), world.get(hero, Walker)];
  walker.moveX = input.axis('left', 'right');
  walker.moveY = input.axis('up', 'down');
  playAnimation(world, hero, walker.moveX || walker.moveY ? 'run' : 'idle');
  world.get(hero, Sprite).flipX = walker.facing === 'left';
});

const { view, layer } = await startGame({ world, map, controls, sheets: [fox], width: 320, height: 180 });
view.on(WallHit, ({ normalX, normalY }) => {
  const [x, y] = [view.x(hero) - normalX * 7, view.y(hero) - normalY * 7];
  layer.emit({ count: 8, life: 0.3, speed: [20, 50], size: 2, colours: [0xfff1d6] }, x, y);
});
