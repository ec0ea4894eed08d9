// Picking a hexagon, and finding a way that minds what each kind of land costs.
// Point at a cell. Forest is slow, and water cannot be crossed.
import {
  cellAt,
  centreOfCell,
  cornersOfCell,
  createMapNavGrid,
  createWorld,
  defineActions,
  findPath,
  Position,
  Sprite,
} from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadSheet } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const [map, fox] = await Promise.all([loadTiledMap('hexagons.tmx'), loadSheet('hero.json')]);
const grid = createMapNavGrid(map, { costs: { forest: 4, water: Infinity } });
const camp = centreOfCell(map, { column: 2, row: 4 });

const controls = defineActions([], { pointer: true });
const world = createWorld();
world.spawn(Position({ x: camp.x, y: camp.y - 8 }), Sprite({ animation: 'idle' }));

const { view, layer } = await startGame({ world, map, controls, sheets: [fox], width: 368, height: 207 });
view.system('present', () => {
  const { x, y } = world.input(controls).pointer() ?? { x: 270, y: 140 };
  const cell = cellAt(map, x, y);
  cornersOfCell(map, cell).forEach((from, index, corners) => {
    const to = corners[(index + 1) % corners.length];
    layer.line(from.x, from.y, to.x, to.y, 0xffffff, 1, 2);
  });
  findPath(grid, camp, centreOfCell(map, cell))?.forEach((to, index, path) => {
    const from = path[index - 1] ?? to;
    layer.line(from.x, from.y, to.x, to.y, 0xe04858, 1, 3);
  });
});
