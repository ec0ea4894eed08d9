// Animations that a game declares in code, for sheets whose files say little or nothing of them.
import type { Place } from './place';
import type { SheetTag } from './sheet';

/** One animation. Its frames are `from` and `to`, or `frames`; with neither, it adjusts the sheet's own of that name. */
export interface AnimationOptions<Key extends string | number = number> {
  readonly from?: Key;
  /** Included. `from` by default. */
  readonly to?: Key;
  /** In playing order. */
  readonly frames?: readonly Key[];
  /** Frames a second. The sheet's by default. */
  readonly fps?: number;
  /** True by default. Otherwise it plays once and holds its last frame. */
  readonly loop?: boolean;
  readonly direction?: SheetTag['direction'];
}

/** What atlases and grid sheets both take. */
export interface SheetOptions<Key extends string | number = number> {
  /** What a `Sprite` calls the sheet. The file's name by default. */
  readonly name?: string;
  /** Frames a second, 10 by default. */
  readonly fps?: number;
  /** Every frame's pivot, as shares of its untrimmed size: `{ x: 0.5, y: 1 }` is the middle of the bottom. */
  readonly pivot?: { readonly x: number; readonly y: number };
  readonly animations?: Readonly<Record<string, AnimationOptions<Key>>>;
}

/** Milliseconds for each frame. */
export function durationOf(fps: number, place: Place): number {
  if (fps > 0 && fps <= 1000) return 1000 / fps;
  throw place.error(`fps is ${fps}, and must be above 0 and at most 1,000`);
}

/** A looping tag over these indices. */
export function tagOver(name: string, frames: readonly number[]): SheetTag {
  return { name, from: frames[0], to: frames[frames.length - 1], frames, direction: 'forward', repeat: 0 };
}

/** Adds declared animations to a sheet's own. `indexOf` finds a frame, or throws. */
export function declareTags<Key extends string | number>(
  own: readonly SheetTag[],
  animations: SheetOptions<Key>['animations'] = {},
  indexOf: (key: Key, place: Place) => number,
  file: Place,
): SheetTag[] {
  const tags = new Map(own.map((tag) => [tag.name, tag]));
  for (const [name, options] of Object.entries(animations)) {
    const { from, to = from, fps, loop = true, direction = 'forward' } = options;
    const place = file.within(`animation "${name}"`);
    let frames = options.frames?.map((key) => indexOf(key, place));
    if (!frames && from !== undefined && to !== undefined) frames = range(indexOf(from, place), indexOf(to, place));
    const tag = frames?.length ? tagOver(name, frames) : !frames && tags.get(name);
    if (!tag) {
      const others = own.length > 0 ? `, or use one of the names ${own.map((each) => each.name).join(', ')}` : '';
      throw place.error(`it has no frames. Give it "from" and "to", or "frames"${others}`);
    }
    // One pass of a ping-pong is two legs.
    const repeat = loop ? 0 : direction.startsWith('pingpong') ? 2 : 1;
    tags.set(name, { ...tag, direction, repeat, ...(fps !== undefined && { duration: durationOf(fps, place) }) });
  }
  return [...tags.values()];
}

function range(from: number, to: number): number[] {
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => from + step * Math.sign(to - from));
}
