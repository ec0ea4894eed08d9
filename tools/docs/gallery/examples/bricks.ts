// A map written as text, whose tiles break and are placed during play. It needs no art.
// Hold a click to lay bricks.
import {
  Ball,
  BallBounced,
  balls,
  createTerrain,
  createWorld,
  defineActions,
  Position,
  parseTextMap,
  removeTile,
  setTile,
  Terrain,
  TileChanged,
} from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';

const plan = `
####################
#..................#
#..BBBBBBBBBBBBBB..#
#..BBBBBBBBBBBBBB..#
#..BBBB......BBBB..#
#..................#
#..................#
#..................#
#..................#
#..................#
####################
####################`;
const map = parseTextMap(plan, {
  tileSize: 16,
  tiles: { '#': 'solid', B: { kind: 'brick', properties: { solid: true } } },
});

const controls = defineActions(['click'], { pointer: true });
const world = createWorld({ plugins: [balls] });
world.share(Terrain, createTerrain(map));
const terrain = world.resource(Terrain);
for (const vx of [-110, 70, 140]) {
  world.spawn(Position({ x: 160 + vx / 4, y: 130 }), Ball({ radius: 3, vx, vy: -130, drag: 0, restitution: 1 }));
}

world.on(BallBounced, ({ x, y, normalX, normalY }) => {
  const cell = terrain.cellAt(x - normalX, y - normalY); // A pixel inside what the ball hit.
  if (terrain.tileAt(cell)?.kind === 'brick') removeTile(world, cell);
});
world.system('think', () => {
  const input = world.input(controls);
  const at = input.pointer();
  if (!at || !input.held('click')) return;
  const cell = terrain.cellAt(at.x, at.y);
  if (terrain.contains(cell) && !terrain.tileAt(cell)) setTile(world, cell, 'brick');
});

const { view, layer } = await startGame({ world, map, controls, width: 320, height: 180 });
const CHIPS = { count: 16, life: 0.5, speed: [20, 90], gravity: 200, size: 2, colours: [0xffe27a, 0xe04858] } as const;
view.on(TileChanged, ({ x, y }) => layer.emit(CHIPS, x, y));
