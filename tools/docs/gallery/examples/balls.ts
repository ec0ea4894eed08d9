// Balls bounce exactly, so `traceBall` can draw where a shot will go.
// Point to aim the red ball, and click to shoot it.
import {
  atan2,
  Ball,
  Bumper,
  balls,
  cos,
  createTerrain,
  createWorld,
  defineActions,
  Position,
  Sprite,
  sin,
  Terrain,
  traceBall,
} from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadAtlas } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const [map, props] = await Promise.all([loadTiledMap('yard.tmx'), loadAtlas('props.json')]);

const controls = defineActions(['click'], { pointer: true });
const world = createWorld({ plugins: [balls] });
world.share(Terrain, createTerrain(map));

const cue = world.spawn(Position({ x: 60, y: 90 }), Ball({ radius: 6, vx: 60 }), Sprite({ animation: 'ball' }));
for (const y of [50, 75, 100, 125])
  world.spawn(Position({ x: 250, y }), Ball({ radius: 6 }), Sprite({ animation: 'gem' }));
for (const y of [45, 130]) world.spawn(Position({ x: 170, y }), Bumper({ kick: 60 }), Sprite({ animation: 'bumper' }));

function shot(): { vx: number; vy: number } {
  const [from, to] = [world.get(cue, Position), world.input(controls).pointer() ?? { x: 170, y: 120 }];
  const angle = atan2(to.y - from.y, to.x - from.x);
  return { vx: 320 * cos(angle), vy: 320 * sin(angle) };
}

world.system('think', () => {
  if (world.input(controls).pressed('click')) Object.assign(world.get(cue, Ball), shot());
});

const { view, layer } = await startGame({ world, map, controls, sheets: [props], width: 320, height: 180 });
view.system('present', () => {
  const { vx, vy } = shot();
  const { points } = traceBall(world, cue, vx, vy, { maxBounces: 3 });
  for (let at = 0; at < points.length; at += 4) layer.rect(points[at] - 1, points[at + 1] - 1, 2, 2, 0xffffff);
});
