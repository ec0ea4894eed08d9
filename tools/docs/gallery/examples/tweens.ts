// A tween moves any number field of a component. Here are six of the easings.
// There is nothing to press.

import url from '@fontsource/tiny5/files/tiny5-latin-400-normal.woff2?url';
import { createWorld, Position, Sprite, tween, tweens } from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadAtlas, loadFont } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const [map, props] = await Promise.all([loadTiledMap('meadow.tmx'), loadAtlas('props.json')]);
const EASINGS = ['linear', 'sineInOut', 'cubicIn', 'backOut', 'elasticOut', 'bounceOut'] as const;

const world = createWorld({ plugins: [tweens] });
EASINGS.forEach((easing, index) => {
  const star = world.spawn(Position({ x: 110, y: 20 + index * 24 }), Sprite({ animation: 'star' }));
  const timing = { seconds: 1.8, easing, yoyo: true, repeat: Infinity };
  tween(world, star, Position, { x: 260 }, timing);
  tween(world, star, Sprite, { rotation: 2 * Math.PI, scale: 1.5 }, timing);
});

const { view, layer } = await startGame({ world, map, sheets: [props], width: 320, height: 180 });
const font = await loadFont('Tiny5', { url });
view.system('present', () => {
  for (const [index, easing] of EASINGS.entries()) layer.text(font, easing, 8, 13 + index * 24, { outline: 0x2a1a3a });
});
