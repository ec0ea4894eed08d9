// A `HitBox` strikes each target once, and `knockBack` throws it.
// Space drives the slimes off.
import {
  Body,
  cos,
  createTerrain,
  createWorld,
  defineActions,
  Floating,
  HitBox,
  knockBack,
  Position,
  Sprite,
  Struck,
  sensors,
  sin,
  Terrain,
  Walker,
  walkers,
} from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadGridSheet, loadSheet, sortByDepth } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const map = await loadTiledMap('yard.tmx');
const sheets = await Promise.all([loadSheet('hero.json'), loadGridSheet('slime.png', { frameWidth: 16 })]);

const controls = defineActions(['jump']);
const world = createWorld({ plugins: [walkers, sensors] });
world.share(Terrain, createTerrain(map));

const centre = { x: 160, y: 88 };
const hero = world.spawn(
  Position(centre),
  Body(),
  Floating({ mask: 1, pushable: false }),
  Sprite({ animation: 'idle' }),
);
for (let angle = 0; angle < 6; angle += 0.5) {
  const at = Position({ x: centre.x + 70 * cos(angle), y: centre.y + 50 * sin(angle) });
  const body = Body({ width: 12, height: 10 });
  world.spawn(at, body, Floating({ mask: 1 }), Walker({ speed: 30 }), Sprite({ animation: 'default' }));
}

world.system('think', () => {
  world.each([Walker, Position], (walker, { x, y }) => {
    walker.moveX = centre.x - x;
    walker.moveY = centre.y - y;
  });
  if (!world.input(controls).pressed('jump')) return;
  world.spawn(Position(), HitBox({ owner: hero, width: 64, height: 64, ticks: 6 }));
});
world.on(Struck, ({ target }) => knockBack(world, target, centre, { speed: 220, ticks: 10 }));

const { view, layer } = await startGame({ world, map, controls, sheets, width: 320, height: 180 });
sortByDepth(layer);
view.on(Struck, ({ target }) =>
  layer.emit({ count: 6, life: 0.3, speed: 50, size: 2 }, view.x(target), view.y(target)),
);
view.system('present', () => {
  world.each([HitBox, Position], ({ width, height }, { x, y }) => {
    layer.rect(x - width / 2, y - height / 2, width, height, 0xffffff, 0.4);
  });
});
