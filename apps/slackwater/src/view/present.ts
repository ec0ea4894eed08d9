// Draws a harbour. Nothing under view/ can write the world: it reads components and listens to events.
import type { Sheet, View } from '@lostgame/engine';
import type { Frame, Layer, Renderer, Stage } from '@lostgame/engine/render';
import type { Assets } from '../assets';
import { drawEffects } from './effects';
import { drawFleet } from './fleet';
import { drawSky } from './sky';
import { drawWater } from './water';

/** What the parts of the picture draw with. The layers are listed from the bottom up. */
export interface Easel {
  readonly view: View;
  readonly stage: Stage;
  readonly sheet: Sheet<Frame>;
  /** On the water, under the shore. */
  readonly surface: Layer;
  /** Over the shore, under trees and buildings. */
  readonly fleet: Layer;
  readonly air: Layer;
  /** Never darkened by night. */
  readonly glow: Layer;
}

/** Makes a harbour's stage, which lasts as long as the view. */
export function present(renderer: Renderer, view: View, { harbour, images, sheet }: Assets): Easel {
  const { map, light } = harbour;
  const stage = renderer.stage();
  const options = { lit: light !== 0xffffff };
  const waiting = [...map.layers];
  /** Adds the map's layers up to a named one, or all that are left, and an empty layer over them. */
  const over = (last?: string): Layer => {
    const count = last ? waiting.findIndex(({ name }) => name === last) + 1 : waiting.length;
    stage.map({ ...map, layers: waiting.splice(0, count) }, images, options);
    return stage.layer(options);
  };
  const easel = {
    view,
    stage,
    sheet,
    surface: over('currents'),
    fleet: over('quay'),
    air: over(),
    glow: stage.layer(),
  };
  stage.camera.shakeScale = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 1;
  drawWater(easel);
  drawFleet(easel);
  drawSky(easel, light);
  drawEffects(easel);
  view.system('draw', () => stage.render(view.seconds));
  view.onDispose(() => stage.dispose());
  return easel;
}
