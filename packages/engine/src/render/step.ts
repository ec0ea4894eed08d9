// How code outside the painters takes part in painting. Filters, masks and pixi containers are steps, so that a game
// without them ships none of their code.
import type { CanvasRenderer, RenderSurface, WebGLRenderer } from 'pixi.js';

/** The sizes that a painter works at. */
export interface Surface {
  /** The view, in world pixels. */
  readonly width: number;
  readonly height: number;
  /** Steps that each world pixel is divided into while painting. It is whole unless `smooth`. */
  readonly subpixels: number;
  /** True if the view is painted at the canvas's own resolution. */
  readonly smooth: boolean;
  /** The canvas, in device pixels. */
  readonly canvasWidth: number;
  readonly canvasHeight: number;
}

/** What a painter lends to a step. */
export interface Pass<Renderer, Target> {
  readonly renderer: Renderer;
  readonly surface: Surface;
  /** Where the step paints. */
  readonly target: Target;
  /** Paints the picture's batches from `start` up to `end` on a target of the same size. */
  draw(target: Target, start: number, end: number): void;
}

export type WebglPass = Pass<WebGLRenderer, RenderSurface>;
export type CanvasPass = Pass<CanvasRenderer, CanvasRenderingContext2D>;

/** It may run again for the same frame, after a resize or a lost context. */
export interface Step {
  webgl(pass: WebglPass): void;
  canvas(pass: CanvasPass): void;
}
