// A packer names frames after their files, so `walk_01.png` and `walk_02.png` are the only sign of an animation.
import { tagOver } from '../animation-options';
import type { SheetTag } from '../sheet';

const EXTENSION = /\.(png|jpe?g|webp|avif|gif|bmp|tga|tiff?|psd|svg|ase|aseprite)$/i;
/** A number at the end, perhaps in brackets or before a mark such as `@2x`. */
const NUMBER = /(?<!\d)(\d+)\)?(?:@[\d.]+x)?$/;
const SEPARATORS = ' _-./(#';

/** A name as a programmer would type it: no extension, forward slashes, and accents composed, which macOS's are not. */
export function plainName(name: string): string {
  return name.normalize().replaceAll('\\', '/').replace(EXTENSION, '');
}

/** A name without a number is all prefix, and has the number -1. */
function splitName(name: string): { prefix: string; number: number } {
  const plain = plainName(name);
  const match = NUMBER.exec(plain);
  return match ? { prefix: plain.slice(0, match.index), number: Number(match[1]) } : { prefix: plain, number: -1 };
}

function withoutSeparators(prefix: string): string {
  let end = prefix.length;
  while (end > 0 && SEPARATORS.includes(prefix[end - 1])) end--;
  return prefix.slice(0, end);
}

/** Sorts by name, with `walk2` before `walk10`. The order is the same in every locale. */
export function sortByName<Named extends { readonly name: string }>(frames: readonly Named[]): Named[] {
  const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);
  return frames
    .map((frame) => ({ frame, ...splitName(frame.name) }))
    .sort((a, b) => compare(a.prefix, b.prefix) || a.number - b.number || compare(a.frame.name, b.frame.name))
    .map(({ frame }) => frame);
}

/** Each frame's index by its full name, and by its plain name unless another frame shares that. */
export function indexNames(names: readonly string[]): Map<string, number> {
  const plain = new Map<string, number>();
  for (const [index, name] of names.entries()) plain.set(plainName(name), plain.has(plainName(name)) ? -1 : index);
  const unique = [...plain].filter(([, index]) => index >= 0);
  return new Map([...unique, ...names.map((name, index) => [name, index] as const)]);
}

/**
 * An animation for each run of numbered names, which must be sorted. Runs that a `listed` animation draws on are left
 * out. Where a frame or another animation has the run's name, the run keeps its separator, as in `walk_`.
 */
export function numberedTags(names: readonly string[], listed: readonly SheetTag[]): SheetTag[] {
  const used = new Set(listed.flatMap(({ frames = [] }) => frames));
  const taken = new Set([...names.map(plainName), ...listed.map(({ name }) => name)]);
  const runs = new Map<string, { first: number; frames: number[] }>();
  for (const [index, { prefix, number }] of names.map(splitName).entries()) {
    if (number < 0) continue;
    const run = runs.get(prefix) ?? { first: number, frames: [] };
    run.frames.push(index);
    runs.set(prefix, run);
  }
  return [...runs].flatMap(([prefix, { first, frames }]) => {
    // `idle_0` alone is an animation of one frame, but `tile_64` is only a picture.
    if ((frames.length === 1 && first > 1) || frames.some((index) => used.has(index))) return [];
    const name = [withoutSeparators(prefix) || 'default', prefix].find((each) => each !== '' && !taken.has(each));
    if (name === undefined) return [];
    taken.add(name);
    return [tagOver(name, frames)];
  });
}
