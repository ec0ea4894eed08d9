// The renderer owns the page's canvas: it fits it to its container, paints what a stage hands it, and paints that
// again after a resize or a lost context. It has no loop of its own.
import type { Point } from './camera';
import { letterbox, type Subpixels } from './letterbox';
import { createLightShapes } from './lights';
import type { Painter } from './painter';
import type { Picture } from './picture';
import { PictureStack } from './picture-stack';
import { isSoftware } from './software-gl';
import { Stage, type StageHost } from './stage';

/** How a renderer is set up. */
export interface RendererOptions {
  /** The view in world pixels; 640×360 by default. */
  readonly width?: number;
  readonly height?: number;
  /**
   * Steps that the camera and sprites can take within one world pixel. By default it follows the screen, up to 4,
   * and is 1 where there is no GPU.
   */
  readonly subpixels?: number;
  /** Paints at the display's own resolution, for art and text that are not made of large pixels. It ignores `subpixels`. */
  readonly smooth?: boolean;
  /**
   * `auto`, the default, uses WebGL wherever there is any. `fastest` passes over WebGL that has no GPU behind it, as
   * the 2D canvas is several times quicker there. `canvas` never uses WebGL.
   */
  readonly backend?: 'auto' | 'fastest' | 'canvas';
}

/** The page's canvas. Make one with `createRenderer`. */
export class Renderer {
  readonly canvas: HTMLCanvasElement;
  readonly backend: 'webgl' | 'canvas';
  readonly width: number;
  readonly height: number;
  private readonly host: StageHost;
  private readonly stages = new Set<Stage>();
  private readonly pictures = new PictureStack();
  private readonly listening = new AbortController();
  private readonly observer = new ResizeObserver(() => this.refit());
  private readonly requestedSubpixels: Subpixels;
  private subpixels = 1;
  private ratio = 0;

  /** @internal */
  constructor(
    private readonly container: HTMLElement,
    private readonly painter: Painter,
    { width = 640, height = 360, subpixels, smooth }: RendererOptions,
  ) {
    this.canvas = painter.canvas;
    this.backend = painter.backend;
    this.width = width;
    this.height = height;
    this.requestedSubpixels = smooth ? 'smooth' : (subpixels ?? (painter.software ? 'cheapest' : 'auto'));
    this.host = {
      width,
      height,
      canvas: this.canvas,
      lightShapes: createLightShapes(),
      subpixels: () => this.subpixels,
      toScreen: (x, y) => this.toScreen(x, y),
      begin: (stage, isFirst) => this.pictures.begin(stage, isFirst),
      show: (picture) => this.show(picture),
      release: (stage) => this.release(stage),
    };
    Object.assign(this.canvas.style, {
      position: 'absolute',
      display: 'block',
      imageRendering: smooth ? 'auto' : 'pixelated',
    });
    container.append(this.canvas);
    const { signal } = this.listening;
    for (const event of ['webglcontextrestored', 'contextrestored']) {
      this.canvas.addEventListener(event, () => this.refit(), { signal });
    }
    this.observer.observe(container);
    this.refit();
  }

  /** A new, empty stage. Dispose of it with its scene. Without a background, it can lie over another stage. */
  stage({ background }: { readonly background?: number } = {}): Stage {
    // Scenes are made between frames.
    this.pictures.endFrame();
    const stage = new Stage(this.host, background);
    this.stages.add(stage);
    return stage;
  }

  /** The point of the view under a pointer event's `clientX` and `clientY`. */
  toScreen(clientX: number, clientY: number): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return { x: ((clientX - left) * this.width) / width, y: ((clientY - top) * this.height) / height };
  }

  /** Disposes of every stage and removes the canvas. */
  dispose(): void {
    if (this.listening.signal.aborted) return;
    for (const stage of this.stages) stage.dispose();
    this.listening.abort();
    this.observer.disconnect();
    this.painter.dispose();
    this.canvas.remove();
  }

  private show(picture: Picture): void {
    // Moving to another monitor changes the ratio without resizing anything.
    if (this.ratio === devicePixelRatio) this.painter.paint(picture);
    else this.refit();
  }

  private release(stage: Stage): void {
    this.stages.delete(stage);
    this.pictures.release(stage);
    for (const image of stage.images) {
      if (![...this.stages].some(({ images }) => images.has(image))) this.painter.forget(image);
    }
  }

  private refit(): void {
    const { container, canvas } = this;
    this.ratio = devicePixelRatio;
    // A hidden container keeps the last fit, or the view's own size at first.
    const visible = container.clientWidth > 0 && container.clientHeight > 0;
    if (visible || canvas.style.width === '') {
      if (getComputedStyle(container).position === 'static') container.style.position = 'relative';
      const room = visible ? { width: container.clientWidth, height: container.clientHeight } : this;
      const fit = letterbox(this, room, this.ratio, this.requestedSubpixels);
      canvas.style.left = `${fit.cssLeft}px`;
      canvas.style.top = `${fit.cssTop}px`;
      canvas.style.width = `${fit.cssWidth}px`;
      canvas.style.height = `${fit.cssHeight}px`;
      this.subpixels = fit.subpixels;
      this.painter.resize(fit);
    }
    for (const picture of this.pictures.shown) this.painter.paint(picture);
  }
}

async function createPainter(backend: RendererOptions['backend']): Promise<Painter> {
  const canvas = document.createElement('canvas');
  // pixi warns about a context with no stencil buffer.
  const settings: WebGLContextAttributes = { alpha: false, antialias: false, depth: false, stencil: true };
  const gl = backend === 'canvas' ? null : canvas.getContext('webgl2', settings);
  // pixi is fetched only now: it is large, and it cannot be imported in Node.
  if (gl && !(backend === 'fastest' && isSoftware(gl)))
    return (await import('./webgl-painter')).createWebglPainter(canvas, gl);
  return (await import('./canvas-painter')).createCanvasPainter();
}

/** Puts a letterboxed canvas in `container`, which needs a size of its own. It uses WebGL 2, or else a 2D canvas. */
export async function createRenderer(container: HTMLElement, options: RendererOptions = {}): Promise<Renderer> {
  for (const name of ['width', 'height', 'subpixels'] as const) {
    const value = options[name] ?? 1;
    if (!Number.isInteger(value) || value < 1) {
      throw new Error(`createRenderer: ${name} must be a whole number of 1 or more, not ${value}.`);
    }
  }
  return new Renderer(container, await createPainter(options.backend), options);
}
