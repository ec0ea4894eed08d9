// Everything on screen is a quad of eight 32-bit words. Layers append them to a list, and a painter reads that
// same memory: the WebGL one as a texture, the canvas one in a loop.
//
//   0, 1  x, y of the corner where the source's top left lands   (floats)
//   2, 3  width, height as drawn; negative when mirrored          (floats)
//   4     source x | y << 16
//   5     source width | height << 16; 0 for a plain rectangle
//   6     0xAARRGGBB, multiplied in
//   7     rotation about that corner in 1/65536 turns | flash << 16 | flags
import type { FrameImage } from './frame';

export const QUAD_WORDS = 8;
export const ADDITIVE = 1 << 24;
/** The source's axes are swapped, as by Tiled's diagonal flip. */
export const TRANSPOSED = 1 << 25;
export const OPAQUE_WHITE = 0xffffffff | 0;
export const STEPS_PER_RADIAN = 0x10000 / (2 * Math.PI);

/** Lists hold a multiple of this many quads: one row of the WebGL painter's texture. */
export const QUADS_PER_ROW = 256;

export function packColour(colour: number, alpha: number): number {
  return (colour & 0xffffff) | ((alpha >= 1 ? 255 : alpha > 0 ? alpha * 255 + 0.5 : 0) << 24);
}

/** A growing array of quads, in runs that share an image. */
export class QuadList {
  words = new Int32Array(QUADS_PER_ROW * QUAD_WORDS);
  floats = new Float32Array(this.words.buffer);
  count = 0;
  runs = 0;
  /** By run; undefined when it holds only plain rectangles. */
  readonly runImages: (FrameImage | undefined)[] = [];
  readonly runStarts: number[] = [];
  /** The last run's image. */
  image: FrameImage | undefined;

  clear(): void {
    this.count = 0;
    this.runs = 0;
    this.image = undefined;
  }

  /** Drops the quads from `count` on. */
  truncate(count: number): void {
    this.count = count;
    while (this.runs > 0 && this.runStarts[this.runs - 1] >= count) this.runs--;
    this.image = this.runs > 0 ? this.runImages[this.runs - 1] : undefined;
  }

  /** Makes room for this many more quads. It may replace `words` and `floats`. */
  reserve(extra: number): void {
    const needed = (this.count + extra) * QUAD_WORDS;
    if (needed <= this.words.length) return;
    let length = this.words.length * 2;
    while (length < needed) length *= 2;
    const words = new Int32Array(length);
    words.set(this.words);
    this.words = words;
    this.floats = new Float32Array(words.buffer);
  }

  /** Says that the quads from `count` on are cut from this image. Plain rectangles join any run. */
  use(image: FrameImage | undefined): void {
    if (this.runs > 0 && (image === undefined || image === this.image)) return;
    if (this.runs === 0 || this.image !== undefined) this.runStarts[this.runs++] = this.count;
    this.runImages[this.runs - 1] = image;
    this.image = image;
  }

  /** Adds a quad of these eight words. */
  add(
    image: FrameImage | undefined,
    x: number,
    y: number,
    width: number,
    height: number,
    corner: number,
    size: number,
    colour: number,
    flags: number,
  ): void {
    const at = this.count * QUAD_WORDS;
    if (at === this.words.length) this.reserve(1);
    if (image !== this.image || at === 0) this.use(image);
    const { words, floats } = this;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = width;
    floats[at + 3] = height;
    words[at + 4] = corner;
    words[at + 5] = size;
    words[at + 6] = colour;
    words[at + 7] = flags;
    this.count++;
  }

  /** Copies another list's quads, without its runs. */
  append(other: QuadList): void {
    this.reserve(other.count);
    const start = this.count * QUAD_WORDS;
    const length = other.count * QUAD_WORDS;
    // A bulk copy needs a new view, which is worth making only for a long list.
    if (other.count > QUADS_PER_ROW) this.words.set(other.words.subarray(0, length), start);
    else for (let at = 0; at < length; at++) this.words[start + at] = other.words[at];
    this.count += other.count;
  }

  runEnd(run: number): number {
    return run + 1 < this.runs ? this.runStarts[run + 1] : this.count;
  }
}
