// The camera follows an entity. The view turns, zooms and shakes it, and the game never knows.
// Space shakes it.
import { cos, createWorld, defineActions, defineEvent, Position, Sprite, sin } from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadSheet } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const [map, fox] = await Promise.all([loadTiledMap('park.tmx'), loadSheet('hero.json')]);

const controls = defineActions(['jump']);
const Stamped = defineEvent<{ force: number }>('Stamped');
const world = createWorld();
const hero = world.spawn(Position(), Sprite({ animation: 'run' }));

world.system('move', () => {
  const angle = world.time / 150;
  Object.assign(world.get(hero, Position), { x: 480 + 220 * sin(angle), y: 288 + 100 * cos(angle) });
  world.get(hero, Sprite).flipX = cos(angle) < 0;
  if (world.input(controls).pressed('jump')) world.emit(Stamped, { force: 6 });
});

const { view, stage } = await startGame({ world, map, controls, sheets: [fox], follow: hero, width: 320, height: 180 });
view.on(Stamped, ({ force }) => stage.camera.shake(force, 1));
view.system('present', () => {
  stage.camera.rotation = 0.15 * sin(world.time / 90);
  stage.camera.zoom = 1.5 + 0.5 * sin(world.time / 130);
});
