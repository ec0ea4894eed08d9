// `findPath` gives the cheapest way round walls and water.
// Click where the fox should go.
import {
  approach,
  createNavGrid,
  createTerrain,
  createWorld,
  defineActions,
  defineResource,
  findPath,
  Position,
  Sprite,
  Terrain,
} from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadSheet } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const [map, fox] = await Promise.all([loadTiledMap('garden.tmx'), loadSheet('hero.json')]);

const controls = defineActions(['click'], { pointer: true });
// The path is state, so it lives in a resource and not in a variable.
const Route = defineResource('Route', () => ({ points: [] as { x: number; y: number }[] }));
const world = createWorld();
world.share(Terrain, createTerrain(map));
const grid = createNavGrid(world.resource(Terrain));
const hero = world.spawn(Position({ x: 24, y: 24 }), Sprite());
const [at, sprite, route] = [world.get(hero, Position), world.get(hero, Sprite), world.resource(Route)];

function walkTo(goal: { x: number; y: number }): void {
  route.points = findPath(grid, at, goal)?.slice(1) ?? [];
}

walkTo({ x: 280, y: 150 });
world.system('think', () => {
  const input = world.input(controls);
  const goal = input.pointer();
  if (goal && input.pressed('click')) walkTo(goal);

  const [next] = route.points;
  sprite.animation = next ? 'run' : 'idle';
  if (!next) return;
  if (next.x !== at.x) sprite.flipX = next.x < at.x;
  at.x = approach(at.x, next.x, 1);
  at.y = approach(at.y, next.y, 1);
  if (at.x === next.x && at.y === next.y) route.points.shift();
});

const { view, layer } = await startGame({ world, map, controls, sheets: [fox], width: 320, height: 180 });
view.system('present', () => {
  for (const { x, y } of route.points) layer.rect(x - 2, y - 2, 4, 4, 0xffe27a);
});
