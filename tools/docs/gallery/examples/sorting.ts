// On a sorted layer, whatever has its foot lower is drawn in front.
// There is nothing to press.
import { cos, createWorld, defineComponent, Position, Sprite, sin } from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadAtlas, loadSheet, sortByDepth } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const map = await loadTiledMap('yard.tmx');
const sheets = await Promise.all([loadSheet('hero.json'), loadAtlas('props.json')]);

const Runner = defineComponent('Runner', { centreX: 0, phase: 0 });
const world = createWorld();
[80, 160, 240].forEach((x, index) => {
  world.spawn(Position({ x, y: 76 }), Sprite({ animation: 'tree' }));
  for (const phase of [index, index + Math.PI]) {
    world.spawn(Position(), Sprite({ animation: 'run' }), Runner({ centreX: x, phase }));
  }
});

world.system('move', () => {
  world.each([Runner, Position, Sprite], ({ centreX, phase }, at, sprite) => {
    const angle = phase + world.time / 35;
    at.x = centreX + 28 * sin(angle);
    at.y = 86 + 14 * cos(angle);
    sprite.flipX = cos(angle) < 0;
  });
});

const { layer } = await startGame({ world, map, sheets, width: 320, height: 180 });
sortByDepth(layer);
