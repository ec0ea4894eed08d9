// Paints the same pictures without WebGL, on the canvas of pixi's canvas renderer. Light is the hard part: a run of
// lit layers is painted aside, multiplied by the light map, and laid over the scene.
import { CanvasRenderer } from 'pixi.js';
import { createCanvas2d, cssColour } from './canvas-2d';
import { drawQuads, hasFlash } from './canvas-quads';
import type { FrameImage } from './frame';
import { LIGHT_CELL, LIGHT_RANGE, type Painter } from './painter';
import type { Picture } from './picture';
import { startPixi } from './start-pixi';
import type { Surface } from './step';
import { TintCache } from './tint-cache';

type Context = CanvasRenderingContext2D;

const LIGHT_SURFACE = { subpixels: 1 / LIGHT_CELL, smooth: true };

function setSize({ canvas }: Context, width: number, height: number): void {
  canvas.width = width;
  canvas.height = height;
}

function drawOver(target: Context, source: Context, operation: GlobalCompositeOperation, smooth = false): void {
  target.globalCompositeOperation = operation;
  target.imageSmoothingEnabled = smooth;
  target.drawImage(source.canvas, 0, 0, target.canvas.width, target.canvas.height);
}

function fill(target: Context, colour: number, operation: GlobalCompositeOperation = 'source-over'): void {
  target.globalCompositeOperation = operation;
  target.fillStyle = cssColour(colour);
  target.fillRect(0, 0, target.canvas.width, target.canvas.height);
}

class CanvasPainter implements Painter {
  readonly backend = 'canvas';
  readonly software = true;
  private readonly tints = new TintCache();
  private readonly scene = createCanvas2d(1, 1, { alpha: false });
  private readonly lightMap = createCanvas2d(1, 1, { alpha: false });
  /** The light map at the scene's size. */
  private readonly light = createCanvas2d(1, 1, { alpha: false });
  private readonly unlit = createCanvas2d(1, 1);
  private readonly shaded = createCanvas2d(1, 1, { alpha: false });
  /** The scene enlarged by a whole number, on the way to a canvas that is not a multiple of it. */
  private readonly blocks = createCanvas2d(1, 1, { alpha: false });
  private surface!: Surface;
  private even = true;

  constructor(
    private readonly renderer: CanvasRenderer,
    readonly canvas: HTMLCanvasElement,
  ) {}

  resize(surface: Surface): void {
    const { width, height, subpixels, canvasWidth, canvasHeight } = surface;
    const sceneWidth = Math.max(1, Math.round(width * subpixels));
    const sceneHeight = Math.max(1, Math.round(height * subpixels));
    this.surface = surface;
    this.renderer.resize(canvasWidth / subpixels, canvasHeight / subpixels, subpixels);
    for (const context of [this.scene, this.light, this.unlit, this.shaded]) setSize(context, sceneWidth, sceneHeight);
    setSize(this.lightMap, Math.ceil(width / LIGHT_CELL), Math.ceil(height / LIGHT_CELL));
    const stretch = canvasWidth / sceneWidth;
    this.even = Number.isInteger(stretch);
    if (!this.even) setSize(this.blocks, sceneWidth * Math.ceil(stretch), sceneHeight * Math.ceil(stretch));
  }

  paint(picture: Picture): void {
    const { scene } = this;
    const { clip } = picture;
    if (picture.lit) this.paintLight(picture);
    if (!picture.overlay) fill(scene, picture.background);
    if (clip) this.startClipping(clip);
    this.drawBatches(picture, scene, picture.lightBatches, picture.batchCount);
    if (clip) scene.restore();
    const screen = this.renderer.canvasContext.rootContext as unknown as Context;
    if (!this.even) drawOver(this.blocks, scene, 'source-over');
    drawOver(screen, this.even ? scene : this.blocks, 'source-over', !this.even);
  }

  forget(image: FrameImage): void {
    this.tints.forget(image);
  }

  dispose(): void {
    this.renderer.destroy();
  }

  private drawBatches(picture: Picture, target: Context, start: number, end: number): void {
    const { renderer, surface, tints } = this;
    const { batches, quads } = picture;
    for (let index = start, shadedUpTo = index; index < end; index++) {
      const batch = batches[index];
      if (batch.step) {
        batch.step.canvas({ renderer, surface, target, draw: (...range) => this.drawBatches(picture, ...range) });
        index = batch.end - 1;
      } else drawQuads(batch.lit ? this.unlit : target, quads, batch, surface, tints);
      if (!batch.lit) shadedUpTo = index + 1;
      // A flash is laid on after shading, so it ends the run, or it would show through the layers above it.
      else if (index + 1 === end || !batches[index + 1].lit || hasFlash(quads, batch)) {
        this.shade(target);
        while (shadedUpTo <= index) drawQuads(target, quads, batches[shadedUpTo++], surface, tints, true);
      }
    }
  }

  private startClipping({ x, y, width, height }: NonNullable<Picture['clip']>): void {
    const { scene } = this;
    const { subpixels } = this.surface;
    scene.save();
    scene.beginPath();
    scene.rect(x * subpixels, y * subpixels, width * subpixels, height * subpixels);
    scene.clip();
  }

  private paintLight({ ambient, lightCeiling, batches, lightBatches, quads }: Picture): void {
    const { lightMap } = this;
    fill(lightMap, 0);
    lightMap.globalAlpha = 1 / LIGHT_RANGE;
    fill(lightMap, ambient);
    lightMap.globalAlpha = 1;
    for (let index = 0; index < lightBatches; index++) {
      drawQuads(lightMap, quads, batches[index], LIGHT_SURFACE, this.tints);
    }
    if (lightCeiling < LIGHT_RANGE) {
      lightMap.globalAlpha = 1;
      fill(lightMap, Math.round((255 * lightCeiling) / LIGHT_RANGE) * 0x010101, 'darken');
    }
    drawOver(this.light, lightMap, 'source-over', true);
  }

  private shade(scene: Context): void {
    const { unlit, shaded } = this;
    // Over black, each colour is weighted by its alpha. Multiplied while translucent, it would take on the light's own.
    fill(shaded, 0);
    drawOver(shaded, unlit, 'source-over');
    drawOver(shaded, this.light, 'multiply');
    fill(unlit, 0, 'source-in');
    drawOver(scene, unlit, 'source-over');
    // The light map is at half brightness, so the result is added twice.
    drawOver(scene, shaded, 'lighter');
    drawOver(scene, shaded, 'lighter');
    unlit.clearRect(0, 0, unlit.canvas.width, unlit.canvas.height);
  }
}

export async function createCanvasPainter(): Promise<Painter> {
  const canvas = document.createElement('canvas');
  const renderer = new CanvasRenderer();
  await startPixi(renderer, canvas);
  return new CanvasPainter(renderer, canvas);
}
