// The GPU's copies of images, each made when it is first drawn.
import { ImageSource, type TextureSource } from 'pixi.js';
import { clamp } from '../core/maths';
import { createCanvas2d } from './canvas-2d';
import type { FrameImage, Pixels } from './frame';
import { PAGE_SIZE } from './image-pages';

/** The key of an image that is not cut into pages. */
const WHOLE = -1;

/** A page has a resolution of 1, whatever its image has. */
function cutPage({ pixels, resolution = 1 }: FrameImage, column: number, row: number): Pixels {
  const [x, y] = [column * PAGE_SIZE, row * PAGE_SIZE];
  const [width, height] = [pixels.width / resolution, pixels.height / resolution];
  const context = createCanvas2d(clamp(width - x, 1, PAGE_SIZE), clamp(height - y, 1, PAGE_SIZE));
  context.drawImage(pixels, -x, -y, width, height);
  return context.canvas;
}

export class WebglTextures {
  smoothByDefault = false;
  private readonly copies = new Map<FrameImage, { version: number; sources: Map<number, TextureSource> }>();

  /** `maxSize` is the longest side that this GPU allows a texture. */
  constructor(private readonly maxSize: number) {}

  isSmooth({ smooth }: FrameImage): boolean {
    return smooth ?? this.smoothByDefault;
  }

  fits({ pixels }: FrameImage): boolean {
    return pixels.width <= this.maxSize && pixels.height <= this.maxSize;
  }

  /** The whole of an image that fits, or else one of its pages. */
  get(image: FrameImage, column = WHOLE, row = 0): TextureSource {
    let copy = this.copies.get(image);
    if (copy && copy.version !== image.version && column === WHOLE) {
      copy.version = image.version;
      copy.sources.get(WHOLE)?.update();
    }
    if (copy?.version !== image.version) {
      this.forget(image);
      copy = { version: image.version, sources: new Map() };
      this.copies.set(image, copy);
    }
    const key = column + (row << 16);
    let source = copy.sources.get(key);
    if (!source) {
      const resource = column === WHOLE ? image.pixels : cutPage(image, column, row);
      const resolution = column === WHOLE ? (image.resolution ?? 1) : 1;
      source = new ImageSource({ resource, resolution, scaleMode: this.isSmooth(image) ? 'linear' : 'nearest' });
      copy.sources.set(key, source);
    }
    return source;
  }

  forget(image: FrameImage): void {
    for (const source of this.copies.get(image)?.sources.values() ?? []) source.destroy();
    this.copies.delete(image);
  }

  dispose(): void {
    for (const image of this.copies.keys()) this.forget(image);
  }
}
