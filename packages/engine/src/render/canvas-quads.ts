import { cssColour } from './canvas-2d';
import { channel } from './painter';
import type { Batch } from './picture';
import { ADDITIVE, QUAD_WORDS, type QuadList, STEPS_PER_RADIAN, TRANSPOSED } from './quad-list';
import type { Surface } from './step';
import type { TintCache } from './tint-cache';

function multiply(a: number, b: number): number {
  if (b === 0xffffff) return a;
  let product = 0;
  for (let index = 0; index < 3; index++) {
    product = (product << 8) | Math.round(channel(a, index) * channel(b, index) * 255);
  }
  return product;
}

/** Rounds as the vertex shader does. */
function snap(value: number): number {
  return Math.floor(value + 0.501);
}

/** The transform that turns a batch with its camera. */
function cameraTurn({ rotation, centreX, centreY }: Batch, density: number): DOMMatrix {
  const [x, y] = [centreX * density, centreY * density];
  return new DOMMatrix()
    .translate(x, y)
    .rotate((-rotation * 180) / Math.PI)
    .translate(-x, -y);
}

export function hasFlash({ words }: QuadList, { start, end }: Batch): boolean {
  for (let quad = start; quad < end; quad++) if ((words[quad * QUAD_WORDS + 7] >> 16) & 0xff) return true;
  return false;
}

/**
 * Draws a batch on a 2D context, at `subpixels` of its pixels to a world pixel. Light must not dim a flash, so a lit
 * batch is drawn without its flashes, and once more after shading with `flashesOnly`.
 */
export function drawQuads(
  context: CanvasRenderingContext2D,
  { words, floats }: QuadList,
  batch: Batch,
  { subpixels: density, smooth }: Pick<Surface, 'subpixels' | 'smooth'>,
  tints: TintCache,
  flashesOnly = false,
): void {
  const { image } = batch;
  const scale = density * batch.zoom;
  const originX = Math.round(batch.left * scale);
  const originY = Math.round(batch.top * scale);
  const turn = batch.rotation === 0 ? undefined : cameraTurn(batch, density);
  if (turn) context.setTransform(turn);
  let state = -1;
  const isSmooth = image?.smooth ?? smooth;
  context.imageSmoothingEnabled = isSmooth;
  const resolution = image?.resolution ?? 1;
  // Blending would reach into the neighbouring frames, so a part of a smooth image is drawn from a copy.
  const wholeSize = image && (image.pixels.width / resolution) | ((image.pixels.height / resolution) << 16);
  for (let at = batch.start * QUAD_WORDS; at < batch.end * QUAD_WORDS; at += QUAD_WORDS) {
    const size = words[at + 5];
    const flags = words[at + 7];
    const wanted = (flags >> 16) & 0xff;
    if (flashesOnly && wanted === 0) continue;
    const flash = flashesOnly ? 0xff : batch.lit ? 0 : wanted;
    const alpha = flashesOnly ? Math.round(((words[at + 6] >>> 24) * wanted) / 0xff) : words[at + 6] >>> 24;
    if (state !== ((flags & ADDITIVE) | alpha)) {
      state = (flags & ADDITIVE) | alpha;
      context.globalAlpha = (alpha / 255) * batch.alpha;
      context.globalCompositeOperation = batch.additive || flags & ADDITIVE ? 'lighter' : 'source-over';
    }

    let x = snap(floats[at] * scale) - originX;
    let y = snap(floats[at + 1] * scale) - originY;
    let width = snap((floats[at] + floats[at + 2]) * scale) - originX - x;
    let height = snap((floats[at + 1] + floats[at + 3]) * scale) - originY - y;
    const angle = (flags & 0xffff) / STEPS_PER_RADIAN;
    // A turned canvas smooths every edge, which would show the background between tiles, so solid quads overlap.
    if (turn && context.globalAlpha === 1 && !batch.additive && !(flags & ADDITIVE)) {
      x -= Math.sign(width) / 2;
      y -= Math.sign(height) / 2;
      width += Math.sign(width);
      height += Math.sign(height);
    }
    const transformed = angle > 0 || width < 0 || height < 0 || (flags & TRANSPOSED) !== 0;
    if (transformed) {
      if (angle > 0) {
        x = floats[at] * scale - originX;
        y = floats[at + 1] * scale - originY;
        width = floats[at + 2] * scale;
        height = floats[at + 3] * scale;
      }
      const cos = Math.cos(angle);
      const sin = Math.sin(angle);
      if (flags & TRANSPOSED) context.transform(-sin * height, cos * height, cos * width, sin * width, x, y);
      else context.transform(cos * width, sin * width, -sin * height, cos * height, x, y);
      x = y = 0;
      width = height = 1;
    }

    const corner = words[at + 4];
    const tint = multiply(words[at + 6] & 0xffffff, batch.tint);
    if (!image || size === 0) {
      context.fillStyle = cssColour(tint);
      context.fillRect(x, y, width, height);
    } else if (tint !== 0xffffff || flash > 0 || (isSmooth && size !== wholeSize)) {
      context.drawImage(tints.get(image, corner, size, tint, flash), x, y, width, height);
    } else {
      const left = (corner & 0xffff) * resolution;
      const top = (corner >>> 16) * resolution;
      const across = (size & 0xffff) * resolution;
      context.drawImage(image.pixels, left, top, across, (size >>> 16) * resolution, x, y, width, height);
    }
    if (transformed && turn) context.setTransform(turn);
    else if (transformed) context.resetTransform();
  }
  if (turn) context.resetTransform();
  context.globalAlpha = 1;
}
