// Draws a harbour. Nothing under view/ can write the world: it reads components and listens to events.
import type { View } from '@lostgame/engine';
import type { Layer, Renderer } from '@lostgame/engine/render';
import type { Assets } from './assets';
import { drawBodies } from './bodies';
import { drawEffects } from './effects';
import { drawSky } from './sky';
import type { ViewContext } from './view-context';
import { drawWater } from './water';

/** Makes a harbour's stage, and gives the view the systems that draw it. */
export function present(renderer: Renderer, view: View, { harbour, images, sheet }: Assets): ViewContext {
  const { map, light } = harbour;
  const stage = renderer.stage();
  const options = { lit: light !== 0xffffff };
  const remaining = [...map.layers];
  /** Adds the map's layers up to a named one, or all that are left, and an empty layer over them. */
  const layerOver = (last?: string): Layer => {
    const count = last ? remaining.findIndex(({ name }) => name === last) + 1 : remaining.length;
    stage.map({ ...map, layers: remaining.splice(0, count) }, images, options);
    return stage.layer(options);
  };
  const context = {
    view,
    stage,
    sheet,
    surface: layerOver('currents'),
    bodies: layerOver('quay'),
    air: layerOver(),
    glow: stage.layer(),
  };
  stage.camera.shakeScale = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 1;
  drawWater(context);
  drawBodies(context);
  drawSky(context, light);
  drawEffects(context);
  view.system('draw', () => stage.render(view.seconds));
  return context;
}
