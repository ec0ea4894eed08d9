// Paints the same pictures without WebGL, on the canvas of pixi's canvas renderer. Light is the hard part: a run of
// lit layers is painted aside, multiplied by the light map, and laid over the scene.
import { CanvasRenderer } from 'pixi.js';
import { createCanvas2d, cssColour } from './canvas-2d';
import { drawQuads, hasFlash } from './canvas-quads';
import type { FrameImage } from './frame';
import { LIGHT_CELL, LIGHT_RANGE, type Painter, type Surface } from './painter';
import type { Picture } from './picture';
import { startPixi } from './start-pixi';
import { TintCache } from './tint-cache';

type Context = CanvasRenderingContext2D;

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
  private subpixels = 1;
  private even = true;

  constructor(
    private readonly renderer: CanvasRenderer,
    readonly canvas: HTMLCanvasElement,
  ) {}

  resize({ width, height, subpixels, canvasWidth, canvasHeight }: Surface): void {
    const sceneWidth = width * subpixels;
    const sceneHeight = height * subpixels;
    this.subpixels = subpixels;
    this.renderer.resize(canvasWidth, canvasHeight);
    for (const context of [this.scene, this.light, this.unlit, this.shaded]) setSize(context, sceneWidth, sceneHeight);
    setSize(this.lightMap, Math.ceil(width / LIGHT_CELL), Math.ceil(height / LIGHT_CELL));
    const stretch = canvasWidth / sceneWidth;
    this.even = Number.isInteger(stretch);
    if (!this.even) setSize(this.blocks, sceneWidth * Math.ceil(stretch), sceneHeight * Math.ceil(stretch));
  }

  paint(picture: Picture): void {
    const { scene, unlit } = this;
    const { batches, batchCount, quads, clip } = picture;
    if (picture.lit) this.paintLight(picture);
    if (!picture.overlay) fill(scene, picture.background);
    if (clip) this.startClipping(clip);
    for (let index = picture.lightBatches, shadedUpTo = index; index < batchCount; index++) {
      const { lit } = batches[index];
      drawQuads(lit ? unlit : scene, quads, batches[index], this.subpixels, this.tints);
      if (!lit) shadedUpTo = index + 1;
      // A flash is laid on after shading, so it ends the run, or it would show through the layers above it.
      else if (index + 1 === batchCount || !batches[index + 1].lit || hasFlash(quads, batches[index])) {
        this.shade();
        while (shadedUpTo <= index) drawQuads(scene, quads, batches[shadedUpTo++], this.subpixels, this.tints, true);
      }
    }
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

  private startClipping({ x, y, width, height }: NonNullable<Picture['clip']>): void {
    const { scene, subpixels } = this;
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
      drawQuads(lightMap, quads, batches[index], 1 / LIGHT_CELL, this.tints);
    }
    if (lightCeiling < LIGHT_RANGE) {
      lightMap.globalAlpha = 1;
      fill(lightMap, Math.round((255 * lightCeiling) / LIGHT_RANGE) * 0x010101, 'darken');
    }
    drawOver(this.light, lightMap, 'source-over', true);
  }

  private shade(): void {
    const { scene, unlit, shaded } = this;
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
