// A layer can show any pixi.js container, and a view's timeline can tween it.
// There is nothing to press.
import { createTimeline, createWorld } from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { pixiLayer, pixiTexture } from '@lostgame/engine/pixi';
import { loadAtlas } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';
import { Container, Graphics, Sprite, Text } from 'pixi.js';

const [map, props] = await Promise.all([loadTiledMap('meadow.tmx'), loadAtlas('props.json')]);
const { view, stage } = await startGame({ world: createWorld(), map, smooth: true, width: 320, height: 180 });

const sign = new Container({ x: 160, y: -4, rotation: -0.2 });
sign.addChild(
  new Graphics().moveTo(-50, 60).lineTo(0, 0).lineTo(50, 60).stroke({ color: 0x2a1a3a, width: 2 }),
  new Graphics().roundRect(-80, 56, 160, 50, 10).fill(0x9a5a34).stroke({ color: 0x2a1a3a, width: 3 }),
  new Sprite({ texture: pixiTexture(props.frame('gem')), x: -56, y: 81, anchor: 0.5, scale: 2 }),
  new Text({ text: 'Gem shop', x: -36, y: 68, resolution: 4, style: { fill: 0xfff1d6, fontSize: 22 } }),
);
pixiLayer(stage, sign);

createTimeline(view).tween(
  sign,
  { rotation: 0.2 },
  { seconds: 1.2, easing: 'sineInOut', yoyo: true, repeat: Infinity },
);
