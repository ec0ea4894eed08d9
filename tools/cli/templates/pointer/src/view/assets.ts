import { loadAssets, type Sheet } from '@lostgame/engine';
import { type Font, type Frame, loadAtlas, loadImage, loadSmoothFont } from '@lostgame/engine/render';

export interface Assets {
  readonly things: Sheet<Frame>;
  readonly sky: Frame;
  readonly font: Font;
}

export function loadGameAssets(): Promise<Assets> {
  return loadAssets({
    things: loadAtlas('art/things.json', { smooth: true }),
    sky: loadImage('art/sky.webp'),
    font: loadSmoothFont('system-ui', { size: 18, weight: 600 }),
  });
}
