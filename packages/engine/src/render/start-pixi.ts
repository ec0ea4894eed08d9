// Lets pixi run under a content security policy that forbids `eval`.
import 'pixi.js/unsafe-eval';
import { type CanvasRenderer, Ticker, type WebGLRenderer } from 'pixi.js';

/** Starts a pixi renderer on a canvas, with no extensions and no loop of its own. */
export async function startPixi(
  renderer: CanvasRenderer | WebGLRenderer,
  canvas: HTMLCanvasElement,
  context?: WebGL2RenderingContext,
): Promise<void> {
  // Its ticker only drives the collection of unused textures, and stages free theirs.
  Ticker.system.autoStart = false;
  await renderer.init({ canvas, context, skipExtensionImports: true, gcActive: false, antialias: false });
}
