// The sprite-sheet model: frames cut from one image, and named animations over them. It holds no pixels, so it
// works headless; the renderer's sheets are the same model with an image on every frame.

import { AssetError } from './asset-error';

/** One picture in a sheet. Lengths are pixels. */
export interface SheetFrame {
  /** The rectangle in the sheet's image, without trimmed margins or padding. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** That rectangle's top left corner, measured from the pivot. */
  readonly offsetX: number;
  readonly offsetY: number;
  /** Size before trimming. */
  readonly sourceWidth: number;
  readonly sourceHeight: number;
  /** The point that is placed, turned about and mirrored about, in the untrimmed frame. */
  readonly pivotX: number;
  readonly pivotY: number;
  /** Milliseconds. */
  readonly duration: number;
}

/** A named run of frames, `from` and `to` included. */
export interface SheetTag {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly direction: 'forward' | 'reverse' | 'pingpong' | 'pingpong_reverse';
  /** Passes before it stops, each leg of a ping-pong being one; 0 loops for ever. */
  readonly repeat: number;
  /** The indices that it plays, in place of all those from `from` to `to`. */
  readonly frames?: readonly number[];
  /** Milliseconds for each frame, in place of the frames' own. */
  readonly duration?: number;
}

interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A named part of the untrimmed frame. Each key holds from its frame until the next key. */
export interface SheetSlice {
  readonly name: string;
  /** The text that the artist attached. */
  readonly data: string;
  readonly keys: readonly {
    readonly frame: number;
    readonly bounds: Rectangle;
    /** A nine-slice's middle, relative to `bounds`. */
    readonly center?: Rectangle;
    /** Relative to `bounds`. */
    readonly pivot?: { readonly x: number; readonly y: number };
  }[];
}

/** Seconds. Without it, 1.05 s could fall a rounding error short of a change of frame at 1050 ms. */
const TOLERANCE = 1e-9;

/** A tag, unrolled for playing. */
export class Animation<F extends SheetFrame = SheetFrame> {
  /** One cycle in playing order: a ping-pong over 3..7 is 3, 4, 5, 6, 7, 6, 5, 4. */
  readonly frames: readonly F[];
  /** False when it stops on its last frame. */
  readonly loops: boolean;
  /** The length of a cycle if it loops, otherwise the time until it ends. */
  readonly seconds: number;
  /** When each frame ends, as a share of the cycle. Undefined if all last equally long, as they mostly do. */
  private readonly ends: readonly number[] | undefined;
  /** Cycles a second. */
  private readonly rate: number;
  private readonly last: F;

  constructor(sheetFrames: readonly F[], tag: SheetTag) {
    const leg = tag.frames?.map((index) => sheetFrames[index]) ?? sheetFrames.slice(tag.from, tag.to + 1);
    if (tag.direction.endsWith('reverse')) leg.reverse();
    const bounces = tag.direction.startsWith('pingpong') && leg.length > 1;
    this.frames = bounces ? leg.concat(leg.slice(1, -1).reverse()) : leg;
    let cycle = 0;
    const ends = this.frames.map(({ duration }) => (cycle += tag.duration ?? duration));
    const isEven = tag.duration !== undefined || leg.every(({ duration }) => duration === leg[0].duration);
    this.ends = isEven ? undefined : ends.map((end) => end / cycle);
    this.rate = 1000 / cycle;
    this.loops = tag.repeat === 0;
    // The legs of a ping-pong share their turning frames.
    const lastStep = (bounces ? tag.repeat * (leg.length - 1) + 1 : tag.repeat * leg.length) - 1;
    const lastIndex = this.loops ? 0 : lastStep % this.frames.length;
    this.last = this.frames[lastIndex];
    const whole = this.loops ? cycle : Math.floor(lastStep / this.frames.length) * cycle + ends[lastIndex];
    this.seconds = whole / 1000;
  }

