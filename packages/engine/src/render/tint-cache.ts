import { createCanvas2d, cssColour } from './canvas-2d';
import type { FrameImage } from './frame';

/** The cache is emptied when its copies hold more pixels than this. */
const MAX_CACHED_PIXELS = 8_000_000;
/** Pixels counted for each canvas on top of its own. */
const OVERHEAD = 4096;

interface Copies {
  readonly version: number;
  /** By the source rectangle's corner, then its size, then tint and flash. */
  readonly byCorner: Map<number, Map<number, Map<number, HTMLCanvasElement>>>;
}

function innerMap<T>(map: Map<number, Map<number, T>>, key: number): Map<number, T> {
  const found = map.get(key) ?? new Map<number, T>();
  map.set(key, found);
  return found;
}

/** A 2D canvas cannot tint as it draws, so tinted and flashed frames are copies, made once. */
export class TintCache {
  private readonly copies = new Map<FrameImage, Copies>();
  private cachedPixels = 0;

  /** `corner` and `size` are packed as in a quad, and `flash` runs to 255. */
  get(image: FrameImage, corner: number, size: number, tint: number, flash: number): HTMLCanvasElement {
    if (this.cachedPixels > MAX_CACHED_PIXELS) {
      this.copies.clear();
      this.cachedPixels = 0;
    }
    let copies = this.copies.get(image);
    if (copies?.version !== image.version) {
      copies = { version: image.version, byCorner: new Map() };
      this.copies.set(image, copies);
    }
    const byColour = innerMap(innerMap(copies.byCorner, corner), size);
    // Colours too close to tell apart share a copy, so that a fading tint does not make one every frame.
    const key = (tint & 0xf8f8f8) | ((flash >> 4) << 24);
    const copy = byColour.get(key) ?? this.copy(image, corner, size, tint, flash);
    byColour.set(key, copy);
    return copy;
  }

  forget(image: FrameImage): void {
    this.copies.delete(image);
  }

  private copy(image: FrameImage, corner: number, size: number, tint: number, flash: number): HTMLCanvasElement {
    const packed = [corner & 0xffff, corner >>> 16, size & 0xffff, size >>> 16];
    const [x, y, width, height] = packed.map((length) => length * (image.resolution ?? 1));
    const context = createCanvas2d(width, height);
    const stamp = (operation: GlobalCompositeOperation): void => {
      context.globalCompositeOperation = operation;
      context.drawImage(image.pixels, x, y, width, height, 0, 0, width, height);
    };
    this.cachedPixels += width * height + OVERHEAD;
    if (tint === 0xffffff && flash === 0) {
      stamp('source-over');
      return context.canvas;
    }
    context.fillStyle = cssColour(tint);
    context.fillRect(0, 0, width, height);
    stamp('multiply');
    context.globalCompositeOperation = 'source-over';
    context.fillStyle = `rgb(255 255 255 / ${flash / 255})`;
    context.fillRect(0, 0, width, height);
    stamp('destination-in');
    return context.canvas;
  }
}
