// A `Floating` body has no floor. It slides along walls and water, and slips round corners.
// The arrows walk.
import {
  Body,
  createTerrain,
  createWorld,
  defineActions,
  Floating,
  hypot,
  Position,
  Sprite,
  Terrain,
  topDown,
  WallHit,
} from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadSheet } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const [map, fox] = await Promise.all([loadTiledMap('garden.tmx'), loadSheet('hero.json')]);

const controls = defineActions(['left', 'right', 'up', 'down']);
const world = createWorld({ plugins: [topDown] });
world.share(Terrain, createTerrain(map));
const hero = world.spawn(Position({ x: 100, y: 72 }), Body({ width: 12, height: 14 }), Floating(), Sprite());

world.system('think', () => {
  const [input, sprite] = [world.input(controls), world.get(hero, Sprite)];
  const [x, y] = [input.axis('left', 'right'), input.axis('up', 'down')];
  const speed = 90 / (hypot(x, y) || 1); // No faster on a diagonal.
  Object.assign(world.get(hero, Body), { vx: x * speed, vy: y * speed });
  sprite.animation = x || y ? 'run' : 'idle';
  if (x) sprite.flipX = x < 0;
});

const { view, layer } = await startGame({ world, map, controls, sheets: [fox], width: 320, height: 180 });
view.on(WallHit, ({ normalX, normalY }) => {
  const [x, y] = [view.x(hero) - normalX * 7, view.y(hero) - normalY * 7];
  layer.emit({ count: 8, life: 0.3, speed: [20, 50], size: 2, colours: [0xfff1d6] }, x, y);
});
