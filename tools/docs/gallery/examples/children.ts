// A child with a `LocalTransform` moves and turns with its parent, through any number of generations.
// There is nothing to press.
import {
  ChildOf,
  childTransforms,
  cos,
  createWorld,
  type Entity,
  LocalTransform,
  Position,
  Sprite,
  sin,
} from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadAtlas } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const [map, props] = await Promise.all([loadTiledMap('meadow.tmx'), loadAtlas('props.json')]);

const world = createWorld({ plugins: [childTransforms] });
const hub = world.spawn(Position({ x: 160, y: 78 }), Sprite({ animation: 'bumper' }));

function spawnRing(parent: Entity, animation: string, count: number, radius: number): Entity[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    const place = LocalTransform({ x: radius * cos(angle), y: radius * sin(angle) });
    return world.spawn(ChildOf({ parent }), place, Sprite({ animation }));
  });
}

const arms = spawnRing(hub, 'star', 5, 50);
for (const arm of arms) spawnRing(arm, 'gem', 3, 17);

world.system('think', () => {
  world.get(hub, Position).x = 160 + 60 * sin(world.time / 90);
  world.get(hub, Sprite).rotation += 0.01;
  for (const arm of arms) world.get(arm, LocalTransform).rotation -= 0.05;
});

await startGame({ world, map, sheets: [props], width: 320, height: 180 });
