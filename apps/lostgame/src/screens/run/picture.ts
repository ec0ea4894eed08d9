// A still of a level, drawn by the game's own views.
import { createView } from '@lostgame/engine';
import { createRenderer } from '@lostgame/engine/render';
import { createRun } from '../../rules/run/create-run';
import { createTracker } from '../../rules/run/track';
import { SCREEN } from '../../view/camera/framing';
import { present } from '../../view/present';
import type { RunAssets } from './contract';

/** Long enough for the camera to reach the hero in a level that is too large to show whole. */
const SETTLE_SECONDS = 5;

/** It has a 2D renderer of its own, so the page's one may be in use meanwhile. */
export async function drawPicture({ level, setting }: RunAssets): Promise<HTMLCanvasElement> {
  const renderer = await createRenderer(document.createElement('div'), { ...SCREEN, backend: 'canvas', subpixels: 1 });
  const world = createRun(level);
  const view = createView(world);
  try {
    // With a track in the hero's place there is no HUD, and without the boss's views no name card.
    const tracker = createTracker(world);
    tracker.record();
    const standing = { ...tracker.track, animations: ['idle'] };
    present(view, { ...setting, renderer, boss: undefined }, [], standing);
    view.frame(1, SETTLE_SECONDS);
    const picture = Object.assign(document.createElement('canvas'), SCREEN);
    picture.getContext('2d')?.drawImage(renderer.canvas, 0, 0, SCREEN.width, SCREEN.height);
    return picture;
  } finally {
    view.dispose();
    renderer.dispose();
  }
}
