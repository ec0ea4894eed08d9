// Floating bodies that share a mask block and push each other, as their masses allow.
// The arrows walk. Crates are light, the boulder is heavy, and the bumper does not move.
import {
  Body,
  createTerrain,
  createWorld,
  defineActions,
  type Entity,
  Floating,
  Position,
  playAnimation,
  Sprite,
  Terrain,
  Walker,
  walkers,
} from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadAtlas, loadSheet } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const map = await loadTiledMap('yard.tmx');
const sheets = await Promise.all([loadSheet('hero.json'), loadAtlas('props.json')]);

const controls = defineActions(['left', 'right', 'up', 'down']);
const world = createWorld({ plugins: [walkers] });
world.share(Terrain, createTerrain(map));

function spawn(animation: string, x: number, y: number, size: number, mass: number, pushable = true): Entity {
  const body = Body({ width: size, height: size, mass });
  return world.spawn(Position({ x, y }), body, Floating({ mask: 1, pushable }), Sprite({ animation }));
}

for (const x of [110, 135, 160]) spawn('crate', x, 88, 16, 40);
spawn('boulder', 150, 44, 22, 900);
spawn('bumper', 240, 88, 22, 1, false);
const hero = spawn('idle', 76, 88, 16, 220);
world.add(hero, Walker());

world.system('think', () => {
  const [input, walker] = [world.input(controls), world.get(hero, Walker)];
  walker.moveX = input.axis('left', 'right');
  walker.moveY = input.axis('up', 'down');
  playAnimation(world, hero, walker.moveX || walker.moveY ? 'run' : 'idle');
  world.get(hero, Sprite).flipX = walker.facing === 'left';
});

await startGame({ world, map, controls, sheets, width: 320, height: 180 });
