import type { SheetFrame } from '../assets/sheet';

/** Pixels a side. A quad holds its place in an image in 16 bits. */
const MAX_IMAGE_SIZE = 0xffff;

/** Anything with pixels that a browser can draw. */
export type Pixels = HTMLCanvasElement | HTMLImageElement | ImageBitmap | OffscreenCanvas;

/** Pixels shared by frames. The renderer copies them to the GPU when a stage first draws them. */
export interface FrameImage {
  readonly pixels: Pixels;
  /** Raise this after changing the pixels, and they are copied again. */
  version: number;
  /** Blend between pixels when scaled, instead of keeping them square. Undefined follows the renderer's `smooth`. */
  readonly smooth: boolean | undefined;
  /** The image's pixels for each unit of its frames' sizes, such as 2 for @2x art; 1 by default. */
  readonly resolution?: number;
}

/** How an image is scaled when it is drawn. */
export interface ImageOptions {
  /** True blends between its pixels, and false keeps them square. By default it follows the renderer's `smooth`. */
  readonly smooth?: boolean;
}

/** A part of an image with a pivot: what layers draw. */
export interface Frame extends SheetFrame {
  readonly image: FrameImage;
}

/** Joins an image to a part of it. Making every frame here gives all the same fields, which keeps drawing fast. */
export function createFrame(image: FrameImage, cut: SheetFrame): Frame {
  const { x, y, width, height, offsetX, offsetY, sourceWidth, sourceHeight, pivotX, pivotY, duration } = cut;
  return { image, x, y, width, height, offsetX, offsetY, sourceWidth, sourceHeight, pivotX, pivotY, duration };
}

/** An untrimmed rectangle of an image, with its pivot at the top left. */
export function plainFrame(image: FrameImage, x: number, y: number, width: number, height: number): Frame {
  const pivot = { offsetX: 0, offsetY: 0, pivotX: 0, pivotY: 0 };
  return createFrame(image, { x, y, width, height, sourceWidth: width, sourceHeight: height, duration: 100, ...pivot });
}

/** A whole canvas or image as one frame, with its pivot at the top left. Throws if a side is over 65,535 pixels. */
export function imageFrame(pixels: Pixels, { smooth }: ImageOptions = {}): Frame {
  if (Math.max(pixels.width, pixels.height) > MAX_IMAGE_SIZE) {
    throw new RangeError(
      `the image is ${pixels.width}×${pixels.height}, and the limit is ${MAX_IMAGE_SIZE} pixels a side`,
    );
  }
  return plainFrame({ pixels, version: 0, smooth }, 0, 0, pixels.width, pixels.height);
}

/** A rectangle of the untrimmed frame as a frame of its own, with its pivot at the top left. */
export function cropFrame(frame: Frame, x: number, y: number, width: number, height: number): Frame {
  const left = frame.offsetX + frame.pivotX - x;
  const top = frame.offsetY + frame.pivotY - y;
  const offsetX = Math.max(0, left);
  const offsetY = Math.max(0, top);
  return createFrame(frame.image, {
    x: frame.x + offsetX - left,
    y: frame.y + offsetY - top,
    width: Math.max(0, Math.min(width, left + frame.width) - offsetX),
    height: Math.max(0, Math.min(height, top + frame.height) - offsetY),
    offsetX,
    offsetY,
    sourceWidth: width,
    sourceHeight: height,
    pivotX: 0,
    pivotY: 0,
    duration: frame.duration,
  });
}
