// A pixel font, outlined, wrapped and typed out. In your own game, first install `@fontsource/tiny5`.
// There is nothing to press.

import url from '@fontsource/tiny5/files/tiny5-latin-400-normal.woff2?url';
import { createWorld } from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadFont } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const [map, font] = await Promise.all([loadTiledMap('meadow.tmx'), loadFont('Tiny5', { url, size: 8 })]);
const SPEECH = 'The bridge is out, traveller. Bring me three gems from the cave, and I will see what can be done.';

const world = createWorld();
const { view, stage } = await startGame({ world, map, width: 320, height: 180 });
const hud = stage.layer({ parallax: 0 });

view.system('present', () => {
  [...'FOXGLOVE'].forEach((letter, index) => {
    const y = 24 + 4 * Math.sin(world.time / 12 - index * 0.7);
    hud.text(font, letter, 76 + index * 24, y, { scale: 4, align: 'center', colour: 0xffe27a, outline: 0x2a1a3a });
  });
  hud.rect(16, 84, 288, 70, 0x2a1a3a, 0.85);
  hud.text(font, SPEECH.slice(0, world.time % 300), 24, 90, { scale: 2, wrap: 272 });
});
