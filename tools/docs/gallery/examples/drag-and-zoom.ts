// One call pans and zooms a map, keeping what is under the pointer under it.
// Drag to pan. The wheel or a pinch zooms.
import { boundsOfCells, centreOfCell, createWorld, Position, Sprite, tilesAt } from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { dragAndZoom, loadGridSheet } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const map = await loadTiledMap('park.tmx');
const slime = await loadGridSheet('slime.png', { frameWidth: 16 });

const world = createWorld();
for (let index = 0; index < 200; index++) {
  const cell = { column: world.random.int(0, 59), row: world.random.int(0, 35) };
  if (tilesAt(map, cell)[0].kind === 'water') continue;
  world.spawn(Position(centreOfCell(map, cell)), Sprite({ animation: 'default', startTick: -index }));
}

const { stage } = await startGame({ world, map, sheets: [slime] });
stage.camera.bounds = boundsOfCells(map);
stage.camera.moveTo(480, 288);
dragAndZoom(stage, { minZoom: 0.7, maxZoom: 6 });