  /** Whether it has played through this long after the start: to its end, or once round if it loops. */
  hasEnded(seconds: number): boolean {
    return seconds + TOLERANCE >= this.seconds;
  }

  /** The frame showing this long after the start. */
  at(seconds: number): F {
    const { frames, ends } = this;
    if (frames.length === 1 || !(seconds > 0)) return frames[0];
    if (!this.loops && seconds + TOLERANCE >= this.seconds) return this.last;
    const cycles = (seconds + TOLERANCE) * this.rate;
    const share = cycles - Math.floor(cycles);
    return frames[ends === undefined ? (share * frames.length) | 0 : firstAbove(ends, share)];
  }
}

function firstAbove(ascending: readonly number[], value: number): number {
  let index = 0;
  while (ascending[index] <= value) index++;
  return index;
}

/** Frames and their animations. A sheet without tags has one animation, `default`, over all its frames. */
export class Sheet<F extends SheetFrame = SheetFrame> {
  /** Names the sheet in errors. */
  readonly file: string;
  /** What a `Sprite` calls it: by default the file's name, without its folder or `.json`. */
  readonly name: string;
  /** The image's file name, without its folder. */
  readonly image: string;
  readonly frames: readonly F[];
  readonly tags: readonly SheetTag[];
  readonly slices: readonly SheetSlice[];
  /** Indices of the frames that have names, as in an atlas. Each plays as an animation of one frame. */
  readonly frameNames: ReadonlyMap<string, number>;
  private readonly playable = new Map<string, SheetTag>();
  private readonly unrolled = new Map<string, Animation<F>>();

  constructor(
    parts: Pick<Sheet<F>, 'file' | 'image' | 'frames' | 'tags' | 'slices'> &
      Partial<Pick<Sheet, 'name' | 'frameNames'>>,
  ) {
    this.name = parts.name ?? parts.file.replace(/(\.json)?([?#].*)?$/i, '').replace(/.*[/\\]/, '');
    this.file = parts.file;
    this.image = parts.image;
    this.frames = parts.frames;
    this.tags = parts.tags;
    this.slices = parts.slices;
    this.frameNames = parts.frameNames ?? new Map();
    const whole: SheetTag = { name: 'default', from: 0, to: parts.frames.length - 1, direction: 'forward', repeat: 0 };
    for (const tag of parts.tags.length > 0 ? parts.tags : [whole]) {
      if (!this.playable.has(tag.name)) this.playable.set(tag.name, tag);
    }
  }

  /** The names of the animations. */
  get names(): string[] {
    return [...this.playable.keys()];
  }

  /** Whether an animation or a frame has this name. */
  has(name: string): boolean {
    return this.playable.has(name) || this.frameNames.has(name);
  }

  /** Throws if there is no animation of this name, or more than one. */
  animation(name: string): Animation<F> {
    return this.unrolled.get(name) ?? this.unroll(name);
  }

  /** The frame of an animation this long after its start, or else the frame of this name. */
  frame(name: string, seconds = 0): F {
    return this.animation(name).at(seconds);
  }

  private still(name: string): SheetTag {
    const index = this.frameNames.get(name);
    if (index !== undefined) return { name, from: index, to: index, direction: 'forward', repeat: 0 };
    const some = [...this.frameNames.keys()].slice(0, 8).join(', ');
    const known = this.names.join(', ') + (some && `, and frames such as ${some}`);
    throw new AssetError(this.file, `there is no animation "${name}". It has: ${known}`);
  }

  private unroll(name: string): Animation<F> {
    const tag = this.playable.get(name) ?? this.still(name);
    if (this.tags.some((other) => other.name === name && (other.from !== tag.from || other.to !== tag.to))) {
      throw new AssetError(this.file, `several tags are called "${name}". Rename all but one`);
    }
    const animation = new Animation(this.frames, tag);
    this.unrolled.set(name, animation);
    return animation;
  }
}
