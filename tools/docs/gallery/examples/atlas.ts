// Frames by name from a TexturePacker atlas, and by number from a plain grid.
// There is nothing to press.
import { createWorld, Position, Sprite } from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadAtlas, loadGridSheet } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const map = await loadTiledMap('meadow.tmx');
const props = await loadAtlas('props.json');
const slime = await loadGridSheet('slime.png', {
  frameWidth: 16,
  animations: { wobble: { from: 0, to: 3, fps: 8 } },
});

const world = createWorld();
// `gem` is an animation, made of the frames gem_0.png to gem_5.png. The others are single frames.
['crate', 'ball', 'gem', 'star', 'bumper'].forEach((animation, index) => {
  world.spawn(Position({ x: 48 + index * 56, y: 70 }), Sprite({ animation, scale: 2 }));
});
for (let index = 0; index < 5; index++) {
  world.spawn(
    Position({ x: 48 + index * 56, y: 144 }),
    Sprite({ animation: 'wobble', scale: 2, startTick: -index * 8 }),
  );
}

await startGame({ world, map, sheets: [props, slime], width: 320, height: 180 });
