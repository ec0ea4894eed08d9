// The same functions pick the cells of an isometric map.
// Click a cell to drop a gem on it.
import {
  cellAt,
  centreOfCell,
  createWorld,
  defineActions,
  type MapCell,
  neighboursOf,
  Position,
  Sprite,
  tilesAt,
  tween,
  tweens,
} from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadAtlas, sortByDepth } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const [map, props] = await Promise.all([loadTiledMap('isometric.tmx'), loadAtlas('props.json')]);

const controls = defineActions(['click'], { pointer: true });
const world = createWorld({ plugins: [tweens] });

function dropGem(cell: MapCell): void {
  const { x, y } = centreOfCell(map, cell);
  const gem = world.spawn(Position({ x, y: y - 60 }), Sprite({ animation: 'gem' }));
  tween(world, gem, Position, { y: y - 6 }, { seconds: 0.7, easing: 'bounceOut' });
}

function pointedCell(): MapCell {
  const { x, y } = world.input(controls).pointer() ?? { x: 160, y: 72 };
  return cellAt(map, x, y);
}

for (const cell of neighboursOf(map, { column: 4, row: 4 })) dropGem(cell);
world.system('think', () => {
  if (world.input(controls).pressed('click') && tilesAt(map, pointedCell()).length > 0) dropGem(pointedCell());
});

const hud = (): string => tilesAt(map, pointedCell())[0]?.kind ?? '';
const game = await startGame({ world, map, controls, hud, sheets: [props], width: 320, height: 180 });
game.stage.camera.moveTo(160, 80);
sortByDepth(game.layer);
