// A second camera paints the same world small, with a layer that only it shows.
// There is nothing to press.
import { cos, createWorld, Position, Sprite, sin } from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { addCamera, loadSheet } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const [map, fox] = await Promise.all([loadTiledMap('park.tmx'), loadSheet('hero.json')]);

const world = createWorld();
const hero = world.spawn(Position(), Sprite({ animation: 'run' }));
world.system('move', () => {
  const angle = world.time / 200;
  Object.assign(world.get(hero, Position), { x: 480 + 280 * sin(angle), y: 288 + 140 * cos(angle) });
  world.get(hero, Sprite).flipX = cos(angle) < 0;
});

const { view, stage } = await startGame({ world, map, sheets: [fox], follow: hero, width: 320, height: 180 });
const minimap = addCamera(stage, { viewport: { x: 218, y: 6, width: 96, height: 57 }, zoom: 0.1 });
minimap.moveTo(480, 288);
const markers = stage.layer();
markers.cameras = [minimap];
const border = stage.layer({ parallax: 0 });

view.system('present', () => {
  border.rect(216, 4, 100, 61, 0x2a1a3a);
  markers.rect(view.x(hero) - 160, view.y(hero) - 90, 320, 180, 0xffffff, 0.3);
  markers.rect(view.x(hero) - 20, view.y(hero) - 20, 40, 40, 0xe04858);
});
