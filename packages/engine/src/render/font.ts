import type { Plane } from './plane';

/** How text is laid out and coloured. Colours are 0xRRGGBB. */
export interface TextStyle {
  /** Its place in a layer that is sorted; by default the y of its foot. */
  readonly depth?: number;
  /** White by default. */
  colour?: number;
  /** The colour of a line round each letter. */
  outline?: number;
  /** The colour of a copy one pixel below. */
  shadow?: number;
  /** Which part of each line is at x. */
  align?: 'left' | 'center' | 'right';
  /** In a pixel font, whole numbers stay crisp. */
  scale?: number;
  alpha?: number;
  /** Lines break to stay within this width, in pixels after scaling. */
  wrap?: number;
}

/** A font for `layer.text`. Make one with `loadFont` or `loadSmoothFont`. */
export interface Font {
  /** From the top of one line to the top of the next, at scale 1. */
  readonly lineHeight: number;
  /** The width of the longest line, in pixels. */
  width(text: string, style?: TextStyle): number;
  /** The height of all lines, in pixels. */
  height(text: string, style?: TextStyle): number;
  /** @internal */
  write(plane: Plane, text: string, x: number, y: number, style: TextStyle): void;
}
