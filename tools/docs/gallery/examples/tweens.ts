// A tween moves any number field of a component. Here are six of the easings.
// There is nothing to press.

import { createWorld, Position, Sprite, tween, tweens } from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadAtlas, loadSmoothFont } from '@lostgame/engine/render';

const props = await loadAtlas('props.json', { smooth: false });
const EASINGS = ['linear', 'sineInOut', 'cubicIn', 'backOut', 'elasticOut', 'bounceOut'] as const;

const world = createWorld({ plugins: [tweens] });
EASINGS.forEach((easing, index) => {
  const star = world.spawn(Position({ x: 110, y: 28 + index * 24 }), Sprite({ animation: 'star' }));
  const timing = { seconds: 1.8, easing, yoyo: true, repeat: Infinity };
  tween(world, star, Position, { x: 260 }, timing);
  tween(world, star, Sprite, { rotation: 2 * Math.PI, scale: 1.5 }, timing);
});

const { view, layer } = await startGame({ world, sheets: [props], smooth: true, width: 320, height: 180 });
const font = await loadSmoothFont('system-ui', { size: 11, weight: 700 });
view.system('present', () => {
  for (const [index, easing] of EASINGS.entries()) layer.text(font, easing, 8, 21 + index * 24);
});
