import type { FrameImage } from './frame';
import type { Picture } from './picture';
import type { Surface } from './step';

/** Turns pictures into pixels on a canvas. */
export interface Painter {
  readonly backend: 'webgl' | 'canvas';
  readonly canvas: HTMLCanvasElement;
  /** True if there is no GPU, so that the cost grows with the canvas's size. */
  readonly software: boolean;
  resize(surface: Surface): void;
  paint(picture: Picture): void;
  /** Frees whatever was made for drawing this image. */
  forget(image: FrameImage): void;
  dispose(): void;
}

/** The light map holds half the brightness, so that lights can make art up to twice as bright. */
export const LIGHT_RANGE = 2;
/** World pixels to one pixel of the light map. */
export const LIGHT_CELL = 2;

/** Red, green or blue (0, 1, 2) of 0xRRGGBB, from 0 to 1. */
export function channel(colour: number, index: number): number {
  return ((colour >> (16 - 8 * index)) & 0xff) / 0xff;
}
